// The pieces that pages are made of. Text only ever enters the document as text nodes.

const SVG = 'http://www.w3.org/2000/svg';

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) node[name] = value;
    else if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child !== undefined && child !== false && child !== ''));
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);
const link = (page, ...children) => html('a', {href: '#/' + page}, children);
const faint = (...children) => html('span', {class: 'faint'}, children);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const count = (number) => number.toLocaleString('en-US');
const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;
const shorten = (text, length) => (text.length > length ? text.slice(0, length - 1) + '…' : text);
const moment = (time) => new Date(time).toLocaleString('sv');

function duration(millis) {
  if (millis < 1000) return `${Math.round(millis)} ms`;
  if (millis < 100_000) return `${(millis / 1000).toFixed(1)} s`;
  return millis < 6_000_000 ? `${(millis / 60_000).toFixed(1)} min` : `${(millis / 3_600_000).toFixed(1)} h`;
}

function size(bytes) {
  const power = bytes < 1024 ? 0 : Math.floor(Math.log2(bytes) / 10);
  return power ? `${(bytes / 1024 ** power).toFixed(1)} ${' KMGTPE'[power]}iB` : `${Math.round(bytes)} B`;
}

const sizeIfAny = (bytes) => (bytes ? size(bytes) : '');
const badge = (state) => html('span', {class: 'badge ' + state.toLowerCase()}, state.toLowerCase().replace('_', ' '));
const failure = (text) => text && html('pre', {class: 'failure'}, text);
const section = (title, ...children) => html('section', {}, html('h2', {}, title), children);

/** Each part is a class name and its share of the whole. */
function meter(...parts) {
  return html('span', {class: 'meter'}, parts.map(([name, share]) =>
    html('span', {class: name, style: `width:${100 * Math.min(1, share || 0)}%`})));
}

function progress(counts, tasks) {
  return html('span', {class: 'progress'},
    meter(['succeeded', counts.succeeded / tasks], ['running', counts.running / tasks]),
    `${count(counts.succeeded)} / ${count(tasks)}`,
    counts.failed > 0 && html('span', {class: 'bad'}, ` ${count(counts.failed)} failed`));
}

/** Headline numbers, as pairs of a label and a value; those without a value are left out. */
function figures(...pairs) {
  return html('dl', {class: 'figures'}, pairs.filter(([, value]) => value !== '').map(([label, value]) =>
    html('div', {}, html('dt', {}, label), html('dd', {}, value))));
}

/** How the reader has sorted and lengthened each table, which outlasts redrawing. */
const tableChoices = new Map();

/**
 * A column is its title, its value for a row, and how to show that if not as it is. Numbers are
 * set to the right, and a click on a title sorts by it.
 */
function table(name, rows, columns, whenEmpty) {
  if (!rows.length) return html('p', {class: 'empty'}, whenEmpty);
  if (!tableChoices.has(name)) tableChoices.set(name, {shown: 100});
  const choice = tableChoices.get(name);
  const choose = (change) => () => {
    Object.assign(choice, change);
    draw();
  };
  if (choice.column !== undefined) {
    const value = columns[choice.column][1];
    rows = [...rows].sort((a, b) => choice.sign * ((value(a) > value(b)) - (value(a) < value(b))));
  }
  const classes = columns.map(([, value], i) => (i > 0 && typeof value(rows[0]) === 'number' ? 'number' : undefined));
  return html('div', {class: 'table', id: name},
    html('table', {},
      html('thead', {}, html('tr', {}, columns.map(([title], i) => html('th', {class: classes[i]},
        html('button', {onclick: choose({column: i, sign: choice.column === i ? -choice.sign : -1})},
          title, choice.column === i && (choice.sign < 0 ? ' ↓' : ' ↑')))))),
      html('tbody', {}, rows.slice(0, choice.shown).map((row) => html('tr', {}, columns.map(([, value, show], i) =>
        html('td', {class: classes[i]}, show ? show(value(row), row) : String(value(row)))))))),
    rows.length > choice.shown &&
      html('button', {class: 'more', onclick: choose({shown: 4 * choice.shown})}, `Show more of ${count(rows.length)}`));
}
