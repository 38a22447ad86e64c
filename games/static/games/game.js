// What only the main game has: the clock, the counter, its keys and its options.
const [game, status, clock, left, options, form, id, note] =
  ["game", "status", "clock", "left", "options", "new-game", "game-id", "note"].map((name) => document.getElementById(name));
let ms, zero, typing;

function tick() {
  const now = Date.now();
  if (ms != status.dataset.ms || status.dataset.phase != "playing") zero = now - (ms = status.dataset.ms);
  const seconds = Math.floor((now - zero) / 1000);
  if (clock.textContent != seconds) clock.textContent = seconds;
}
tick();
setInterval(tick, 200);

const focusBoard = () => (game.querySelector(".grid [tabindex='0']") ?? game.querySelector(".grid button")).focus({ preventScroll: true });
if (!location.hash) focusBoard();

game.addEventListener("gesture", () => note.replaceChildren(), true);
game.addEventListener("drawn", () => {
  left.textContent = left.dataset.mines - game.querySelectorAll(".grid [data-state*=flag]").length;
  tick();
  if (note.querySelector("form")) note.scrollIntoView({ block: "nearest" });
});
game.addEventListener("helped", () => {
  if (!game.contains(document.activeElement)) focusBoard();
  const hint = game.querySelector("#advice p");
  const marked = ["number", "mine", "safe", "guess", "wrong"].flatMap((mark) => [...game.querySelectorAll(`[data-mark=${mark}]`)].slice(0, 8));
  if (hint) for (const part of [hint, ...marked]) part.scrollIntoView({ block: "nearest" });
});
function resume() {
  options.open = false;
  focusBoard();
}
game.addEventListener("restarted", resume);

form.onsubmit = () => {
  const { ask } = status.dataset;
  form.give_up.value = id.value;
  if (!ask || confirm(ask)) return;
  form.level.value = form.querySelector("[selected]").value;
  return false;
};
// Arrowing through the levels must not start a game at each.
form.level.onchange = () => {
  if (form.level.value == "custom") options.open = true;
  else if (!typing) form.requestSubmit();
};
options.oninput = ({ target }) => {
  if (target.type == "number") form.level.value = "custom";
};
game.addEventListener("pointerdown", ({ target }) => {
  typing = false;
  if (!form.contains(target)) options.open = false;
});

document.getElementById("sizes").onsubmit = ({ target, submitter }) => {
  game.dataset.size = submitter.value;
  for (const button of target.querySelectorAll("button")) button.ariaPressed = button == submitter;
  // These buttons lie below a tall board.
  scrollTo(0, 0);
  resume();
};

game.onkeydown = (event) => {
  typing = true;
  if (event.key == "Escape") resume();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("select,[type=number]")) return;
  game.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`)?.click();
};
