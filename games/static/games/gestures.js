// Turns touch, mouse and keys on any board into "gesture" events: tap, open, chord or flag.
const HOLD = 350, SLOP = 10;
const KEYS = { Enter: "open", " ": "open", f: "flag", F: "flag" };
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -99], End: [0, 99] };
const presses = new Map();
let released = -1e4;

const squareAt = (target) => target.closest?.(".grid button");
const isNumber = (square) => square.dataset.state < 9;
const emit = (square, detail) => square.dispatchEvent(new CustomEvent("gesture", { detail, bubbles: true }));

// The square this far away, or the last one before the edge.
function step(square, down, across) {
  const [row, col] = square.value.split(",");
  const pick = (list, index) => list[Math.max(0, Math.min(index, list.length - 1))];
  return pick(pick(square.closest(".grid").children, +row + down).children, +col + across);
}

function press(id, square, gesture, event) {
  lift(id);
  const sunk = isNumber(square) ? [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => step(square, r, c))) : [square];
  for (const each of sunk) each.classList.add("pressed");
  square.focus({ preventScroll: true });
  presses.set(id, { square, gesture, event, sunk });
}

function lift(id, acts) {
  const held = presses.get(id);
  if (!held) return;
  presses.delete(id);
  clearTimeout(held.timer);
  for (const each of held.sunk) each.classList.remove("pressed");
  if (acts) emit(held.square, held.gesture);
}

const cancel = () => presses.forEach((_, id) => lift(id));

// iOS never sends contextmenu, so a long press is a timer.
addEventListener("pointerdown", (event) => {
  if (event.pointerType == "mouse") return;
  const square = squareAt(event.target), id = event.pointerId;
  // Fingers that land together are a pinch; two thumbs taking turns may overlap.
  const [other] = presses.values();
  if (!event.isPrimary && !(square && event.timeStamp - other?.event.timeStamp > 40)) return cancel();
  if (!square) return;
  event.preventDefault();
  press(id, square, "tap", event);
  if (!isNumber(square)) presses.get(id).timer = setTimeout(() => {
    if (presses.size > 1) return cancel();
    lift(id);
    navigator.vibrate?.(20);
    emit(square, "flag");
  }, HOLD);
});
addEventListener("pointermove", ({ pointerId, x, y }) => {
  const start = presses.get(pointerId)?.event;
  if (start && Math.hypot(x - start.x, y - start.y) > SLOP) cancel();
});
addEventListener("pointercancel", cancel);
for (const name of ["pointerup", "mouseup"]) addEventListener(name, (event) => {
  released = event.timeStamp;
  lift(event.pointerId ?? "mouse", true);
});

// Only mouse events report a second button.
addEventListener("mousedown", (event) => {
  const square = squareAt(event.target), { button, buttons } = event;
  if (!square || button > 2) return;
  event.preventDefault();
  const chord = button == 1 || buttons % 4 == 3;
  press("mouse", square, chord ? "chord" : button || event.ctrlKey ? "flag" : "tap");
  if (presses.get("mouse").gesture == "flag") lift("mouse", true);
});
addEventListener("mouseout", () => lift("mouse"));

addEventListener("contextmenu", (event) => event.target.closest?.(".board") && event.preventDefault());
addEventListener("click", (event) => {
  const square = squareAt(event.target);
  if (!square) return;
  event.preventDefault();
  // A screen reader clicks with no pointer.
  if (!event.detail || event.timeStamp - released > 700) emit(square, "tap");
});

addEventListener("keydown", (event) => {
  const square = squareAt(event.target), arrow = ARROWS[event.key], gesture = KEYS[event.key];
  if (!square || !(arrow || gesture) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (gesture) return event.repeat || emit(square, gesture);
  // An upright phone draws a wide board on its side.
  const turned = getComputedStyle(square.parentNode).flexDirection == "column";
  step(square, arrow[+turned], arrow[+!turned]).focus();
});

// A board is one tab stop, and tells a screen reader to pass the arrows through.
function rove(square) {
  const frame = square.closest(".frame");
  for (const each of frame.querySelectorAll("button:not([tabindex='-1'])")) each.tabIndex = -1;
  square.tabIndex = 0;
  frame.role = "application";
}
addEventListener("focusin", ({ target }) => squareAt(target) && rove(target));
document.querySelectorAll(".grid :first-child > button:first-child").forEach(rove);
