// What a square says to a screen reader, in the same words as games/markup.py.
// A move's answer holds only the squares that changed, so the numbers around them are relabelled here.
import { gettext, ngettext, pgettext } from "../../clearfield/words.js";
import { around, placeOf, squareAt } from "./squares.js";

const NAMES = {
  0: pgettext("a square", "blank"),
  covered: pgettext("a square", "covered"),
  flagged: pgettext("a square", "flagged"),
  mine: pgettext("a square", "mine"),
  exploded: pgettext("a square", "the mine that was hit"),
  "wrong-flag": pgettext("a square", "wrong flag"),
};

export const valueOf = ({ dataset: { state } }) => NAMES[state] ?? state;

// How many flags and covered squares lie around a number.
export function tally(square) {
  const states = around(square).map((near) => near.dataset.state);
  const count = (pattern) => states.filter((state) => state.includes(pattern)).length;
  return { flags: count("flag"), covered: count("covered") };
}

function needs(square) {
  const { flags, covered } = tally(square);
  // Translators: Said of a number whose mines are all flagged, with nothing left to uncover.
  if (!covered && flags == square.dataset.state) return [pgettext("a number", "done")];
  return [
    flags && ngettext("%(count)s flag", "%(count)s flags", flags),
    // Translators: How many of the squares around a number are covered.
    covered && ngettext("%(count)s covered", "%(count)s covered", covered),
  ];
}

// For a script that has changed a square's state. The numbers around it follow by themselves.
export function relabel(square) {
  const { dataset } = square, [row, col] = placeOf(square);
  const label = [
    "question" in dataset ? pgettext("a square", "covered, with a question mark") : valueOf(square),
    ...(dataset.state > 0 && square.isConnected ? needs(square) : []),
    dataset.note,
    gettext("row %(row)s, column %(column)s", { row: row + 1, column: col + 1 }),
  ].filter(Boolean).join(", ");
  if (square.getAttribute("aria-label") != label) square.setAttribute("aria-label", label);
}

new MutationObserver((changes, observer) => {
  const changed = [...new Set(changes.map(({ target }) => target))].filter(squareAt);
  for (const square of new Set(changed.flatMap(around))) {
    if (square.dataset.state > 0) relabel(square);
  }
  // Those are the labels that were just written.
  observer.takeRecords();
}).observe(document.body, { subtree: true, attributeFilter: ["data-state", "aria-label"] });
