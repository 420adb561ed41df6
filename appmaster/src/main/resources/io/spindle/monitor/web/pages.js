// Each page makes its elements from the model, which app.js keeps.

const newestFirst = (kind) => model.all(kind).sort((a, b) => b.id - a.id || b.attempt - a.attempt);
const stageKey = (stage) => `${stage.id}.${stage.attempt}`;
const elapsed = (thing) => (thing.end || model.now()) - thing.start;
const stateOf = (thing) => (thing.state === 'RUNNING' && !model.isLive ? 'UNFINISHED' : thing.state);
const jobName = (job) => job.description || job.name;
const missing = (what) => html('p', {class: 'empty'}, `${what} is not known. Only the latest thousand are kept.`);
const attemptsOf = (planned) => model.attempts().get(planned.id) ?? [];
const stagesOfJob = (job) => job.stages.flatMap(attemptsOf);
const heading = (title, state, note) => html('h1', {}, title, ' ', state && badge(state), note && html('small', {}, note));

function adviceCards(advice) {
  return advice.length > 0 && html('div', {id: 'advice'}, advice.map((each) => html('a', {class: 'advice', href: '#/' + each.page},
    html('b', {}, each.topic), html('span', {}, each.finding, ' ', html('em', {}, each.remedy)))));
}

function totalFigures(totals) {
  return [['Task time', duration(totals.runMillis)], ['Garbage collection', totals.gcMillis ? duration(totals.gcMillis) : ''],
    ['Input', sizeIfAny(totals.inputBytes)], ['Shuffle read', sizeIfAny(totals.shuffleReadBytes)],
    ['Shuffle write', sizeIfAny(totals.shuffleWriteBytes)], ['Spill', sizeIfAny(totals.spilledBytes)], ['Output', sizeIfAny(totals.outputBytes)]];
}

/** The sums of one record of numbers over some things. */
function added(things, part) {
  return new Proxy({}, {get: (_, name) => sum(things, (thing) => thing[part][name])});
}

const totalColumns = [
  ['Input', (row) => row.totals.inputBytes, sizeIfAny], ['Shuffle read', (row) => row.totals.shuffleReadBytes, sizeIfAny],
  ['Shuffle write', (row) => row.totals.shuffleWriteBytes, sizeIfAny], ['Spill', (row) => row.totals.spilledBytes, sizeIfAny]];

function stageTable(name, stages) {
  return table(name, stages, [
    ['Stage', (stage) => stage.id, (id, stage) => link('stage/' + stageKey(stage), stage.attempt ? `${id} (retry ${stage.attempt})` : String(id))],
    ['Name', (stage) => stage.name, (text, stage) => link('stage/' + stageKey(stage), text)],
    ['State', stateOf, badge], ['Tasks', (stage) => String(stage.tasks).padStart(12), (_, stage) => progress(stage.counts, stage.tasks)],
    ['Time', elapsed, duration], ...totalColumns], 'No stage has started.');
}

function jobProgress(job) {
  const ran = job.stages.filter((stage) => !job.end || attemptsOf(stage).length);
  return progress(added(stagesOfJob(job), 'counts'), sum(ran, (stage) => Math.max(stage.tasks, sum(attemptsOf(stage), (each) => each.counts.succeeded))));
}

const barOf = (thing, title, page) => ({start: thing.start, end: thing.end || model.now(), state: stateOf(thing), title: `${title}, ${duration(elapsed(thing))}`, page});

function jobsPage() {
  const [app, jobs, executors] = [model.app(), newestFirst('Job'), model.all('Executor')];
  return [
    figures(['Time', duration(elapsed(app))], ['Jobs', count(jobs.length && jobs[0].id + 1)],
      ['Task slots', count(sum(executors.filter((each) => !each.end), (each) => each.slots))], ...totalFigures(added(executors, 'totals'))),
    adviceCards(model.advice),
    jobs.length > 0 && section('Timeline', timeline(
      [['Jobs', jobs.map((job) => barOf(job, `Job ${job.id}: ${jobName(job)}`, 'job/' + job.id))]], app.start, app.end || model.now())),
    section('Jobs', table('jobs', jobs, [
      ['Job', (job) => job.id, (id) => link('job/' + id, String(id))],
      ['Name', jobName, (text, job) => [link('job/' + job.id, text), job.group && faint(` in ${job.group}`),
        job.failure && html('div', {class: 'bad'}, shorten(job.failure.split('\n')[0], 160))]],
      ['State', stateOf, badge], ['Tasks', (job) => String(sum(job.stages, (stage) => stage.tasks)).padStart(12), (_, job) => jobProgress(job)],
      ['Stages', (job) => job.stages.length], ['Started', (job) => job.start, moment], ['Time', elapsed, duration]], 'No job has started.'))];
}

function jobPage(id) {
  const job = model.find('Job', id);
  if (!job) return missing(`Job ${id}`);
  const stages = stagesOfJob(job);
  const boxes = [...job.stages].sort((a, b) => a.id - b.id).map((planned) => {
    const last = attemptsOf(planned).at(-1);
    return {...planned, state: last ? stateOf(last) : job.end ? 'SKIPPED' : 'PENDING', page: last && 'stage/' + stageKey(last),
      note: plural(planned.tasks, 'task') + (last ? ` · ${duration(elapsed(last))}` : '')};
  });
  return [heading(`Job ${job.id}`, stateOf(job), jobName(job)), failure(job.failure),
    figures(['Time', duration(elapsed(job))], ['Pool', job.pool === 'default' ? '' : job.pool], ...totalFigures(added(stages, 'totals'))),
    section('Stage graph', stageGraph(boxes)), section('Stages', stageTable('job-stages', stages))];
}

const stagesPage = () => section('Stages', stageTable('stages', newestFirst('Stage')));

function taskSections(stage, tasks) {
  const byExecutor = new Map();
  tasks.forEach((task) => byExecutor.set(task.executor, [...(byExecutor.get(task.executor) ?? []), task]));
  const sampled = tasks.filter((task) => task.sampled);
  const state = (task) => stateOf({state: task.outcome});
  const total = sum(Object.values(stage.counts), (number) => number);
  const groups = [...byExecutor].sort(([a], [b]) => a.localeCompare(b, 'en', {numeric: true})).map(([executor, own]) =>
    [executor === 'driver' ? 'Driver' : `Executor ${executor}`, own.map((task) => barOf({...task, state: task.outcome}, `Partition ${task.partition}, ${size(task.bytes)}`))]);
  return [
    section('Task timeline', timeline(groups, stage.start, stage.end || model.now()),
      tasks.length < total && html('p', {class: 'faint'}, `${count(tasks.length)} of ${count(total)} tasks: the slowest, some that failed, and an even sample.`)),
    html('div', {class: 'pair'},
      histogram('Task durations', sampled.map((task) => task.millis), stage.millis, duration),
      stage.bytes.max > 0 && histogram('Bytes read by each task', sampled.map((task) => task.bytes), stage.bytes, size)),
    tasks.filter((task) => task.failure).slice(0, 1).map((task) => section(`First failure, in partition ${task.partition}`, failure(task.failure))),
    section('Tasks, slowest first', table('tasks', [...tasks].sort((a, b) => elapsed(b) - elapsed(a)), [
      ['Partition', (task) => task.partition], ['Attempt', (task) => task.attempt + 1], ['State', state, badge], ['Executor', (task) => task.executor],
      ['Time', (task) => task.millis || elapsed(task), duration], ['Garbage collection', (task) => task.gcMillis, (millis) => (millis ? duration(millis) : '')],
      ['Read', (task) => task.bytes, sizeIfAny], ['Spill', (task) => task.spilledBytes, sizeIfAny]], ''))];
}

function stagePage(key) {
  const stage = model.find('Stage', key);
  if (!stage) return missing(`Stage ${key}`);
  const tasks = model.find('Tasks', key)?.tasks ?? [];
  const steps = [...stage.steps].reverse().filter((step, i, all) => step.level || step.name !== all[i + 1]?.name);
  return [heading(`Stage ${stage.id}`, stateOf(stage), stage.name), failure(stage.failure),
    figures(['Time', duration(elapsed(stage))], ['Tasks', progress(stage.counts, stage.tasks)],
      ['Query', stage.query < 0 ? '' : link('query/' + stage.query, String(stage.query))], ...totalFigures(stage.totals)),
    adviceCards(model.advice.filter((each) => each.page === 'stage/' + key)),
    stage.query < 0 && html('ol', {class: 'steps'}, steps.map((step) => html('li', {class: step.level ? 'cached' : undefined, title: step.level}, step.name))),
    tasks.length ? taskSections(stage, tasks) : html('p', {class: 'empty'}, 'No tasks are known. They are kept for the latest 200 stages.')];
}

function memorySplit(executor) {
  const container = Math.max(model.app().containerBytes, executor.heapBytes);
  const parts = [['cached', 'Cached', executor.cachedHeapBytes], ['managed', 'Free for execution and storage', executor.managedBytes - executor.cachedHeapBytes],
    ['own', 'Left for the program', executor.heapBytes - executor.managedBytes], ['overhead', 'Outside the heap', container - executor.heapBytes]];
  return {bar: meter(...parts.map(([name, , bytes]) => [name, bytes / container])), parts: parts.filter(([name, , bytes]) => bytes || name === 'cached')};
}

function executorsPage() {
  const executors = model.all('Executor').sort((a, b) => a.start - b.start);
  const first = executors.find((each) => !each.end) ?? executors[0];
  const split = first && memorySplit(first);
  const logs = (executor) => /^\/\/[\w.:[\]-]+\//.test(executor.logs) &&
    ['stdout', 'stderr'].map((file) => [html('a', {href: `${location.protocol === 'https:' ? 'https:' : 'http:'}${executor.logs}/${file}`}, file), ' ']);
  return [adviceCards(model.advice.filter((each) => each.page === 'executors')),
    first && section(`Memory of ${first.container ? 'executor ' + first.id : 'the driver'}`, html('div', {class: 'split'}, split.bar),
      figures(...split.parts.map(([name, label, bytes]) => [[html('i', {class: name}), label], size(bytes)]),
        ['Most for execution', size(first.executionBytes)], ['Most for storage', size(first.storageBytes)])),
    section('Executors', table('executors', executors, [
      ['Executor', (each) => each.id], ['Host', (each) => each.host, (host, each) => [host, html('div', {class: 'faint container'}, each.container), each.reason && html('div', {class: 'bad'}, shorten(each.reason, 200))]],
      ['State', (each) => (each.end ? 'REMOVED' : model.app().end ? 'ENDED' : stateOf({state: 'RUNNING'})), badge],
      ['Memory', (each) => String(each.cachedHeapBytes).padStart(16), (_, each) => memorySplit(each).bar],
      // One byte stands for a heap that has been measured but never collected.
      ['Peak heap', (each) => (each.peakBytes > 1 ? each.peakBytes : 0), sizeIfAny],
      ['Busy slots', (each) => each.counts.running, (busy, each) => `${busy} / ${each.slots}`],
      ['Tasks', (each) => each.counts.succeeded, (done, each) => [count(done), each.counts.failed > 0 && html('div', {class: 'bad'}, `${each.counts.failed} failed`)]],
      ['Task time', (each) => each.totals.runMillis, duration], ['GC', (each) => each.totals.gcMillis, duration], ...totalColumns.slice(0, 3),
      ['Logs', (each) => each.container, (_, each) => logs(each)]], 'No executor has started.'))];
}

function cachePage() {
  return [adviceCards(model.advice.filter((each) => each.page === 'cache')),
    section('Cached data', table('cached', newestFirst('Cached'), [
      ['RDD', (each) => each.id], ['Name', (each) => each.name, (name, each) => [name, ' ', each.released && badge('RELEASED')]], ['Level', (each) => each.level],
      ['Partitions', (each) => String(each.held).padStart(12), (_, each) => progress({succeeded: each.held, running: 0}, each.partitions)],
      ['In memory', (each) => each.heapBytes, sizeIfAny], ['On disk', (each) => each.diskBytes, sizeIfAny],
      ['Did not fit', (each) => each.refusals, (times) => (times ? plural(times, 'time') : '')]], 'Nothing has been cached.'))];
}

function accumulatorsPage() {
  return section('Named accumulators', table('accumulators', model.all('Accumulator').sort((a, b) => a.id - b.id),
    [['Name', (each) => each.name], ['Value', (each) => each.value]], 'No task has added to a named accumulator.'));
}

function poolsPage() {
  const stages = model.all('Stage');
  const pools = [...new Set(stages.map((stage) => stage.pool))].map((name) => {
    const own = stages.filter((stage) => stage.pool === name);
    return {name, stages: own, counts: added(own, 'counts'), totals: added(own, 'totals')};
  });
  const allTime = sum(pools, (pool) => pool.totals.runMillis);
  return section(`Pools, scheduled ${model.app().settings['spark.scheduler.mode'] ?? 'FIFO'}`, table('pools', pools, [
    ['Pool', (pool) => pool.name], ['Running stages', (pool) => pool.stages.filter((stage) => !stage.end).length], ['Running tasks', (pool) => pool.counts.running],
    ['Stages', (pool) => pool.stages.length], ['Tasks', (pool) => pool.counts.succeeded, count], ['Task time', (pool) => pool.totals.runMillis, duration],
    ['Share', (pool) => String(pool.totals.runMillis).padStart(16), (_, pool) => meter(['succeeded', pool.totals.runMillis / allTime])]], 'No stage has started.'));
}

/** A query with the state and the end of its stages. */
function withStages(query) {
  const stages = model.all('Stage').filter((stage) => stage.query === query.id).sort((a, b) => a.start - b.start);
  const running = stages.some((stage) => !stage.end);
  return {...query, stages, state: running ? 'RUNNING' : stages.at(-1)?.state ?? 'PENDING', end: running ? 0 : Math.max(query.start, ...stages.map((stage) => stage.end))};
}

function queriesPage() {
  return section('SQL and DataFrame queries', table('queries', newestFirst('Query').map(withStages), [
    ['Query', (query) => query.id, (id) => link('query/' + id, String(id))], ['Name', (query) => query.name, (name, query) => link('query/' + query.id, name)],
    ['State', stateOf, badge], ['Stages', (query) => query.stages.length], ['Started', (query) => query.start, moment], ['Time', elapsed, duration]], 'No query has run.'));
}

/** Operators from the result down to the scans. Only a second input is indented, and a shared one is drawn once. */
function planRows(operators) {
  const byId = new Map(operators.map((operator) => [operator.id, operator]));
  const read = new Set(operators.flatMap((operator) => operator.inputs));
  const drawn = new Set();
  const rows = [];
  const visit = (operator, depth, startsBranch) => {
    rows.push({...operator, depth, startsBranch, repeated: drawn.has(operator.id)});
    if (drawn.has(operator.id)) return;
    drawn.add(operator.id);
    const [main, ...others] = operator.inputs.map((id) => byId.get(id)).filter(Boolean);
    others.forEach((input) => visit(input, depth + 1, true));
    if (main) visit(main, depth, false);
  };
  operators.filter((operator) => !read.has(operator.id)).reverse().forEach((root) => visit(root, 0, false));
  return rows;
}

function queryPage(id) {
  if (!model.find('Query', id)) return missing(`Query ${id}`);
  const query = withStages(model.find('Query', id));
  const allTime = sum(query.operators, (operator) => operator.millis);
  const once = (show) => (value, row) => !row.repeated && show(value, row);
  return [heading(`Query ${query.id}`, stateOf(query), query.name), figures(['Time', duration(elapsed(query))], ...totalFigures(added(query.stages, 'totals'))),
    section('Plan as it ran, from the result down', table('plan', planRows(query.operators), [
      ['Operator', (row) => row.name, (name, row) => html('div', {class: 'operator', style: `margin-left:${1.5 * Math.min(row.depth, 12)}em`},
        row.startsBranch && faint('↳ '), html('b', {}, name), ' ', faint(row.repeated ? 'as above' : shorten(row.details, 400)))],
      ['Rows', (row) => row.rows, once(count)], ['Time', (row) => row.millis, once(duration)],
      ['Share', (row) => String(row.millis).padStart(16), once((_, row) => meter(['running', row.millis / allTime]))]], '')),
    section('Stages', stageTable('query-stages', query.stages))];
}

function settingsPage() {
  return section('Settings that were given', table('settings', Object.entries(model.app().settings),
    [['Key', ([key]) => key], ['Value', ([, value]) => value]], 'None.'));
}

function historyPage(applications) {
  return section('Applications', table('applications', Object.entries(applications), [
    ['Name', ([, app]) => app.name, (name, [key]) => html('a', {href: `history/${encodeURIComponent(key)}/`}, name || key)], ['Application', ([key]) => key],
    ['State', ([, app]) => (app.end ? 'ENDED' : 'UNFINISHED'), badge], ['Started', ([, app]) => app.start, moment],
    ['Time', ([, app]) => Math.max(0, app.end - app.start), (millis) => (millis ? duration(millis) : '')]], 'There are no event logs here yet.'));
}
