// A room's own page: redraws what its news changes, and follows a friend's board.
import { ask, follow } from "./poll.js";

const byId = (id) => document.getElementById(id);
// A part with a form has a key, so that what is being chosen in it stays.
const keyOf = (part) => part.dataset.part || part.innerHTML;
const isInside = (page) => "inside" in page.getElementById("room-page").dataset;

// The choices for the next round stay as they are while they are open.
function replace(part, next) {
  const choices = part.querySelector("#race-start details[open]"), focused = document.activeElement;
  if (choices) next.querySelector("details")?.replaceWith(choices);
  part.replaceWith(next);
  if (choices?.contains(focused)) focused.focus({ preventScroll: true });
}

follow(async () => {
  const page = await ask(`${location.pathname}?quiet`);
  if (!page) return false;
  if (isInside(page) != isInside(document)) return location.reload();
  for (const part of document.querySelectorAll("[data-part]")) {
    const next = page.getElementById(part.id);
    if (keyOf(next) != keyOf(part)) replace(part, next);
  }
});

async function watch() {
  const board = byId("watched");
  if (!board) return;
  const page = !document.hidden && (await ask(`${location.pathname}?quiet&seen=${board.dataset.seen}`));
  if (page && board.isConnected) {
    const { scrollLeft, scrollTop } = board.querySelector(".pane");
    board.replaceWith(page.getElementById("watched"));
    byId("watched").querySelector(".pane").scrollTo(scrollLeft, scrollTop);
  }
  setTimeout(watch, 500);
}

watch();
