// Tells the offline page's player whether there is a link. It never leaves the page by itself.
import { showIf, wordsFor } from "./news.js";
import { sync } from "./sync.js";

const CHECK = 10000; // ms between looks at a link that is up
const toast = document.getElementById("alert");
let linked, wanted;

addEventListener("linked", ({ detail: player }) => {
  linked = !!player;
  document.getElementById("unlinked").hidden = linked;
  const back = showIf(linked, "linked")?.querySelector("a");
  // The worker shows this page in place of any other that it could not fetch.
  if (back && location.pathname != back.dataset.own) back.href = location.pathname.replace(/^\/+/, "/") + location.search;
  if (linked) toast.textContent = "";
  if (linked) wanted?.();
  wanted = null;
});
setInterval(() => linked && !document.hidden && sync(), CHECK);

// With no link, any other page would only be this one again.
function needsLink(event, go) {
  if (linked) return;
  event.preventDefault();
  toast.textContent = wordsFor("needs-link").textContent;
  wanted = go;
  sync();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link) needsLink(event, () => link.click());
});
document.getElementById("language").addEventListener("submit", (event) => needsLink(event, () => event.target.submit()));
addEventListener("gesture", () => (toast.textContent = ""));
