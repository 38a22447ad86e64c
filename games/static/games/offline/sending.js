// Sends finished games. The server keeps a game once however often it comes, so any tab may send any again.
import { hide, news, show, showIf } from "./news.js";
import { read, remove, waitingKeys, write } from "./storage.js";

let added = 0;

// A game that was played before the browser had a player belongs to whoever comes.
const isOthers = (key) => ![undefined, "", read("player")?.tag].includes(read(key)?.player);

function askAboutOthers(sendAgain) {
  const others = waitingKeys().filter(isOthers), question = showIf(others.length, "others", others.length);
  if (!question) return;
  question.onclick = ({ target: { dataset: { answer } } }) => {
    if (!answer) return;
    // Another tab may have been answered first.
    for (const key of others.filter(isOthers)) {
      if (answer == "add") write(key, { ...read(key), player: read("player").tag });
      else remove(key);
    }
    hide("others");
    sendAgain();
  };
}

// My games was drawn before they came. A reload would wipe a message, or a name that is being typed.
function refreshList() {
  const undisturbed = !news.querySelector("[data-news=dropped]") && !document.activeElement.matches("input");
  if (news.closest("[data-lists-games]") && undisturbed) location.reload();
}

// The question about another player's games says enough.
export function showWaiting() {
  const count = waitingKeys().length;
  showIf(count && !news.querySelector("[data-news=others]"), "waiting", count);
}

// Says whether the server has put off any of this player's games.
export const sendGames = (post, sendAgain) => sendEach(post, sendAgain).finally(showWaiting);

async function sendEach(post, sendAgain) {
  const before = added;
  let refused = false;
  askAboutOthers(sendAgain);
  for (const key of waitingKeys().filter((key) => !isOthers(key))) {
    if (!waitingKeys().includes(key)) continue; // another tab has sent it
    const answer = await post(read(key));
    const reason = answer.headers.get("Content-Type")?.startsWith("text/plain") ? await answer.text() : "";
    if (showIf(answer.status == 429 && reason, "limited", reason)) return true;
    if ([413, 422].includes(answer.status)) {
      show("dropped", reason);
    } else if (answer.ok && (await answer.json()).run) {
      show("added", ++added);
    } else {
      refused = true;
      continue;
    }
    remove(key);
  }
  if (added > before) refreshList();
  return refused;
}
