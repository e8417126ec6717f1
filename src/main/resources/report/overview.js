// The first screen: how much is ready, what changed, and where to start.

function figures(parts) {
  const shares = parts
    .filter(part => part.value)
    .map(part => {
      const share = html('span', { class: part.tone });
      share.style.flexGrow = part.value;
      return share;
    });
  return [
    html('div', { class: 'bar' }, shares),
    parts.map(part =>
      html('p', { class: `figure ${part.tone}` }, html('b', {}, number(part.value)), html('span', {}, part.text)),
    ),
  ];
}

function changesCard() {
  const { added, removed, changed, statuses, edited } = report.changes;
  const job = path => (jobByPath.has(path) ? jobLink(jobByPath.get(path).id) : path);
  const lines = [
    ['Added', added, job],
    ['Removed', removed, path => path],
    ['Changed', changed, job],
    ['New status', statuses, change => [job(change.job), ` (${change.before} to ${change.after})`]],
    [
      'Edited by hand, and kept',
      edited,
      file => [code(file.path), file.newVersion && [' (new version: ', code(file.newVersion), ')']],
    ],
  ].filter(([, items]) => items.length);
  return card(
    'Since the last conversion',
    lines.length
      ? lines.map(([title, items, render]) =>
          paragraph(html('b', {}, `${title} (${number(items.length)}): `), few(items, render, 2)),
        )
      : html('p', { class: 'quiet' }, 'Nothing has changed, or this is the first.'),
  );
}

function fixesCard() {
  let ready = report.totals.ready;
  const rows = report.fixes.map((fix, index) => {
    ready += fix.unblocks;
    return { fix, index, ready };
  });
  return card(
    'Fix these first',
    hint('In the order that brings most jobs closest to ready. “Makes ready” assumes that the lines above are done.'),
    table([
      {
        title: 'Fix',
        cell: ({ fix }) => [paragraph(html('b', {}, fixTitle(fix)), ' ', fix.message), hint(fix.remedy)],
      },
      { title: 'Places', class: 'number', labelled: true, cell: ({ fix }) => number(fix.places) },
      {
        title: 'Holds back',
        class: 'number',
        labelled: true,
        cell: ({ fix, index }) => html('a', { href: `#jobs?fix=${index}` }, count(fix.holdsBack.length, 'job')),
      },
      {
        title: 'Makes ready',
        class: 'number',
        labelled: true,
        cell: ({ fix }) => html('b', {}, `+${number(fix.unblocks)}`),
      },
      { title: 'Ready then', class: 'number', labelled: true, cell: row => number(row.ready) },
    ]).show(rows),
  );
}

function overview() {
  const { totals, setUp, skipped } = report;
  return [
    html('h1', {}, `${number(totals.ready)} of ${count(totals.jobs, 'job')} ready`),
    paragraph(
      'A job is ready when it and all its child jobs run on Hop',
      setUp.length > 0 && [', after the ', html('a', { href: '#set-up' }, count(setUp.length, 'set-up step'))],
      '. ',
      skipped.length > 0 && [
        'Left out: ',
        html('a', { href: '#estate?part=skipped' }, count(skipped.length, 'item')),
        '.',
      ],
    ),
    html(
      'div',
      { class: 'columns' },
      card(
        'Jobs',
        figures(
          Object.entries(STATES).map(([state, { title, tone }]) => ({
            tone,
            value: totals[state],
            text: html('a', { href: `#jobs?state=${state}` }, title),
          })),
        ),
      ),
      card(
        'Components',
        figures(
          Object.entries(totals.components).map(([status, value]) => ({
            tone: status,
            value,
            text: [status, ' ', html('span', { class: 'quiet small' }, STATUSES[status])],
          })),
        ),
      ),
      changesCard(),
    ),
    report.fixes.length ? fixesCard() : commandsCard(),
  ];
}
