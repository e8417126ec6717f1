// Draws a job, pipeline or workflow as its editor lays it out.

const ICON = 16;
const LINE_LENGTH = 17;
const ROOM = { x: 112, y: 88 };

/** At most two lines, broken between words, even those of a name like tFileInputDelimited_1. */
function labelLines(text) {
  const letters = [...text];
  if (letters.length <= LINE_LENGTH) return [text];
  const startsWord = (letter, index) =>
    index > 4 &&
    letters.length - index > 3 &&
    (' _'.includes(letters[index - 1]) || /\p{Ll}\p{Lu}/u.test(letters[index - 1] + letter));
  const gap = letters.slice(0, LINE_LENGTH + 1).findLastIndex(startsWord);
  const cut = gap > 0 ? gap : LINE_LENGTH;
  const rest = letters.slice(cut);
  return [
    letters.slice(0, cut).join(''),
    rest.length > LINE_LENGTH ? `${rest.slice(0, LINE_LENGTH - 1).join('')}…` : rest.join(''),
  ];
}

/** Shortens the long empty stretches along an axis, so that more fits, and starts it at zero. */
function compact(boxes, axis, longestGap) {
  const places = new Map();
  let place = 0;
  [...new Set(boxes.map(each => each[axis]))]
    .sort((a, b) => a - b)
    .forEach((value, index, sorted) => {
      place += index ? Math.min(value - sorted[index - 1], longestGap) : 0;
      places.set(value, place);
    });
  boxes.forEach(each => {
    each[axis] = places.get(each[axis]);
  });
}

/** Stretches the drawing where two boxes are too close for their names. Rows and columns stay. */
function spread(boxes) {
  for (const a of boxes) {
    for (const b of boxes) {
      const gap = { x: Math.abs(a.x - b.x), y: Math.abs(a.y - b.y) };
      if (gap.x >= ROOM.x || gap.y >= ROOM.y || gap.x + gap.y === 0) continue;
      const axis = gap.x / ROOM.x > gap.y / ROOM.y ? 'x' : 'y';
      const start = Math.max(a[axis], b[axis]);
      boxes
        .filter(each => each[axis] >= start)
        .forEach(each => {
          each[axis] += ROOM[axis] - gap[axis];
        });
    }
  }
}

/** It is drawn along the x axis and then turned. It bends round any box that is in its way. */
function arrow(from, to, label, trigger, boxes) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const inset = ((ICON + 3) * length) / Math.max(Math.abs(dx), Math.abs(dy));
  if (!(length > 2 * inset)) return null;
  const end = length - inset;
  const bend = boxes.some(each => {
    const along = ((each.x - from.x) * dx + (each.y - from.y) * dy) / length;
    const aside = ((each.y - from.y) * dx - (each.x - from.x) * dy) / length;
    return along > inset && along < end && Math.abs(aside) < ICON;
  })
    ? -40
    : 0;
  const steep = Math.abs(dy) > 2 * Math.abs(dx);
  const [x, y] = [from.x + dx / 2 - (bend * dy) / length, from.y + dy / 2 + (bend * dx) / length];
  return svg(
    'g',
    { class: trigger ? 'arrow trigger' : 'arrow' },
    svg('title', {}, label),
    svg(
      'g',
      { transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})` },
      svg('path', { class: 'line', d: `M${inset} 0Q${length / 2} ${2 * bend} ${end} 0` }),
      svg('path', {
        d: 'M0 0l-7 -3v6z',
        transform: `translate(${end}) rotate(${(Math.atan2(-2 * bend, end - length / 2) * 180) / Math.PI})`,
      }),
    ),
    steep
      ? length > 100 && svg('text', { class: 'beside', x: x + 5, y: y + 10 }, label)
      : label.length * 5.5 < length - 2 * inset && svg('text', { x, y: y - 5 }, label),
  );
}

function box({ name, label, type, x, y }, component, choose) {
  const lines = labelLines(label || name);
  const description = [label, name, type, component?.status].filter(Boolean).join(', ');
  const interactive = component && {
    role: 'button',
    tabindex: 0,
    'aria-pressed': false,
    'aria-label': description,
    'data-component': component.name,
    onclick: () => choose(component),
    onkeydown: event => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      choose(component);
    },
  };
  const square = (half, attributes) =>
    svg('rect', { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: half / 3, ...attributes });
  return svg(
    'g',
    {
      class: `box ${component?.status ?? 'plain'}`,
      transform: `translate(${x} ${y})`,
      'data-name': name,
      ...interactive,
    },
    svg('title', {}, description),
    square(ICON + 4, { class: 'ring' }),
    square(ICON),
    svg('text', { class: 'sign', y: 6 }, SIGNS[component?.status]),
    lines.map((line, index) => svg('text', { class: 'label', y: ICON + 16 + 13 * index }, line)),
    !(label || name).startsWith(type) && svg('text', { class: 'type', y: -ICON - 7 }, type),
  );
}

/** componentAt(name) gives the source component that a box is or comes from, if there is one. */
function canvas(drawing, title, componentAt, choose) {
  if (!drawing.boxes.length) return hint('Nothing to draw.');
  const boxes = drawing.boxes.map(([name, label, type, x, y]) => ({ name, label, type, x, y }));
  compact(boxes, 'x', 136);
  compact(boxes, 'y', 112);
  spread(boxes);
  const width = Math.max(...boxes.map(each => each.x)) + 136;
  const height = Math.max(...boxes.map(each => each.y)) + 108;
  const picture = svg(
    'svg',
    { viewBox: `-68 -54 ${width} ${height}`, role: 'group', 'aria-label': title },
    drawing.arrows.map(([from, to, label, trigger]) => arrow(boxes[from], boxes[to], label, trigger, boxes)),
    boxes.map(each => box(each, componentAt(each.name), choose)),
  );
  // It shrinks to fit while its names stay legible, and then scrolls.
  picture.style.width = `clamp(${Math.round(width * 0.72)}px, 100%, ${width}px)`;
  return picture;
}
