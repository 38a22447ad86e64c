// What the scripts of a board need to know about its squares.

// The styles need these two as well. A browser without them keeps the plain forms.
export const supported = CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");

// So does a game whose own script has failed to load.
export const squareAt = (target) => supported && target.closest?.(".grid button:not([data-game]:not([data-live]) *)");
export const isNumber = (square) => square.dataset.state < 9;
export const placeOf = (square) => square.value.split(",").map(Number);

// A square's look is its data-state, or "question" or "sent" for those kinds of covered square.
export const lookOf = ({ dataset }) => ["sent", "question"].find((look) => look in dataset) ?? dataset.state;
export const isCovered = (look) => ["covered", "question", "sent"].includes(look);

// Every move counts them, and two plain selectors are several times quicker than one for both.
const count = (board, state) => board.querySelectorAll(`[data-state=${state}]`).length;
export const countFlags = (board) => count(board, "flagged") + count(board, "wrong-flag");

export function emit(target, name, detail) {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

// An upright phone draws a wide board on its side, so that its rows run down the screen.
export const isTurned = (square) => getComputedStyle(square.parentNode).flexDirection == "column";

// The square this far away on the screen, or the last one before the edge.
export function step(square, down, across) {
  if (isTurned(square)) [down, across] = [across, down];
  const [row, col] = placeOf(square);
  const pick = ({ children }, index) => children[Math.max(0, Math.min(index, children.length - 1))];
  return pick(pick(square.closest(".grid"), row + down), col + across);
}

// A square and its neighbours.
export function around(square) {
  const row = square.parentNode, [, col] = placeOf(square);
  return [row.previousElementSibling, row, row.nextElementSibling]
    .flatMap((each) => [col - 1, col, col + 1].map((index) => each?.children[index]))
    .filter(Boolean);
}
