// The game's character. Each effect plays over a board that is already drawn, so no move waits for one.
import { calm, marked, reveal, showText } from "./view.js";

const game = document.getElementById("game"), status = document.getElementById("status");
const all = (selector) => game.querySelectorAll(selector);
// sound.js, which is loaded only for a player who wants it, listens for these.
const announce = (detail) => game.dispatchEvent(new CustomEvent("effect", { detail }));
const animate = (element, frames, options) => calm.matches || element?.animate(frames, options);
const buzz = (pattern) => game.dataset.vibrate == 1 && navigator.vibrate?.(pattern);
let phase = status.dataset.phase, origin;

// Takes each square from `look` to its own, later the further it lies from the last press.
function ripple(squares, look, duration, step, part = (square) => square) {
  const place = (square) => square.value.split(",");
  const timed = [...squares].map((square) => {
    const [row, col] = place(square), [fromRow, fromCol] = place(origin ?? squares[0]);
    return { square, delay: step * Math.min(Math.hypot(row - fromRow, col - fromCol), 20) };
  });
  // Hundreds of animations would stall a phone, so the nearest squares of a large area have none.
  for (const { square, delay } of timed.sort((a, b) => a.delay - b.delay).slice(-100)) {
    animate(part(square), { ...look, offset: 0 }, { duration, delay, easing: "ease-out", fill: "backwards" });
  }
}

const ENDINGS = {
  won() {
    ripple(all("[data-state=covered], [data-state=flagged]"), { backgroundSize: "0%" }, 400, 45);
    if (!calm.matches) import("./confetti.js").then(({ confetti }) => confetti(game), () => {});
    buzz([30, 60, 30]);
  },
  lost() {
    ripple(all("[data-state=mine]"), { scale: 0 }, 200, 45, (square) => square.firstChild);
    animate(game.querySelector(".frame"), { translate: ["0", "-6px 2px", "5px -2px", "-3px 1px", "2px", "0"] }, 320);
    buzz(180);
    reveal(marked());
  },
};

function watch(changes) {
  const opened = [], before = phase;
  phase = status.dataset.phase;
  for (const { target, oldValue } of changes) {
    const { state } = target.dataset;
    if (state < 9 && !(oldValue < 9)) opened.push(target);
    if (state == "flagged" && oldValue == "covered" && changes.length < 9) {
      animate(target.firstChild, { scale: [1.9, 1] }, 140);
      announce("flag");
    }
  }
  if (opened.length) {
    ripple(opened, { backgroundColor: "var(--turf)" }, 130, 22);
    announce(opened.length > 8 ? "flood" : "open");
    if (before == "ready") reveal(origin?.isConnected ? [origin, ...opened] : opened);
  }
  if (phase != before && ENDINGS[phase]) {
    ENDINGS[phase]();
    announce(phase);
    showText();
  }
}

game.addEventListener("gesture", ({ target }) => (origin = target), true);
new MutationObserver(watch).observe(game, { subtree: true, attributeFilter: ["data-state", "data-phase"], attributeOldValue: true });
