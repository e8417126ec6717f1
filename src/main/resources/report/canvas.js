// Draws a job, pipeline or workflow as its editor lays it out.

const ICON = 16;
const LINE_LENGTH = 17;

/** At most two lines, broken after a space or an underscore where there is one. */
function labelLines(text) {
  const letters = [...text];
  if (letters.length <= LINE_LENGTH) return [text];
  const gap = letters.slice(0, LINE_LENGTH).findLastIndex(letter => ' _'.includes(letter)) + 1;
  const cut = gap > 4 ? gap : LINE_LENGTH;
  const rest = letters.slice(cut);
  return [letters.slice(0, cut).join(''), rest.length > LINE_LENGTH ? `${rest.slice(0, LINE_LENGTH - 1).join('')}…` : rest.join('')];
}

/** Keeps the order of the coordinates, but shortens long empty stretches so that more fits. */
function compactor(values, longestGap) {
  const places = new Map();
  let place = 0;
  [...new Set(values)].sort((a, b) => a - b).forEach((value, index, sorted) => {
    place += index ? Math.min(value - sorted[index - 1], longestGap) : 0;
    places.set(value, place);
  });
  return { at: value => places.get(value), size: place };
}

function arrow(from, to, label, trigger) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const inset = (ICON + 3) * length / Math.max(Math.abs(dx), Math.abs(dy));
  if (!(length > 2 * inset)) return null;
  const end = length - inset;
  // A steep arrow passes through the upper box's name, so its own goes lower down.
  const steep = Math.abs(dy) > Math.abs(dx);
  return svg('g', { class: trigger ? 'arrow trigger' : 'arrow' },
    svg('g', { transform: `translate(${from.x} ${from.y}) rotate(${Math.atan2(dy, dx) * 180 / Math.PI})` },
      svg('line', { x1: inset, x2: end }),
      svg('path', { d: `M${end} 0l-7 -3v6z` })),
    svg('title', {}, label),
    length > 80 && svg('text', { x: from.x + dx / 2, y: from.y + dy / 2 + (steep ? 18 : -5) },
      steep || label.length * 5.5 < length - 2 * inset ? label : ''));
}

function box({ name, label, type, x, y }, component, choose) {
  const lines = labelLines(label || name);
  const description = [label, name, type, component?.status].filter(Boolean).join(', ');
  const interactive = component && {
    role: 'button', tabindex: 0, 'aria-pressed': false, 'aria-label': description, 'data-component': component.name,
    onclick: () => choose(component),
    onkeydown: event => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      choose(component);
    },
  };
  const square = (half, attributes) => svg('rect', { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: half / 3, ...attributes });
  return svg('g', { class: `box ${component?.status ?? 'plain'}`, transform: `translate(${x} ${y})`, 'data-name': name, ...interactive },
    svg('title', {}, description),
    square(ICON + 4, { class: 'ring' }),
    square(ICON),
    svg('text', { class: 'sign', y: 6 }, SIGNS[component?.status]),
    lines.map((line, index) => svg('text', { class: 'label', y: ICON + 16 + 13 * index }, line)),
    !(label || name).startsWith(type) && svg('text', { class: 'type', y: -ICON - 7 }, type));
}

/** componentAt(name) gives the source component that a box is or comes from, if there is one. */
function canvas(drawing, title, componentAt, choose) {
  if (!drawing.boxes.length) return hint('Nothing to draw.');
  const across = compactor(drawing.boxes.map(([, , , x]) => x), 136);
  const down = compactor(drawing.boxes.map(([, , , , y]) => y), 112);
  const boxes = drawing.boxes.map(([name, label, type, x, y]) => ({ name, label, type, x: across.at(x), y: down.at(y) }));
  const width = across.size + 128;
  const picture = svg('svg', { viewBox: `-64 -40 ${width} ${down.size + 94}`, role: 'group', 'aria-label': title },
    drawing.arrows.map(([from, to, label, trigger]) => arrow(boxes[from], boxes[to], label, trigger)),
    boxes.map(each => box(each, componentAt(each.name), choose)));
  // It shrinks to fit while its names stay legible, and then scrolls.
  picture.style.width = `clamp(${Math.round(width * 0.72)}px, 100%, ${width}px)`;
  return picture;
}
