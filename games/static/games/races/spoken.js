// What a screen reader hears of a race. It has a live region of its own, so that it never replaces
// the words for a move. Percentages change all the time, so they are there to read but never spoken.
import { gettext } from "../../clearfield/words.js";

const find = (selector) => document.querySelector(selector);
const nameIn = (lane) => ({ name: lane.querySelector("bdi").textContent });
const region = Object.assign(document.createElement("div"), { id: "race-spoken", className: "unseen" });
region.setAttribute("role", "status");
document.body.append(region);

let told, waitBefore;

// Sentences that are true now, each under a key. One is spoken when its key first appears.
function* news(stage, wait) {
  if (stage == "lobby") {
    for (const lane of document.querySelectorAll("#race li:not(.own)")) {
      yield [`seat ${lane.dataset.seat}`, told && gettext("%(name)s has joined the race.", nameIn(lane))];
    }
  }
  if (wait == "countdown") {
    const count = find("#count").textContent;
    yield ["countdown", gettext("Get ready!")];
    yield [`count ${count}`, count];
  }
  // The move that hits a mine speaks for itself, unless the page has been loaded since.
  if (wait == "penalty" && !told) yield ["penalty", find(".waiting").textContent];
  if (!wait && waitBefore) {
    yield ["go", waitBefore == "penalty" ? gettext("You can play on now.") : stage == "racing" && gettext("Go!")];
  }
  const result = find("#race-result b"), winner = find('#race [data-rank="1"]:not(.own)');
  if (winner) yield ["winner", told && gettext("%(name)s has won the race.", nameIn(winner))];
  if (result) yield ["result", result.textContent];
  if (stage == "over") yield ["over", told && gettext("The race is over.")];
}

export function speak() {
  const stage = find("#race")?.dataset.stage, wait = find("[data-waiting]")?.dataset.waiting;
  const now = new Map(stage ? news(stage, wait) : []);
  const fresh = [...now].filter(([key, words]) => words && !told?.has(key));
  if (fresh.length) region.textContent = fresh.map(([, words]) => words).join(" ");
  // Emptied, or a second penalty would end in the same words and so in silence.
  else if (wait && !waitBefore) region.textContent = "";
  [told, waitBefore] = [now, wait];
}
