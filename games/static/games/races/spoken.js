// What a screen reader hears of a room. It has a live region of its own, so that it never replaces
// the words for a move. Percentages change all the time, so they are there to read but never spoken.
import { gettext } from "../../clearfield/words.js";

const find = (selector) => document.querySelector(selector);
const all = (selector) => document.querySelectorAll(selector);
const region = Object.assign(document.createElement("div"), { id: "race-spoken", className: "unseen" });
region.setAttribute("role", "status");
document.body.append(region);

let told, waitBefore;

// Sentences that are true now, each under a key. One is spoken when its key first appears.
function* news(wait) {
  for (const lane of all("#race li:not(.own, [data-gone])")) {
    const name = { name: lane.firstChild.textContent };
    yield [lane.dataset.seat, told && gettext("%(name)s has joined the room.", name)];
    if (lane.dataset.rank == 1) yield ["winner", told && gettext("%(name)s has won the race.", name)];
  }
  if (wait == "countdown") {
    const count = find("#count").textContent;
    yield ["countdown", gettext("Get ready!")];
    yield [`count ${count}`, count];
  }
  // The move that hits a mine speaks for itself, unless the page has been loaded since.
  if (wait == "penalty" && !told) yield ["penalty", find(".waiting").textContent];
  if (!wait && waitBefore) {
    yield ["go", waitBefore == "penalty" ? gettext("You can play on now.") : find("[data-phase=playing]") && gettext("Go!")];
  }
  for (const words of all("[data-say]")) yield [words.dataset.say, told && words.textContent];
}

export function speak() {
  const wait = find("[data-waiting]")?.dataset.waiting, now = new Map(news(wait));
  const fresh = [...now].filter(([key, words]) => words && !told?.has(key));
  if (fresh.length) region.textContent = fresh.map(([, words]) => words).join(" ");
  // Emptied, or a second penalty would end in the same words and so in silence.
  else if (wait && !waitBefore) region.textContent = "";
  [told, waitBefore] = [now, wait];
}
