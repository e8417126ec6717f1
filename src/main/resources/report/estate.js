// The project as a whole: calls, data, and what was left out.

function orderCard() {
  const linked = jobs.filter(job => job.calls.length || job.parents.length).sort((a, b) => a.wave - b.wave);
  const alone = jobs.length - linked.length;
  return card(
    'Calls, in the order to migrate',
    hint(
      linked.length > 0 && 'A job calls only jobs of earlier waves, unless the calls go in a circle. ',
      alone > 0 && `Jobs that neither call nor are called can go at any time: ${number(alone)}.`,
    ),
    linked.length > 0 &&
      table([
        { title: 'Wave', class: 'number', labelled: true, cell: job => job.wave },
        { title: 'Job', class: 'wide', cell: job => jobLink(job.id) },
        { title: 'Status', class: 'short', cell: job => badge(job.status) },
        { title: 'Calls', labelled: true, cell: job => jobLinks(job.calls) },
        { title: 'Called by', labelled: true, cell: job => jobLinks(job.parents) },
      ]).show(linked),
  );
}

function dataCard() {
  const byName = new Map();
  for (const job of jobs) {
    for (const { direction, kind, name } of job.data) {
      const key = `${kind} ${name}`;
      if (!byName.has(key)) byName.set(key, { kind, name, READS: [], WRITES: [], text: key.toLowerCase() });
      byName.get(key)[direction].push(job.id);
      byName.get(key).text += `\n${job.name.toLowerCase()}`;
    }
  }
  const stores = [...byName.values()];
  const list = table(
    [
      { title: 'Name', class: 'wide', key: store => store.name, cell: store => code(store.name) },
      { title: 'Kind', class: 'short', key: store => store.kind, cell: store => capitalised(store.kind) },
      {
        title: 'Written by',
        class: 'wide',
        labelled: true,
        key: store => store.WRITES.length,
        cell: store => jobLinks(store.WRITES, 2),
      },
      {
        title: 'Read by',
        class: 'wide',
        labelled: true,
        key: store => store.READS.length,
        cell: store => jobLinks(store.READS, 2),
      },
    ],
    { column: 0 },
  ).show(stores);
  const search = html('input', {
    type: 'search',
    placeholder: 'Table, file or job',
    oninput: () => list.show(stores.filter(store => matches(store.text, search.value))),
  });
  return card(
    'Tables and files',
    hint('Those that converted components name. What a placeholder or hand-written code touches may be missing.'),
    stores.length > 0 && [html('div', { class: 'controls' }, labelled('Search', search)), list],
  );
}

function skippedCard() {
  return card(
    'Skipped',
    report.skipped.length
      ? table([
          { title: 'Name', key: item => item.name, cell: item => item.name },
          { title: 'Version', class: 'short', cell: item => item.version },
          { title: 'Kind', class: 'short', key: item => item.kind, cell: item => item.kind },
          { title: 'Why', key: item => item.reason, cell: item => item.reason },
        ]).show(report.skipped)
      : hint('Nothing was left out.'),
  );
}

function estate(parameters) {
  const parts = {
    calls: ['Calls', orderCard],
    data: ['Tables and files', dataCard],
    skipped: ['Skipped', skippedCard],
  };
  const current = Object.hasOwn(parts, parameters.get('part')) ? parameters.get('part') : 'calls';
  return [
    html('h1', {}, 'Estate'),
    html(
      'nav',
      { 'aria-label': 'Estate' },
      Object.entries(parts).map(([part, [title]]) =>
        html('a', { href: `#estate?part=${part}`, 'aria-current': part === current ? 'page' : undefined }, title),
      ),
    ),
    parts[current][1](),
  ];
}
