// Speaks to a screen reader through the live region #spoken, which it adds to a page that has none.
import { ngettext } from "../../clearfield/words.js";
import { relabel } from "./labels.js";

if (!document.getElementById("spoken")) {
  document.body.insertAdjacentHTML("beforeend", '<div id="spoken" class="unseen" role="status"></div>');
}
const region = document.getElementById("spoken");

export function say(text) {
  // A screen reader speaks only of a change, so a repeated answer differs by an unspoken space.
  region.textContent = text && region.textContent == text ? `${text}\xa0` : text;
}

// For a board whose answers have no words of their own for a move, as the game's have in #say.
export function sayMove(square, uncovered = 0) {
  const opening = ngettext("%(count)s square uncovered.", "%(count)s squares uncovered.", uncovered);
  // The label of a number has not yet followed the move.
  if (square.dataset.state > 0) relabel(square);
  const label = square.getAttribute("aria-label");
  say(uncovered ? `${opening} ${label}` : label);
}
