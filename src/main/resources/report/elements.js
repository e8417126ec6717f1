// Building blocks of every view. Text only ever enters the page as text nodes and attribute values.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) element.append(child);
  }
  return element;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
const refill = (element, ...children) => {
  element.replaceChildren();
  filled(element, {}, children);
};

const paragraph = (...children) => html('p', {}, children);
const hint = (...children) => html('p', { class: 'quiet small' }, children);
const code = text => html('code', {}, text);
const card = (heading, ...children) => html('section', { class: 'card' }, heading && html('h2', {}, heading), children);
const number = value => value.toLocaleString('en');
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
const commas = items => items.flatMap((item, index) => (index ? [', ', item] : [item]));

const SIGNS = { AUTO: '✓', PARTIAL: '!', MANUAL: '?', UNSUPPORTED: '✕', FAILED: '✕' };
const badge = status => html('span', { class: `badge ${status}` }, `${SIGNS[status]} ${status}`);

/** The first few items, and a button for the rest. */
function few(items, render, most = 3) {
  if (!items.length) return null;
  const shown = items.length === most + 1 ? items.length : most;
  const list = html('span', { tabindex: -1 }, commas(items.slice(0, shown).map(render)));
  const showAll = () => {
    refill(list, commas(items.map(render)));
    list.focus();
  };
  if (items.length > shown) {
    list.append(
      ' ',
      html('button', { class: 'bare more', onclick: showAll }, `and ${number(items.length - shown)} more`),
    );
  }
  return list;
}

const labelled = (text, control) => html('label', {}, text, control);

/** Whether the text holds every word of the query, in any letter case. */
const matches = (text, query) =>
  query
    .toLowerCase()
    .split(/\s+/)
    .every(word => text.includes(word));

/**
 * A table whose rows are set with show(). A column has a title, a cell(item) and perhaps a
 * key(item) to sort by. On a narrow screen the rows become blocks, and labelled cells get their titles.
 */
function table(columns, order = {}, pageSize = 200) {
  const collator = new Intl.Collator('en', { numeric: true });
  const body = html('tbody', {});
  const more = html('p', {});
  let items = [];

  const heads = columns.map((column, index) =>
    html(
      'th',
      { scope: 'col', class: column.class },
      column.key ? html('button', { class: 'bare', onclick: () => sortBy(index) }, column.title) : column.title,
    ),
  );
  const row = item =>
    html(
      'tr',
      {},
      columns.map(column =>
        html('td', { class: column.class, 'data-label': column.labelled && column.title }, column.cell(item)),
      ),
    );

  function sortBy(index) {
    order.descending = order.column === index && !order.descending;
    order.column = index;
    draw(pageSize);
  }

  function draw(most) {
    const key = columns[order.column]?.key;
    const sign = order.descending ? -1 : 1;
    const sorted = key ? [...items].sort((a, b) => sign * collator.compare(key(a), key(b))) : items;
    for (const head of heads) head.removeAttribute('aria-sort');
    heads[order.column]?.setAttribute('aria-sort', order.descending ? 'descending' : 'ascending');
    refill(body, sorted.slice(0, most).map(row));
    const showAll = () => {
      draw(Infinity);
      body.rows[most].querySelector('a, button')?.focus();
    };
    refill(more, items.length > most && html('button', { onclick: showAll }, `Show all ${number(items.length)}`));
  }

  const element = html('div', {}, html('table', {}, html('thead', {}, html('tr', {}, heads)), body), more);
  element.show = rows => {
    items = rows;
    draw(pageSize);
    return element;
  };
  return element;
}
