// The report's data, and what several views derive from it.

const page = JSON.parse(document.getElementById('data')?.textContent ?? '');
const report = page.report;
const jobs = report.jobs;
const jobById = new Map(jobs.map(job => [job.id, job]));
const jobByPath = new Map(jobs.map(job => [job.folder ? `${job.folder}/${job.name}` : job.name, job]));
const namesakes = new Map();

jobs.forEach((job, index) => {
  job.detail = page.details[index];
  job.parents = [];
  namesakes.set(job.name, (namesakes.get(job.name) ?? 0) + 1);
});
for (const job of jobs) {
  for (const id of job.calls) jobById.get(id).parents.push(job.id);
}

const STATUSES = {
  AUTO: 'runs, with the same result',
  PARTIAL: 'runs; see its findings',
  MANUAL: 'someone has to finish it',
  UNSUPPORTED: 'has no converter',
  FAILED: 'could not be read',
};
const STATES = {
  ready: { title: 'Ready', tone: 'AUTO' },
  waiting: { title: 'Waiting for a child job', tone: 'PARTIAL' },
  unfinished: { title: 'Needing work', tone: 'UNSUPPORTED' },
};

const runs = status => status === 'AUTO' || status === 'PARTIAL';
const stateOf = job => (job.ready ? 'ready' : runs(job.status) ? 'waiting' : 'unfinished');
const rank = status => Object.keys(STATUSES).indexOf(status);
const capitalised = word => word[0] + word.slice(1).toLowerCase();

const componentsOf = job =>
  job.detail.components.map(([name, type, status, findings, hop]) => ({
    name,
    type,
    status,
    findings: findings.map(index => page.findings[index]),
    hop,
  }));

function jobLink(id) {
  const job = jobById.get(id);
  const title = namesakes.get(job.name) > 1 ? `${job.name} ${job.version}` : job.name;
  return html(
    'a',
    { href: `#job?${new URLSearchParams({ id })}`, title: job.folder || undefined },
    title.split(/(?<=_)/).map((word, index) => [index > 0 && html('wbr', {}), word]),
  );
}

const jobLinks = (ids, most) => few(ids, jobLink, most);
const fixTitle = fix => fix.componentType || 'Whole job';
