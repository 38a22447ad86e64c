// The keys of any board, which follows the ARIA grid pattern: one tab stop, and a cursor that has the focus.
import { isQuestionMark, letterOf } from "../../clearfield/keys.js";
import { gettext } from "../../clearfield/words.js";
import { emit, squareAt, step, supported } from "./squares.js";
import { say } from "./voice.js";

const FAR = 99;
// How far each key goes on the screen, down and across.
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LEAPS = { PageUp: [-FAR, 0], PageDown: [FAR, 0], Home: [0, -FAR], End: [0, FAR] };
const CORNERS = { Home: [-FAR, -FAR], End: [FAR, FAR] };

const isPaused = (square) => square.closest("[data-game]")?.matches("[data-pausing], :has(#status[data-paused])");

function edge(down, across) {
  if (down) return down < 0 ? gettext("Top edge.") : gettext("Bottom edge.");
  return across < 0 ? gettext("Left edge.") : gettext("Right edge.");
}

function move(square, way) {
  const next = step(square, ...way);
  if (next == square) say(edge(...way));
  next.focus();
}

// Few players use the spoken commands, so they load at the first key.
let commands, loading;
const load = () => (loading ??= import("./commands.js").then((module) => (commands = module), () => (loading = null)));
const held = [];

// An action that comes before the commands have loaded waits for them. So do those after it, or
// Enter after J would uncover the wrong square.
function inTurn(place, action, isCommand) {
  if (!held.length && (commands || !isCommand)) return action();
  if (held.push(action) > 1) return;
  place.setAttribute("aria-busy", true);
  load().then(() => {
    const actions = held.splice(0);
    place.removeAttribute("aria-busy");
    if (commands) actions.forEach((each) => each());
    else say(gettext("That did not work. Check your connection, and load this page again."));
  });
}

// What a key does with the cursor, if anything, and whether that is a spoken command.
// From a game's other buttons, only the arrows and F reach the board.
function actionOf(event) {
  const { key, ctrlKey, altKey, metaKey, shiftKey, repeat } = event, onBoard = squareAt(event.target);
  // Some layouts type a question mark with AltGr, which Windows reports as Ctrl and Alt.
  const asks = isQuestionMark(event) && ctrlKey == altKey;
  if (metaKey || (altKey && !asks)) return;
  const way = ctrlKey ? onBoard && CORNERS[key] : ARROWS[key] ?? (onBoard && LEAPS[key]);
  if (way) return [(square) => move(square, way)];
  if (ctrlKey && !asks) return;
  const letter = asks ? "?" : letterOf(event);
  if (onBoard && /[srcmjg?]/.test(letter)) return [(square) => say(commands.COMMANDS[letter](square, shiftKey)), true];
  const gesture = letter == "f" ? "flag" : onBoard && ["Enter", " "].includes(key) && "open";
  if (gesture) return [(square) => repeat || emit(square, "gesture", gesture)];
}

addEventListener("keydown", (event) => {
  const { target } = event;
  if (squareAt(target)) setCursor(target);
  const grid = squareAt(target) ? target.closest(".grid") : target.closest?.("button")?.closest("[data-live]")?.querySelector(".grid");
  const [action, isCommand] = (grid?.hasAttribute("role") && !event.defaultPrevented && actionOf(event)) || [];
  if (!action) return;
  event.preventDefault();
  if (navigator.onLine) load();
  inTurn(grid, () => {
    const square = grid.querySelector("[tabindex='0']");
    if (isPaused(square)) say(gettext("The game is paused."));
    else action(square);
  }, isCommand);
});

addEventListener("click", ({ target }) => {
  const control = target.closest?.("[data-go-to]");
  if (control) inTurn(control, () => say(commands.goTo(control)), true);
});

// The server sends a group of plain buttons, since a grid promises keys that only script can give.
function makeGrid(grid) {
  const frame = grid.closest(".frame");
  grid.setAttribute("role", "grid");
  grid.setAttribute("aria-label", frame.getAttribute("aria-label"));
  for (const name of ["role", "aria-label"]) frame.removeAttribute(name);
  for (const [index, row] of [...grid.children].entries()) {
    row.setAttribute("role", "row");
    // A row with no name of its own is named by the labels of all its squares.
    row.setAttribute("aria-label", gettext("Row %(row)s", { row: index + 1 }));
    for (const square of row.children) {
      square.setAttribute("role", "gridcell");
      square.tabIndex = -1;
    }
  }
}

function setCursor(square) {
  const grid = square.closest(".grid");
  if (!grid.hasAttribute("role")) makeGrid(grid);
  grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  square.tabIndex = 0;
}

addEventListener("focusin", ({ target }) => squareAt(target) && setCursor(target), true);
if (supported) document.querySelectorAll(".grid:not([role]) > :first-child > button:first-child").forEach(setCursor);
