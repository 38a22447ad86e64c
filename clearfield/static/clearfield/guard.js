// A control that has just appeared or moved under a finger ignores that finger's next press for a
// moment, so that a double tap does one thing. Squares and the keyboard are never held up.
const CONTROLS = "a, button, summary, label, input";
const EXEMPT = "[name=square], [data-unguarded]";
const AFTER_PRESS = 700, AFTER_ANSWER = 400, LONGEST_WAIT = 8000; // milliseconds
const NEAR = 32; // pixels
let earlier, latest;

// What a control does. It is the same for a copy that an answer has put in its place.
function meaning(target) {
  const control = target.closest?.(CONTROLS);
  if (!control) return "";
  const named = ["id", "href", "name", "formaction"].map((name) => control.getAttribute(name)).join("");
  return control.tagName + (named || control.textContent.trim()) + (control.form?.getAttribute("action") ?? "");
}

function cameUnder(press, control, event) {
  const left = press.until - Date.now(), box = control.getBoundingClientRect();
  return left > 0 && left <= AFTER_PRESS
    && Math.hypot(event.clientX - press.x, event.clientY - press.y) < NEAR
    && press.x >= box.left && press.x <= box.right && press.y >= box.top && press.y <= box.bottom
    && meaning(control) != press.meaning;
}

// On a slow link the page changes long after the press, and the moment starts then.
function answered() {
  if (!latest?.waiting || Math.abs(Date.now() - latest.until) > LONGEST_WAIT) return;
  latest.waiting = false;
  latest.until = Math.max(latest.until, Date.now() + AFTER_ANSWER);
}

addEventListener("pointerdown", ({ target, pointerType, clientX: x, clientY: y }) => {
  // With a mouse, a speed player goes straight from the board to the next game.
  const fromBoard = pointerType == "mouse" && target.closest?.(EXEMPT);
  earlier = latest;
  latest = fromBoard ? null : { x, y, meaning: meaning(target), until: 0, waiting: true };
}, true);

addEventListener("pointerup", () => latest && (latest.until = Date.now() + AFTER_PRESS), true);

addEventListener("click", (event) => {
  const control = event.target.closest?.(CONTROLS);
  // A click from the keyboard or from script has no count.
  if (!event.detail || !earlier || !control || control.closest(EXEMPT)) return;
  if (!cameUnder(earlier, control, event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  latest = earlier;
}, true);

addEventListener("htmx:afterRequest", ({ detail }) => detail.requestConfig?.verb != "get" && answered());

// The press that led to this page was made on the one before.
addEventListener("pagehide", () => {
  try {
    if (latest) sessionStorage.press = JSON.stringify(latest);
  } catch {} // storage is denied
});
try {
  latest = JSON.parse(sessionStorage.getItem("press"));
  sessionStorage.removeItem("press");
  answered();
} catch {}
