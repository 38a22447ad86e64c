// What the site's ordinary pages do for offline games. register.js loads it.
import { hide, show, showIf, wordsFor } from "./news.js";
import { choiceIn, read, rememberZoom, remove, waitingKeys, write } from "./storage.js";
import { sync } from "./sync.js";

const PATIENCE = 3000; // ms that a move waits before an offline game is offered
const game = document.getElementById("game");
const isOver = () => document.querySelector("#result .result");

function rememberChoice() {
  const before = JSON.stringify(read("choice")), choice = choiceIn(document.getElementById("new-game"));
  write("choice", choice);
  return JSON.stringify(choice) != before;
}

function offerWhileMovesWait() {
  let timer;
  async function offer() {
    // Only a page that the worker keeps can open with no link.
    const kept = await globalThis.caches?.match(wordsFor("meanwhile").querySelector("a").href, { ignoreVary: true }).catch(() => {});
    if (kept && timer) show("meanwhile");
  }
  game.addEventListener("htmx:beforeRequest", () => (timer ??= setTimeout(offer, PATIENCE)));
  game.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (!xhr.status || xhr.status > 500) return;
    clearTimeout(timer);
    timer = null;
    hide("meanwhile");
  });
}

function watchGame() {
  // Only a game in mid-play is taken up again. Otherwise the next one follows the choice made here.
  const begun = read("game")?.begun;
  showIf(begun, "unfinished");
  if (!begun) remove("game");
  rememberChoice();
  rememberZoom(game);
  offerWhileMovesWait();

  let wasOver = isOver();
  game.addEventListener("drawn", () => {
    if (isOver() && !wasOver && !read("install-offered")) sync();
    wasOver = isOver();
  });
  game.addEventListener("restarted", () => {
    for (const name of ["added", "dropped", "unfinished"]) hide(name);
    if (rememberChoice()) sync();
  });
  addEventListener("linked", ({ detail: player }) => {
    if (player?.regular && isOver() && !read("install-offered")) import("./install.js").catch(() => {});
  });
}

if (game) watchGame();

document.getElementById("sign-out")?.addEventListener("submit", (event) => {
  if (waitingKeys().length && !confirm(wordsFor("sign-out").textContent)) event.preventDefault();
});

sync();
