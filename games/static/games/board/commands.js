// The spoken commands: keys that ask about the board around the cursor. They tell only what it shows.
import { gettext, ngettext, pgettext } from "../../clearfield/words.js";
import { tally, valueOf } from "./labels.js";
import { around, countFlags, isNumber, isTurned, placeOf } from "./squares.js";

// As the arrow keys go, in reading order. The cursor is in the middle.
const DIRECTIONS = [
  pgettext("direction", "up left"), pgettext("direction", "up"), pgettext("direction", "up right"),
  pgettext("direction", "left"), "", pgettext("direction", "right"),
  pgettext("direction", "down left"), pgettext("direction", "down"), pgettext("direction", "down right"),
];

// Squares of one kind are named together, the covered ones first: "covered: up, left. 2: down."
function neighbours(square, wanted = () => true) {
  const [row, col] = placeOf(square), turned = isTurned(square), byDirection = [];
  for (const near of around(square).filter((near) => near != square && wanted(near))) {
    const [down, across] = placeOf(near).map((index, axis) => index - [row, col][axis] + 1);
    byDirection[turned ? across * 3 + down : down * 3 + across] = near;
  }
  const kinds = ["covered", "flagged", "wrong-flag", "exploded", "mine", ..."123456780"];
  return kinds.flatMap((state) => {
    const found = DIRECTIONS.filter((_, index) => byDirection[index]?.dataset.state == state);
    // Translators: A kind of square, and the directions in which it lies, such as "covered: up, left."
    return found.length ? gettext("%(value)s: %(directions)s.", { value: valueOf({ dataset: { state } }), directions: found.join(", ") }) : [];
  }).join(" ");
}

// Three or more squares of a kind, side by side, are named once.
function shortened(squares) {
  const runs = [];
  for (const value of squares.map(valueOf)) {
    if (runs.at(-1)?.[0] == value) runs.at(-1).push(value);
    else runs.push([value]);
  }
  // Translators: Several squares of one kind, side by side, such as "covered 4 times".
  const once = (run) => ngettext("%(value)s %(count)s time", "%(value)s %(count)s times", run.length, { value: run[0] });
  return runs.flatMap((run) => (run.length > 2 ? once(run) : run)).join(", ");
}

function readRow(square) {
  const values = { row: placeOf(square)[0] + 1, squares: shortened([...square.parentNode.children]) };
  return isTurned(square)
    ? gettext("Row %(row)s, from the top: %(squares)s.", values)
    : gettext("Row %(row)s, from the left: %(squares)s.", values);
}

function readColumn(square) {
  const [, col] = placeOf(square), rows = [...square.closest(".grid").children];
  const values = { column: col + 1, squares: shortened(rows.map((row) => row.children[col])) };
  return isTurned(square)
    ? gettext("Column %(column)s, from the left: %(squares)s.", values)
    : gettext("Column %(column)s, from the top: %(squares)s.", values);
}

// A page may have several boards, each with its own counter and buttons.
const partOf = (element) => element.closest("[data-game]") ?? document.body;

// A board's page gives either the mines left, or all the mines.
function minesLeft(square) {
  const part = partOf(square), given = part.querySelector("[data-mines-left]");
  if (given) return given.dataset.minesLeft;
  const total = square.closest("[data-mines]") ?? part.querySelector("[data-mines]");
  return total && total.dataset.mines - countFlags(square.closest(".grid"));
}

function figures(square) {
  const count = minesLeft(square), clock = partOf(square).querySelector("#clock");
  if (count == null) return gettext("This board has no mine counter.");
  const left = gettext("Mines left: %(count)s.", { count });
  if (!clock) return left;
  const time = ngettext("Time: %(count)s second.", "Time: %(count)s seconds.", +clock.dataset.seconds);
  return [left, time, gettext("Score: %(score)s.", clock.closest("#status").dataset)].join(" ");
}

function isUnfinished(square) {
  if (!isNumber(square)) return false;
  const { flags, covered } = tally(square);
  return covered || flags > square.dataset.state;
}

// The screen reader names the square that gets the focus, so the answer adds where its work lies.
function jump(square, backwards) {
  const all = [...square.closest(".grid").querySelectorAll("button")];
  if (backwards) all.reverse();
  const after = all.indexOf(square) + 1;
  const next = [...all.slice(after), ...all.slice(0, after)].find(isUnfinished);
  // Translators: An unfinished number still has covered squares around it, or too many flags.
  if (!next) return gettext("There is no unfinished number.");
  next.focus();
  const work = neighbours(next, (near) => near.dataset.state == "covered") || gettext("This number has too many flags around it.");
  return next == square ? [gettext("This is the only unfinished number."), work].join(" ") : work;
}

// A [data-go-to] lists squares, such as those of a hint. Each use takes the cursor to the next.
let visited = {};
export function goTo(control) {
  const list = control.dataset.goTo, values = list.split(" ");
  const index = visited.control == control && visited.list == list ? (visited.index + 1) % values.length : 0;
  visited = { control, list, index };
  partOf(control).querySelector(`.grid button[value="${values[index]}"]`)?.focus();
  return gettext("Marked square %(number)s of %(total)s.", { number: index + 1, total: values.length });
}

function goToMarked(square) {
  const controls = partOf(square).querySelectorAll("[data-go-to]");
  const control = [...controls].find((each) => each.offsetParent);
  return control ? goTo(control) : gettext("There are no marked squares.");
}

// Only the keys that this board has.
function listKeys(square) {
  const has = (selector) => partOf(square).querySelector(selector);
  return [
    gettext("The arrow keys move. Home, End, Page Up and Page Down go to an edge. Enter uncovers."),
    has(".flag-mode") && gettext("F places a flag or takes it off."),
    gettext("S says the squares around you. R reads the row. C reads the column."),
    has("#clock") ? gettext("M says the mines left, the time and the score.") : gettext("M says how many mines are left."),
    gettext("J jumps to the next unfinished number, and Shift J to the one before."),
    has("[aria-keyshortcuts=H]") && gettext("H gives a hint."),
    has("[aria-keyshortcuts=H], [data-go-to]") && gettext("G goes to the marked squares."),
    has("#pause") && gettext("P pauses the game."),
    has("#new-game") && gettext("N starts a new game."),
  ].filter(Boolean).join(" ");
}

// By letter. Each takes the cursor and whether Shift is down, and returns its answer.
export const COMMANDS = { s: (square) => neighbours(square), r: readRow, c: readColumn, m: figures, j: jump, g: goToMarked, "?": listKeys };
