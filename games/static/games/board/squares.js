// What the scripts of a board need to know about its squares.

// The styles need these two as well. A browser without them keeps the plain forms.
export const supported = CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");

export const squareAt = (target) => supported && target.closest?.(".grid button");
export const isNumber = (square) => square.dataset.state < 9;

export function emit(target, name, detail) {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

// The square this far away, or the last one before the edge.
export function step(square, down, across) {
  const [row, col] = square.value.split(",");
  const pick = ({ children }, index) => children[Math.max(0, Math.min(index, children.length - 1))];
  return pick(pick(square.closest(".grid"), +row + down), +col + across);
}

// A square and its neighbours.
export function around(square) {
  const steps = [-1, 0, 1];
  return [...new Set(steps.flatMap((down) => steps.map((across) => step(square, down, across))))];
}
