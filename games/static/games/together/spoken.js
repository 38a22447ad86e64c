// What a screen reader hears of friends: who joins, leaves, points or hits a mine, and no other move.
// It has a live region of its own, and waits until the player's own move has been spoken.
import { gettext } from "../../clearfield/words.js";

const AFTER_OWN = 1500; // ms of quiet after the player's own key or press
const BETWEEN = 3000; // ms between two pieces of news; of several, only the last is spoken

const region = Object.assign(document.createElement("div"), { id: "team-spoken", className: "unseen" });
region.setAttribute("role", "status");
const namesNow = () => new Map([...document.querySelectorAll("#team li")].map((item) => [item.dataset.seat, item.querySelector("bdi").textContent]));
let names, waiting, quietUntil = 0;

function gather() {
  const news = document.getElementById("team-news"), before = names;
  if (!news) return;
  names = namesNow();
  waiting = news.dataset.words ?? waiting;
  delete news.dataset.words;
  for (const [seat, name] of before) if (!names.has(seat)) waiting = gettext("%(name)s has left this board.", { name });
  for (const [seat, name] of names) if (!before.has(seat)) waiting = gettext("%(name)s has joined this board.", { name });
}

function speak() {
  if (!waiting || performance.now() < quietUntil) return;
  // A screen reader speaks only of a change, so the same news again differs by an unspoken space.
  region.textContent = region.textContent == waiting ? `${waiting}\xa0` : waiting;
  waiting = "";
  quietUntil = performance.now() + BETWEEN;
}

export function listen(game) {
  document.body.append(region);
  names = namesNow();
  game.addEventListener("drawn", gather);
  for (const name of ["gesture", "keydown"]) {
    game.addEventListener(name, () => (quietUntil = Math.max(quietUntil, performance.now() + AFTER_OWN)));
  }
  setInterval(speak, 200);
}
