// Keeps the list of a room's people up to date, and goes to the board when a round wants it.
import { speak } from "./spoken.js";

const byId = (id) => document.getElementById(id);
const { title } = document;
let asking, ticks = 0;

// An answer's document, or nothing if there is no news. A later poll makes up for a failure.
export async function ask(address) {
  try {
    const answer = await fetch(address, { signal: AbortSignal.timeout?.(5000) });
    if (answer.status == 200) return new DOMParser().parseFromString(await answer.text(), "text/html");
  } catch {}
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

// `changed` is given the old and the new list when more than a percentage has changed. If it
// answers false, it is asked again.
export function follow(changed) {
  async function poll() {
    const room = byId("room"), list = byId("race");
    if (!room || asking || ticks++ % (room.dataset.every ?? 1)) return;
    // A tab that is out of sight hears the news, but is no sign of life.
    const quiet = document.hidden ? "&quiet" : "";
    asking = true;
    const next = (await ask(`${room.dataset.poll}?seen=${list.dataset.seen}${quiet}`))?.getElementById("race");
    if (next && list.isConnected) {
      next.querySelector(`[data-seat="${room.dataset.own}"]`)?.classList.add("own");
      if (next.dataset.turn == list.dataset.turn || (await changed(list, next)) != false) update(list, next);
    }
    asking = false;
    show();
  }

  function show() {
    const cue = byId("race")?.dataset.cue, go = document.querySelector("[data-go]");
    const wanted = cue ? `${cue} · ${title}` : title;
    if (document.title != wanted) document.title = wanted;
    speak();
    if (!go || document.hidden) return;
    delete go.dataset.go;
    location = go.href;
  }

  setInterval(poll, 1000);
  setInterval(show, 100);
}
