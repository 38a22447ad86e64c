// A room on the game's page: asks for the board again at its news, and counts down a wait.
import { follow } from "./poll.js";

const status = document.getElementById("status");
let waitEnds, waitSeen, focused;

function countDown() {
  const { wait } = status.dataset, count = document.getElementById("count");
  if (wait != waitSeen) waitEnds = performance.now() + Number((waitSeen = wait));
  if (!wait) return;
  const left = waitEnds - performance.now();
  // Without `data-wait`, the board asks the server for itself again.
  if (left <= 0) delete status.dataset.wait;
  else if (count) count.textContent = Math.ceil(left / 1000);
}

// A game in progress is not sent again just because a friend came, went or finished.
const matters = (list) => list.dataset.stage + list.dataset.round + !list.querySelector(".own");

follow((list, next) => {
  if (matters(list) == matters(next)) {
    if (status.dataset.phase == "playing") return;
    // A name that is half typed would be lost, so this news waits.
    if (document.querySelector("#offered-name:focus")) return false;
  }
  focused = document.querySelector("#result :focus");
  status.dispatchEvent(new Event("stale", { bubbles: true }));
});
// That replaces the result card, so the focus goes back to the control with the same words.
addEventListener("drawn", () => {
  if (!focused || focused.isConnected) return;
  for (const control of document.querySelectorAll(`#result ${focused.tagName}`)) {
    if (control.textContent == focused.textContent && !document.querySelector(":focus")) control.focus({ preventScroll: true });
  }
  focused = null;
});
setInterval(countDown, 50);
