// One job: its canvas beside its Hop files, and its findings.

const fileName = path => path.slice(path.lastIndexOf('/') + 1);

const findingBlock = finding =>
  html(
    'div',
    { class: `finding ${finding.level}` },
    paragraph(
      finding.place && html('b', {}, `${finding.place}: `),
      finding.message,
      ' ',
      html('code', { class: 'quiet' }, finding.code),
    ),
    finding.source && html('pre', {}, finding.source),
    finding.remedy && paragraph(html('b', {}, 'To do: '), finding.remedy),
  );

function became(component, files) {
  const indexes = [...new Set(component.hop.map(([file]) => file))];
  if (!indexes.length) return hint('It has no transform or action of its own in Hop.');
  return indexes.map(index =>
    paragraph(
      'Became ',
      commas(component.hop.filter(([file]) => file === index).map(([, name]) => html('b', {}, name))),
      ' in ',
      code(fileName(files[index].path)),
    ),
  );
}

/** Scrolls a pane, and not the page, until one of its boxes shows. */
function reveal(pane, element) {
  const [outer, inner] = [pane, element].map(each => each.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.left < outer.left || inner.right > outer.right)
    pane.scrollLeft += inner.left - outer.left - outer.width / 3;
}

function sideBySide(job, components) {
  const { source, files } = job.detail;
  const chosen = html(
    'section',
    { class: 'card', id: 'chosen', 'aria-live': 'polite' },
    html('p', { class: 'quiet' }, 'Choose a component, by mouse or with Tab and Enter, to mark what it became.'),
  );
  const byName = new Map(components.map(component => [component.name, component]));
  // Where several components share an element, the one with the worst status colours it.
  const owners = new Map(
    [...components]
      .sort((a, b) => rank(a.status) - rank(b.status))
      .flatMap(component => component.hop.map(([file, name]) => [`${file}/${name}`, component])),
  );

  const isEntry = file => file.path === job.entry;
  const hopFile = (file, index) =>
    html(
      'section',
      { 'data-file': index },
      html('h3', {}, fileName(file.path), ' ', isEntry(file) && html('span', { class: 'badge plain' }, 'entry file')),
      hint(file.purpose),
      canvas(file.drawing, fileName(file.path), name => owners.get(`${index}/${name}`), choose),
    );
  const left = html(
    'div',
    { class: 'pane', id: 'source' },
    canvas(source, 'Source job', name => byName.get(name), choose),
  );
  const right = html(
    'div',
    { class: 'pane', id: 'hop' },
    [...files.entries()]
      .sort(([, a], [, b]) => Number(isEntry(b)) - Number(isEntry(a)))
      .map(([index, file]) => hopFile(file, index)),
  );

  function mark(pane, isWanted) {
    const boxes = [...pane.querySelectorAll('.box[role]')];
    for (const each of boxes) each.setAttribute('aria-pressed', isWanted(each));
    const marked = boxes.filter(isWanted);
    if (marked.length && !marked.includes(document.activeElement)) reveal(pane, marked[0]);
  }

  function choose(component) {
    const made = new Set(component.hop.map(([file, name]) => `${file}/${name}`));
    mark(left, each => each.dataset.name === component.name);
    mark(right, each => made.has(`${each.closest('section').dataset.file}/${each.dataset.name}`));
    refill(
      chosen,
      html(
        'h2',
        {},
        component.name,
        ' ',
        html('span', { class: 'quiet' }, component.type),
        ' ',
        badge(component.status),
      ),
      became(component, files),
      component.findings.map(findingBlock),
    );
  }

  const panes = html('div', { class: 'columns' }, card('Source job', left), card('Hop', right));
  return {
    elements: html('div', {}, panes, chosen),
    show: component => {
      choose(component);
      panes.scrollIntoView();
    },
  };
}

function facts(job) {
  const line = (title, content) => content && paragraph(html('span', { class: 'quiet' }, `${title} `), content);
  const data = direction =>
    few(
      job.data.filter(access => access.direction === direction),
      access => code(access.name),
    );
  return [
    line('Entry file', job.entry && code(job.entry)),
    line('Run with', job.command && code(job.command)),
    line('Held back by', jobLinks(job.heldBackBy, 5)),
    line('Calls', jobLinks(job.calls, 5)),
    line('Called by', jobLinks(job.parents, 5)),
    line('Reads', data('READS')),
    line('Writes', data('WRITES')),
  ];
}

function jobView(parameters) {
  const job = jobById.get(parameters.get('id'));
  if (!job) return [html('h1', {}, 'No such job'), paragraph(html('a', { href: '#jobs' }, 'Show every job'))];
  const components = componentsOf(job);
  const view = sideBySide(job, components);
  return [
    html('h1', {}, job.name, ' ', badge(job.status)),
    html(
      'p',
      { class: 'quiet' },
      [
        STATES[stateOf(job)].title,
        job.folder,
        job.version && `version ${job.version}`,
        `${job.complexity.toLowerCase()}, ${count(components.length, 'component')}`,
      ]
        .filter(Boolean)
        .join(' · '),
    ),
    html('div', { class: 'facts' }, facts(job)),
    job.entry && view.elements,
    job.detail.findings.length > 0 &&
      card(
        'About the whole job',
        job.detail.findings.map(index => findingBlock(page.findings[index])),
      ),
    components.length > 0 &&
      card(
        'Components',
        table([
          {
            title: 'Component',
            class: 'short',
            cell: component => [
              html('button', { class: 'bare name', onclick: () => view.show(component) }, component.name),
              hint(component.type),
            ],
          },
          { title: 'Status', class: 'short', cell: component => badge(component.status) },
          { title: 'Findings', cell: component => component.findings.map(findingBlock) },
        ]).show([...components].sort((a, b) => rank(b.status) - rank(a.status))),
      ),
  ];
}
