// Whenever there is a link: learns who the player is, sends finished games, and tops up the boards.
// The last two load only when they have work, which is seldom on the game's own page.
import { news } from "./news.js";
import { read, shelfOf, waitingKeys, write } from "./storage.js";

const HELD = 20; // boards of each level
const TIMEOUT = 8000, RETRY = 2000, RETRY_REFUSED = 30000; // ms
const LEVELS = ["beginner", "intermediate", "expert"];
const urls = news.dataset;
let token, timer, running, again, sending;

// With this header, a refusal comes as one plain sentence.
const ask = (url, options) => fetch(url, { headers: { "HX-Request": true }, signal: AbortSignal.timeout(TIMEOUT), ...options });
const postTo = (url) => (fields) => ask(url, { method: "POST", body: new URLSearchParams({ ...fields, csrfmiddlewaretoken: token }) });

// The player's own level and kind come first. Hard boards are held only for that level.
function shortShelves() {
  const wanted = [read("choice") ?? {}, ...LEVELS.map((level) => ({ level, kind: "no-guess" }))];
  return wanted.filter((choice) => LEVELS.includes(choice.level) && choice.kind != "classic" && !(read(shelfOf(choice))?.length >= HELD));
}

// Returns the milliseconds after which to try again, if there is need.
async function round() {
  const answer = await ask(urls.player).then((got) => got.json()).catch(() => {});
  const saves = answer && write("player", answer.player);
  dispatchEvent(new CustomEvent("linked", { detail: answer?.player }));
  if (!answer) return RETRY;
  token = answer.token;
  navigator.serviceWorker?.register(urls.gamesWorker).catch(() => {});
  if (waitingKeys().length) sending = await import("./sending.js");
  const refused = await sending?.sendGames(postTo(urls.games), sync);
  const short = saves && answer.player.tag && navigator.serviceWorker ? shortShelves() : [];
  if (short.length) await (await import("./stock.js")).topUp(postTo(urls.boards), short, HELD);
  if (refused) return RETRY_REFUSED;
}

export async function sync() {
  if (running) return (again = true);
  clearTimeout(timer);
  running = true;
  const wait = await round().catch(() => RETRY);
  running = false;
  const worthRetrying = wait && (!document.hidden || waitingKeys().length);
  if (again || worthRetrying) timer = setTimeout(sync, again ? 0 : wait);
  again = false;
}

for (const name of ["online", "offline", "visibilitychange"]) addEventListener(name, () => document.hidden || sync());
