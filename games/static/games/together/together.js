// A board that friends play at once: asks for their moves, and draws them as any answer is drawn.
import { emit, squareAt } from "../board/squares.js";

const EVERY = 300; // ms from hearing of the board to asking again
const TEAM_EVERY = 2000; // ms between checks of who is playing
const AFTER_OWN = 1500; // ms after the player's own move in which no news is spoken
const BETWEEN = 3000; // ms between two pieces of news; of several, only the last is spoken

const byId = (id) => document.getElementById(id);
const [game, board] = ["game", "board"].map(byId);
const position = () => `${board.game.value} ${board.rev.value}`;
const isFlagged = (square) => square.dataset.state == "flagged";
let press; // its square, whether that had a flag, and the board's `rev`, all as it began
let timer, asking, teamChecked = 0, quietUntil = 0;

function askSoon() {
  clearTimeout(timer);
  timer = setTimeout(poll, EVERY);
}

async function poll() {
  const address = byId("together")?.dataset.news;
  if (!address || byId("status").dataset.phase == "won" || document.hidden || asking) return;
  // After a refusal the page does not know what it has, and must ask for every square.
  if (!board.rev.value) return emit(game, "stale");
  const asked = position(), query = new URLSearchParams({ game: board.game.value, rev: board.rev.value });
  if (performance.now() - teamChecked > TEAM_EVERY) {
    teamChecked = performance.now();
    query.set("team", byId("team").dataset.seen);
  }
  asking = true;
  try {
    const answer = await fetch(`${address}?${query}`, { headers: { "HX-Request": true }, signal: AbortSignal.timeout(5000) });
    const html = await answer.text();
    // The answer to one of this player's own moves came first, and holds the same news.
    if (asked != position()) return;
    if (answer.status == 205 && !("restarting" in game.dataset)) location.reload();
    if (answer.status != 200) return;
    htmx.swap(game, html, { swapStyle: "patch" }, { contextElement: game });
    emit(game, "news", answer.headers.get("X-Ahead"));
  } catch {
    // The next poll tries again.
  } finally {
    asking = false;
    askSoon();
  }
}

// Each name leads to that player's mark, and shows when they point, since the mark may be out of view.
function followMarks() {
  for (const item of byId("team")?.children ?? []) {
    const square = board.querySelector(`[data-by="${item.dataset.by}"]`);
    if (square) item.firstElementChild.dataset.goTo = square.value;
    if (square?.dataset.points) item.dataset.points = square.dataset.points;
    else delete item.dataset.points;
  }
}

// A screen reader hears when a friend points or hits a mine. The room's script speaks a new `data-say`.
function tell() {
  const news = byId("team-news"), now = performance.now();
  if (!news?.dataset.words || now < quietUntil) return;
  news.textContent = news.dataset.words;
  delete news.dataset.words;
  news.dataset.say = quietUntil = now + BETWEEN;
}

function notePress({ target }) {
  const square = squareAt(target);
  press = square && { square, flagged: isFlagged(square), rev: board.rev.value };
}

// A press means what its player saw as it began. The server drops a chord on flags newer than that.
function checkPress(event) {
  if (!byId("together")) return delete board.dataset.seen;
  const { target: square, detail: gesture } = event;
  quietUntil = performance.now() + AFTER_OWN;
  board.dataset.seen = press?.rev || board.rev.value || 0;
  // A friend has flagged or unflagged the square under the finger.
  if (press?.square == square && press.flagged != isFlagged(square)) {
    event.stopPropagation();
  } else if (gesture == "tap" && game.dataset.chord == "0" && square.dataset.state > 0) {
    // This player's taps do not chord, so nothing else would be sent.
    const body = new FormData(board);
    body.set("square", square.value);
    fetch(board.action, { method: "POST", body, redirect: "manual" }).catch(() => {});
  }
}

if ("live" in game.dataset) {
  // On the document, so that each comes before the board's own listeners.
  document.addEventListener("gesture", checkPress, true);
  addEventListener("pointerdown", notePress, true);
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (press = null));
  game.addEventListener("click", (event) => event.target.closest("#team a") && event.preventDefault());
  game.addEventListener("drawn", followMarks);
  game.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && askSoon());
  addEventListener("visibilitychange", poll);
  followMarks();
  setInterval(tell, 200);
  askSoon();
}
