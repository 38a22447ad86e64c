// What only the main game has: the counter, its keys, the pause and the next game.
import { letterOf } from "../../clearfield/keys.js";
import { gettext, pgettext } from "../../clearfield/words.js";
import { countFlags } from "../board/squares.js";
import { say } from "../board/voice.js";
import "./clock.js";
import "./effects.js";
import "./view.js";

const byId = (id) => document.getElementById(id);
const [game, status, left, form] = ["game", "status", "left", "new-game"].map(byId);
const isHidden = () => "paused" in status.dataset || "pausing" in game.dataset;
let typing, wasHidden;

function focusGame() {
  const square = game.querySelector(".grid [tabindex='0']") ?? game.querySelector(".grid button");
  (isHidden() ? byId("resume") : square).focus({ preventScroll: true });
}

// `asked` is what the last press of Pause or Resume wants, while it is still on its way.
function drawn({ detail: asked }) {
  const paused = "paused" in status.dataset, pause = byId("pause");
  if (pause) {
    const on = asked ? asked == "on" : paused;
    pause.value = on ? "off" : "on";
    pause.ariaPressed = on;
  }
  // A paused board shows no flags, so the server's count stands.
  if (!paused) {
    const count = status.dataset.phase == "won" ? 0 : left.dataset.mines - countFlags(byId("board"));
    left.textContent = status.dataset.minesLeft = count;
  }
  if (wasHidden == isHidden()) return;
  wasHidden = isHidden();
  // The last spoken answer told of the board, so it is hidden too.
  say("");
  // The focus cannot stay on what has just been hidden, even while the link is cut.
  if (document.activeElement.matches("body, #board *, #resume")) focusGame();
}

const fits = ({ value, dataset: { min, max } }) => value % 1 == 0 && +value >= min && +value <= max;

function sizeProblem({ name, dataset: { min, max } }) {
  return {
    rows: gettext("The number of rows must be a whole number from %(min)s to %(max)s.", { min, max }),
    cols: gettext("The number of columns must be a whole number from %(min)s to %(max)s.", { min, max }),
    mines: gettext("The number of mines must be a whole number from %(min)s to %(max)s.", { min, max }),
  }[name];
}

// Shows a Custom size's fault beside its field, before any question about giving up.
function sizeIsValid() {
  const { level, rows, cols, mines } = form;
  const fields = [rows, cols, mines];
  // Arabic, Persian and full-width digits: each set has its zero at a multiple of 16.
  for (const field of fields) field.value = field.value.replace(/[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g, (digit) => digit.charCodeAt() % 16);
  mines.dataset.max = rows.value * cols.value - 9;
  const wrong = level.value == "custom" && fields.find((field) => !fits(field));
  for (const field of fields) field.ariaInvalid = field == wrong;
  const problem = byId("size-problem");
  problem.textContent = wrong ? sizeProblem(wrong) : "";
  if (!wrong) return true;
  problem.scrollIntoView({ block: "nearest" });
  wrong.focus();
  return false;
}

function mayStart() {
  if (!sizeIsValid()) return false;
  const { ask } = status.dataset;
  const asks = ask && (game.dataset.confirm == 1 || "try" in status.dataset);
  if (asks && !confirm(ask)) {
    form.level.value = form.querySelector("[selected]").value;
    return false;
  }
  for (const option of form.level) option.defaultSelected = option.selected;
  form.give_up.value = asks ? byId("game-id").value : "";
  return true;
}

function choose({ target }) {
  const { level } = form;
  const unbegun = status.dataset.phase == "ready" || "restarting" in game.dataset;
  // Arrowing through the levels must not start a game at each, nor a change of kind end one.
  if (level.value != "custom" && !typing && (target == level || unbegun)) form.requestSubmit();
}

async function share({ dataset: { text }, action }, button) {
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    button.textContent = pgettext("the text is on the clipboard", "Copied");
  } catch ({ name }) {
    // With no clipboard, as over plain HTTP, the day's page has the text to select.
    if (name != "AbortError") location = action;
  }
}

function pressKey(event) {
  game.toggleAttribute("data-keys", (typing = true));
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
  if (event.target.matches("textarea, input:not([type=checkbox], [type=radio])")) return;
  const letter = event.key == "F2" ? "n" : letterOf(event);
  const button = game.querySelector(`[aria-keyshortcuts~="${letter}" i]`);
  if (!button) return;
  event.preventDefault();
  button.click();
}

if ("live" in game.dataset) {
  wasHidden = isHidden();
  if (!location.hash) focusGame();

  form.onsubmit = mayStart;
  form.onchange = choose;
  form.oninput = () => (form.dataset.edited = "");
  addEventListener("keydown", pressKey);
  addEventListener("pointerdown", () => game.toggleAttribute("data-keys", (typing = false)));

  game.addEventListener("submit", (event) => {
    const { target } = event;
    // Another form chooses this game, so the server's choices stand again.
    if (target != form && "restarts" in target.dataset) delete form.dataset.edited;
    if (!target.dataset.text) return;
    event.preventDefault();
    share(target, event.submitter);
  }, true);
  game.addEventListener("gesture", () => byId("note").replaceChildren(), true);
  game.addEventListener("drawn", drawn);
  for (const name of ["helped", "restarted"]) game.addEventListener(name, () => {
    // An answer may have replaced or hidden the button that had the focus.
    if (name == "restarted" || !document.activeElement.closest("#game button")?.offsetParent) focusGame();
  });
}

// The result card's details stay as the player left them, from one game to the next.
let detailsOpen;
try {
  detailsOpen = localStorage.details == "true";
} catch {} // storage is refused, so the choice lasts only as long as this page

// A toggle does not bubble, so it is caught on its way down.
game.addEventListener("toggle", ({ target }) => {
  if (target.id != "more") return;
  detailsOpen = target.open;
  try {
    localStorage.details = detailsOpen;
  } catch {}
}, true);

function prepareNotes() {
  if (detailsOpen) document.getElementById("more")?.toggleAttribute("open", true);
  if (game.querySelector(".reason")) import("../coach/steps.js").catch(() => {});
}
game.addEventListener("drawn", prepareNotes);
prepareNotes();
