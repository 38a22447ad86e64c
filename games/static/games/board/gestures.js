// Turns touch and the mouse on any board into "gesture" events: tap, hold, flag or chord.
// It reads pointer events alone, since iOS may repeat a touch as mouse events, and goes by their
// own times, since a busy page hears of them late.
import "./keyboard.js";
import { advance, isDown } from "./press.js";
import { around, emit, isCovered, isNumber, lookOf, squareAt, supported } from "./squares.js";

const HOLD = 350; // ms, unless the player has set another time
const SLOP = 10; // px that a finger may drift
const TOGETHER = 40; // ms within which two fingers are a pinch, and not two thumbs taking turns
const GRACE = 50; // ms for a busy page to hear of a release that has already happened
const GLIDE = 150; // ms within which two scroll events show that the board is still moving
const DOUBLE = 500; // ms between the taps of a double tap
const NEAR = 32; // px between the taps of a double tap
const ECHO = 1000; // ms after a release in which a click only repeats it
const PANELS = ":is(#options[open], [data-panel][open], :popover-open)";

const presses = new Map(); // by pointer: two thumbs may overlap
let sunk = [];
let panned = false; // the browser has scrolled with a finger since the last gesture
let scrolls = []; // the times of the last two scroll events
let released = {};
let tapped = {};
let lastButton = {}; // where and when a button that is not a square was last released

const listen = (name, handler) => addEventListener(name, handler, true);
const settingsOf = (square) => square.closest("[data-hold]")?.dataset ?? {};
const pageZoom = () => visualViewport.scale * devicePixelRatio;
const mouseInput = (buttons) => (buttons & 4 || (buttons & 3) == 3 ? "both" : buttons & 2 ? "right" : "left");

function aim(press, square) {
  press.square = square;
  press.onNumber = isNumber(square);
  square.focus({ preventScroll: true });
}

function feed(press, input) {
  const [state, gesture] = advance(press.state, input);
  press.state = state;
  if (state == "idle") presses.delete(press.id);
  for (const square of sunk) square.classList.remove("pressed");
  sunk = [...presses.values()]
    .filter(({ state }) => isDown(state))
    .flatMap(({ square, state, onNumber }) => (onNumber || state == "chording" ? around(square) : square));
  for (const square of sunk) square.classList.add("pressed");
  if (gesture) finish(press, gesture);
}

function finish({ square, onNumber, time, zoom }, gesture) {
  panned = false;
  if (zoom != pageZoom()) return;
  if (gesture == "tap") {
    // An answer opened the square under the finger: what was meant to uncover must not chord.
    if (onNumber != isNumber(square)) return;
    const double = tapped.square == square && time - tapped.time < DOUBLE;
    if (double && settingsOf(square).chord == "0") gesture = "chord";
    tapped = onNumber && !double ? { square, time } : {};
  }
  emit(square, "gesture", gesture);
}

const cancel = () => presses.forEach((press) => feed(press, "stray"));
const held = (press) => feed(press, press.onNumber ? "rest" : "hold");

// iOS sends no contextmenu, so a long press is a timer. One that fires late may have overtaken
// the release of a short tap, and waits for it once more.
function timeHold(press, due) {
  const wait = Math.max(due - performance.now(), GRACE);
  const late = performance.now() + wait + GRACE;
  setTimeout(() => {
    if (presses.get(press.id) != press) return;
    if (performance.now() > late) timeHold(press, due);
    else if (presses.size > 1) cancel();
    else held(press);
  }, wait);
}

// The second tap of a double tap on a button, such as Resume, that has given its place to the board.
function repeatsButton({ time, x, y }) {
  const doubles = time - lastButton.time < DOUBLE && Math.hypot(x - lastButton.x, y - lastButton.y) < NEAR;
  return doubles && squareAt(document.elementFromPoint(lastButton.x, lastButton.y));
}

listen("pointerdown", (event) => {
  const { pointerId: id, timeStamp: time, target, x, y } = event;
  const square = squareAt(target);
  const [other] = presses.values();
  const takesTurns = square && other && isDown(other.state) && time - other.time > TOGETHER;
  if (event.isPrimary || !takesTurns) {
    cancel();
    presses.clear();
    if (!event.isPrimary || !square) return;
  }
  // A screen reader's pointer has no button.
  const press = { id, time, x, y, state: "idle", buttons: event.buttons || 1, zoom: pageZoom() };
  presses.set(id, press);
  aim(press, square);
  const panel = document.querySelector(PANELS);
  const stopsGlide = panned && time - scrolls[0] < GLIDE;
  if ((panel && !panel.contains(square)) || stopsGlide || repeatsButton(press) || press.buttons > 7) {
    press.state = "spent";
  } else if (event.pointerType == "mouse") {
    feed(press, event.ctrlKey ? "right" : mouseInput(press.buttons));
  } else {
    press.due = time + +(settingsOf(square).hold ?? HOLD);
    feed(press, panned ? "doubt" : "touch");
    timeHold(press, press.due);
  }
});

// A mouse's press follows it around its own board. A finger's stays where it landed.
function track(press, { pointerType, target, x, y }) {
  if (pointerType != "mouse") {
    if (Math.hypot(x - press.x, y - press.y) > SLOP) cancel();
  } else if (!press.square.closest(".grid").contains(target)) {
    feed(press, "stray");
  } else if (squareAt(target) && squareAt(target) != press.square) {
    aim(press, squareAt(target));
    feed(press, "move");
  }
}

listen("pointermove", (event) => {
  const press = presses.get(event.pointerId);
  if (!press) return;
  track(press, event);
  // A second button comes and goes as a pointermove.
  if (event.pointerType != "mouse" || event.buttons == press.buttons) return;
  press.buttons = event.buttons;
  released = { time: performance.now() };
  if (press.buttons) return feed(press, mouseInput(press.buttons));
  // The page never heard of the release, as when a dialog took it.
  feed(press, "stray");
  feed(press, "up");
});

listen("pointerup", (event) => {
  const press = presses.get(event.pointerId);
  released = { square: press?.square, time: performance.now() };
  if (event.target.closest?.("button:not([name=square])")) lastButton = { time: event.timeStamp, x: event.x, y: event.y };
  if (!press) return;
  track(press, event);
  if (event.timeStamp >= press.due) held(press);
  feed(press, "up");
});

listen("pointercancel", () => {
  panned = true;
  cancel();
});
listen("scroll", ({ timeStamp }) => (scrolls = [scrolls[1], timeStamp]));
listen("restarted", cancel);
listen("zoomed", cancel);

listen("click", (event) => {
  const square = squareAt(event.target);
  if (!square) return;
  event.preventDefault();
  const repeats = (event.detail || square == released.square) && event.timeStamp - released.time < ECHO;
  if (repeats) presses.forEach((press) => feed(press, "click"));
  // Some screen readers click with no pointer.
  else emit(square, "gesture", "tap");
});

// No menu, selection or scrolling with the middle button starts on a board.
for (const name of ["contextmenu", "mousedown"]) {
  listen(name, (event) => supported && event.target.closest?.(".board .grid") && event.preventDefault());
}

function numberMoves({ dataset: settings }, square, gesture) {
  if (gesture == "flag" || gesture == "hold") return [];
  const covered = around(square).filter((near) => isCovered(lookOf(near)));
  const flags = around(square).filter((near) => lookOf(near) == "flagged");
  const allMines = covered.length && covered.length + flags.length == square.dataset.state;
  if (allMines && settings.autoFlag == "1") return covered.map((near) => ["f", near]);
  return gesture != "tap" || settings.chord != "0" ? [["c", square]] : [];
}

function coveredMoves(root, square, gesture) {
  const look = lookOf(square), settings = root.dataset;
  const flagging = root.querySelector(".flag-mode")?.ariaPressed == "true";
  // Where a tap flags by default, the first tap still uncovers, and a long press takes its place.
  const swapped = settings.tap == "flag" && flagging;
  const first = swapped && root.querySelector("[data-phase=ready]") && !root.querySelector("[data-sent]");
  const flags = { flag: true, tap: flagging && !first, hold: !swapped || look == "flagged" }[gesture];
  if (gesture == "hold" && settings.vibrate != "0") navigator.vibrate?.(20);
  if (!flags) return isCovered(look) && gesture != "chord" ? [["o", square]] : [];
  // From covered, from flagged, and from a question mark.
  const [flag, lift, clear] = settings.questions == "1" ? "fqu" : "fuf";
  return [[{ covered: flag, flagged: lift }[look] ?? clear, square]];
}

// What a gesture means under the player's settings, which are the data of `root`: a list of moves,
// each a letter and its square.
export const movesFor = (root, square, gesture) => (isNumber(square) ? numberMoves : coveredMoves)(root, square, gesture);
