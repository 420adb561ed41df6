// Keeps the model up to date, and draws the page that the address names.

const given = JSON.parse(document.getElementById('data').textContent);

const model = {
  isLive: Boolean(given.live),
  advice: [],
  revision: 0,
  kinds: new Map(),
  serverTime: 0,
  latestTime: 0,
  attemptsById: undefined,

  all(kind) {
    return [...(this.kinds.get(kind)?.values() ?? [])];
  },

  find(kind, key) {
    return this.kinds.get(kind)?.get(key);
  },

  app() {
    return this.all('App')[0];
  },

  /** For a log that was cut short, time stops where the log does. */
  now() {
    return this.isLive ? this.serverTime : this.latestTime;
  },

  attempts() {
    if (!this.attemptsById) {
      this.attemptsById = new Map();
      for (const stage of this.all('Stage').sort((a, b) => a.attempt - b.attempt)) {
        this.attemptsById.set(stage.id, [...(this.attemptsById.get(stage.id) ?? []), stage]);
      }
    }
    return this.attemptsById;
  },

  apply(update) {
    for (const view of update.views) {
      if (!this.kinds.has(view.kind)) this.kinds.set(view.kind, new Map());
      const known = this.kinds.get(view.kind);
      const key = ['Stage', 'Tasks'].includes(view.kind) ? stageKey(view) : String(view.id);
      known.delete(key);
      known.set(key, view);
      if (known.size > 1000) known.delete(known.keys().next().value);
      this.latestTime = Math.max(this.latestTime, view.start ?? 0, view.end ?? 0);
    }
    Object.assign(this, {revision: update.revision, serverTime: update.now, advice: update.advice, attemptsById: undefined});
  },
};

/** A tab is its address, its title, its page, and perhaps the address and the page of one of its items. */
const tabs = [
  ['jobs', 'Jobs', jobsPage, 'job', jobPage], ['stages', 'Stages', stagesPage, 'stage', stagePage], ['sql', 'SQL', queriesPage, 'query', queryPage],
  ['executors', 'Executors', executorsPage], ['cache', 'Cache', cachePage], ['accumulators', 'Accumulators', accumulatorsPage],
  ['pools', 'Pools', poolsPage], ['settings', 'Settings', settingsPage]];

let trouble = '';
const address = () => location.hash.replace(/^#\/?/, '').split('/');

function show(title, top, content) {
  document.title = `${title} · Spindle`;
  document.querySelector('header').replaceChildren(html('div', {}, html('span', {class: 'brand'}, 'Spindle'), top));
  document.querySelector('main').replaceChildren(html('div', {}, trouble && html('p', {class: 'trouble'}, trouble), content));
}

function draw() {
  const app = model.app();
  if (given.applications) return show('History', html('span', {class: 'title'}, 'History'), historyPage(given.applications));
  if (!app) return show('Loading', [], []);
  const [name, key] = address();
  const tab = tabs.find((each) => each[0] === name || each[3] === name) ?? tabs[0];
  show(app.name, [
    html('span', {class: 'title'}, app.name), badge(app.end ? 'ENDED' : stateOf({state: 'RUNNING'})), faint(`${app.id} · ${app.user} · ${app.master}`),
    html('nav', {}, tabs.map((each) => html('a', {href: '#/' + each[0], 'aria-current': each === tab ? 'page' : undefined}, each[1])))],
  tab[3] === name ? tab[4](key) : tab[2]());
}

/** Addresses are relative, since YARN's proxy puts the pages under a prefix. */
async function fetchChanges() {
  const [name, key] = address();
  const query = new URLSearchParams(location.search);
  query.set('since', model.revision);
  query.set('stage', name === 'stage' ? key : '');
  try {
    const response = await fetch(`${location.pathname.replace(/\/?$/, '/')}changes?${query}`);
    if (!response.ok) throw new Error(await response.text());
    model.apply(await response.json());
    trouble = '';
  } catch (error) {
    trouble = given.live ? 'The driver does not answer. If the application has ended, spindle history shows the rest.' : error.message;
  }
}

async function follow() {
  if (!document.hidden || !model.app()) {
    await fetchChanges();
    // Redrawing would take away what the reader is selecting or about to click.
    if (getSelection().isCollapsed && !document.querySelector('a:active, button:active')) draw();
  }
  if (!model.app()?.end) setTimeout(follow, given.live && !trouble ? 1000 : 5000);
}

onhashchange = async () => {
  if (!given.report && !given.applications) await fetchChanges();
  draw();
  scrollTo(0, 0);
};

if (given.report) model.apply(given.report);
draw();
if (!given.report && !given.applications) follow();
