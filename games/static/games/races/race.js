// Keeps a live race's lanes up to date, and counts down a wait on the board.
import { speak } from "./spoken.js";

const byId = (id) => document.getElementById(id);
const status = byId("status");
let asking, waitEnds, waitSeen;

// Without `data-wait`, the board asks the server for itself again.
function catchUp() {
  status.dataset.wait = 0;
  setTimeout(() => delete status.dataset.wait);
}

async function poll() {
  const holder = document.querySelector("[data-poll]");
  if (!holder || asking || document.hidden) return;
  const { seen, stage } = byId("race").dataset;
  asking = true;
  try {
    const answer = await fetch(`${holder.dataset.poll}?seen=${seen}`, { signal: AbortSignal.timeout?.(5000) });
    if (answer.status != 200) return;
    const lanes = await answer.text();
    if (holder.isConnected) show(holder, lanes, stage);
  } catch {
    // The next poll tries again.
  } finally {
    asking = false;
  }
}

// Only a lane that has changed is replaced, so that a screen reader keeps its place in the others.
function update(list, next) {
  Object.assign(list.dataset, next.dataset);
  const [before, after] = [[...list.children], [...next.children]];
  after.forEach((lane, n) => {
    if (!before[n]) list.append(lane);
    else if (!before[n].isEqualNode(lane)) before[n].replaceWith(lane);
  });
  before.slice(after.length).forEach((lane) => lane.remove());
}

function show(holder, lanes, stageBefore) {
  const next = new DOMParser().parseFromString(lanes, "text/html").getElementById("race");
  next.querySelector(`[data-seat="${holder.dataset.own}"]`)?.classList.add("own");
  update(byId("race"), next);
  if (byId("race").dataset.stage == stageBefore) return;
  if (status) catchUp();
  else if (stageBefore == "lobby" && holder.dataset.board) location = holder.dataset.board;
  else location.reload();
}

function countDown() {
  const { wait } = status.dataset;
  if (wait != waitSeen) waitEnds = performance.now() + Number((waitSeen = wait));
  if (!Number(wait)) return;
  const left = waitEnds - performance.now();
  if (left <= 0) delete status.dataset.wait;
  else if (byId("count")) byId("count").textContent = Math.ceil(left / 1000);
}

setInterval(poll, 1000);
addEventListener("visibilitychange", poll);
if (status) setInterval(countDown, 50);
setInterval(speak, 100);
