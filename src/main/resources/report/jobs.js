// The table of jobs. Its filters live in the address, so that Back returns to them.

const jobOrder = {};

function searchText(job) {
  job.searchText ??= [
    job.name,
    job.folder,
    ...job.data.map(access => access.name),
    ...job.detail.findings.map(index => page.findings[index].code),
    ...componentsOf(job).flatMap(component => [component.type, ...component.findings.map(finding => finding.code)]),
  ]
    .join('\n')
    .toLowerCase();
  return job.searchText;
}

const unfinishedIn = job => job.detail.components.filter(([, , status]) => !runs(status)).length;

function jobsView(filters) {
  const fix = report.fixes[filters.get('fix')];
  const heldBack = fix && new Set(fix.holdsBack);
  const shown = html('p', { class: 'quiet small', role: 'status' });
  const list = table(
    [
      {
        title: 'Job',
        class: 'wide',
        key: job => job.name,
        cell: job => [jobLink(job.id), job.folder && hint(job.folder)],
      },
      { title: 'Status', class: 'short', key: job => rank(job.status), cell: job => badge(job.status) },
      {
        title: 'Complexity',
        class: 'short',
        key: job => job.detail.components.length,
        cell: job => capitalised(job.complexity),
      },
      {
        title: 'Components',
        class: 'number',
        labelled: true,
        key: job => job.detail.components.length,
        cell: job => job.detail.components.length,
      },
      {
        title: 'To finish',
        class: 'number',
        labelled: true,
        key: unfinishedIn,
        cell: job => unfinishedIn(job) || null,
      },
      {
        title: 'Held back by',
        labelled: true,
        key: job => job.heldBackBy.length,
        cell: job => jobLinks(job.heldBackBy),
      },
    ],
    jobOrder,
  );

  function apply() {
    const allows = (name, value) => !filters.get(name) || filters.get(name) === value;
    const found = jobs.filter(
      job =>
        (!heldBack || heldBack.has(job.id)) &&
        allows('state', stateOf(job)) &&
        allows('status', job.status) &&
        allows('complexity', job.complexity) &&
        (!filters.get('search') || matches(searchText(job), filters.get('search'))),
    );
    list.show(found);
    shown.textContent = `${number(found.length)} of ${count(jobs.length, 'job')}`;
  }

  function bound(name, control) {
    control.name = name;
    control.value = filters.get(name) ?? '';
    control.addEventListener(control.type === 'search' ? 'input' : 'change', () => {
      filters.set(name, control.value);
      apply();
      history.replaceState(null, '', `#jobs?${filters}`);
    });
    return control;
  }

  const choice = (title, name, options) =>
    labelled(
      title,
      bound(
        name,
        html(
          'select',
          {},
          [['', 'Any'], ...options].map(([value, text]) => html('option', { value }, text)),
        ),
      ),
    );

  apply();
  return [
    html('h1', {}, 'Jobs'),
    fix &&
      paragraph(
        'Held back by ',
        html('b', {}, fixTitle(fix)),
        `: ${fix.message} `,
        html('a', { href: '#jobs' }, 'Show every job'),
      ),
    card(
      null,
      html(
        'div',
        { class: 'controls' },
        labelled(
          'Search',
          bound(
            'search',
            html('input', { type: 'search', placeholder: 'Name, component type, table, file, finding code' }),
          ),
        ),
        choice(
          'State',
          'state',
          Object.entries(STATES).map(([state, { title }]) => [state, title]),
        ),
        choice(
          'Status',
          'status',
          Object.keys(STATUSES).map(status => [status, status]),
        ),
        choice(
          'Complexity',
          'complexity',
          ['SMALL', 'MEDIUM', 'LARGE'].map(band => [band, capitalised(band)]),
        ),
      ),
      shown,
      list,
      hint(page.complexityRule),
    ),
  ];
}
