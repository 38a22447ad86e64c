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

function confetti() {
  const sheet = document.createElement("div"), { x, y, width, height } = game.querySelector(".pane").getBoundingClientRect();
  sheet.className = "confetti";
  sheet.innerHTML = "<i></i>".repeat(48);
  game.append(sheet);
  const at = (across, down) => `${x + width * across}px ${y + height * down}px`;
  for (const bit of sheet.children) {
    const side = Math.random() - 0.5, top = Math.random() * 0.6 - 0.15;
    animate(bit, [
      { translate: at(0.5, 0.8), opacity: 1, easing: "ease-out" },
      { translate: at(0.5 + side, top), opacity: 1, offset: 0.3, easing: "ease-in" },
      { translate: at(0.5 + side * 1.3, top + 0.7), rotate: `${side * 4}turn` },
    ], 1300 + Math.random() * 700);
  }
  setTimeout(() => sheet.remove(), 2000);
}

const ENDINGS = {
  won() {
    ripple(all("[data-state=covered], [data-state=flagged]"), { backgroundSize: "0%" }, 400, 45);
    confetti();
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
