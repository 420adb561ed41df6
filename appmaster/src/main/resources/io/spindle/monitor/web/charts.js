// Drawings. Each scales to the width of its section.

/** Items with a start and an end, in the fewest rows in which none overlap. */
function lanesOf(items, endOf) {
  const lanes = [];
  for (const item of [...items].sort((a, b) => a.start - b.start)) {
    const free = lanes.find((lane) => endOf(lane.at(-1)) <= item.start + 1);
    if (free) free.push(item);
    else lanes.push([item]);
  }
  return lanes;
}

/** Each group is a label and its bars. A bar has a start, an end, a state, a title and perhaps a page. */
function timeline(groups, from, to) {
  const [width, left, mostLanes] = [1100, 96, 48];
  const span = Math.max(1, to - from);
  const x = (time) => left + ((width - left - 24) * (Math.min(to, Math.max(from, time)) - from)) / span;
  const laned = groups.map(([label, bars]) => [label, lanesOf(bars, (bar) => bar.end)]);
  const pitch = Math.max(3, Math.min(22, (22 * mostLanes) / 3 / sum(laned, ([, lanes]) => lanes.length)));
  const shapes = [];
  let y = 4;
  for (const [label, lanes] of laned) {
    shapes.push(svg('text', {x: left - 10, y: y + 13, class: 'end'}, shorten(label, 14)));
    lanes.forEach((lane, row) => lane.forEach((bar) => {
      const shape = svg('rect', {
        x: x(bar.start), y: y + row * pitch, width: Math.max(1.5, x(bar.end) - x(bar.start) - 0.5),
        height: 0.82 * pitch, rx: 2, class: 'bar ' + bar.state.toLowerCase(),
      }, svg('title', {}, bar.title));
      shapes.push(bar.page ? svg('a', {href: '#/' + bar.page}, shape) : shape);
    }));
    y += Math.max(18, lanes.length * pitch) + 6;
  }
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, span / 8)));
  const step = magnitude * [1, 2, 5, 10].find((factor) => span / (magnitude * factor) <= 10);
  const ticks = Array.from({length: Math.floor(span / step) + 1}, (_, i) => [
    svg('line', {x1: x(from + i * step), x2: x(from + i * step), y1: 0, y2: y, class: 'grid'}),
    svg('text', {x: x(from + i * step), y: y + 14, class: 'middle'}, i ? duration(i * step) : '0')]);
  return svg('svg', {viewBox: `0 0 ${width} ${y + 20}`, class: 'chart timeline', role: 'img', 'aria-label': 'Timeline'}, ticks, shapes);
}

/** How many of the sampled values fall in each part of the range up to the true maximum. */
function histogram(title, values, spread, format) {
  const [width, height, parts] = [520, 110, 30];
  const top = Math.max(1, spread.max);
  const counts = Array(parts).fill(0);
  values.forEach((value) => counts[Math.min(parts - 1, Math.floor((parts * value) / top))]++);
  if (spread.max) counts[parts - 1] ||= 1;
  const most = Math.max(1, ...counts);
  const bars = counts.map((number, i) => number > 0 && svg('rect', {
    x: (i * width) / parts, width: width / parts - 2, rx: 2, class: 'bar succeeded',
    y: height - Math.max(3, (height * number) / most), height: Math.max(3, (height * number) / most),
  }, svg('title', {}, `${plural(number, 'task')}: ${format((top * i) / parts)} to ${format((top * (i + 1)) / parts)}`)));
  return section(title,
    svg('svg', {viewBox: `0 0 ${width} ${height + 20}`, class: 'chart histogram', role: 'img', 'aria-label': title}, bars,
      svg('line', {x1: 0, x2: width, y1: height, y2: height, class: 'grid'}),
      svg('text', {x: 0, y: height + 15}, '0'), svg('text', {x: width, y: height + 15, class: 'end'}, format(top))),
    figures(['Least', format(spread.min)], ['25%', format(spread.lower)], ['Median', format(spread.median)],
      ['75%', format(spread.upper)], ['Most', format(spread.max)]));
}

/** Stages as boxes, each to the right of those that it reads. Parents must come before their children. */
function stageGraph(stages) {
  const [width, height, across, down] = [210, 66, 262, 82];
  const places = new Map();
  const filled = [];
  for (const stage of stages) {
    const column = Math.max(-1, ...stage.parents.map((id) => places.get(id)?.column ?? -1)) + 1;
    filled[column] = (filled[column] ?? 0) + 1;
    places.set(stage.id, {column, x: 2 + column * across, y: 2 + (filled[column] - 1) * down});
  }
  const edges = stages.flatMap((stage) => stage.parents.filter((id) => places.has(id)).map((id) => {
    const [a, b] = [places.get(id), places.get(stage.id)];
    const bend = (a.x + width + b.x) / 2;
    return svg('path', {class: 'edge', d: `M${a.x + width} ${a.y + height / 2}C${bend} ${a.y + height / 2} ${bend} ${b.y + height / 2} ${b.x} ${b.y + height / 2}`});
  }));
  const boxes = stages.map((stage) => svg(stage.page ? 'a' : 'g', {href: stage.page && '#/' + stage.page},
    svg('g', {class: 'box ' + stage.state.toLowerCase(), transform: `translate(${places.get(stage.id).x} ${places.get(stage.id).y})`},
      svg('title', {}, stage.name), svg('rect', {width, height, rx: 8}),
      svg('text', {x: 12, y: 20, class: 'strong'}, `Stage ${stage.id}`),
      svg('text', {x: width - 12, y: 20, class: 'end'}, stage.state.toLowerCase()),
      svg('text', {x: 12, y: 38}, shorten(stage.name, 30)), svg('text', {x: 12, y: 55}, stage.note))));
  return html('div', {class: 'scroll'}, svg('svg', {
    width: Math.max(0, filled.length * across - 48), height: Math.max(0, ...filled) * down - 10, class: 'graph', role: 'img', 'aria-label': 'Stage graph',
  }, edges, boxes));
}
