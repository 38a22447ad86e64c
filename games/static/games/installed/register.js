// Registers the service worker. Offline games load only once the player has finished a game.
const { dataset } = document.getElementById("offline-news");
const loadOfflineGames = () => import("../offline/online.js").catch(() => {});
let wanted = dataset.finished;

try {
  wanted ||= localStorage["offline:player"];
  localStorage.look = JSON.stringify({ ...document.documentElement.dataset });
} catch {} // storage is denied or full

if (wanted) loadOfflineGames();
else navigator.serviceWorker?.register(dataset.worker).catch(() => {});
addEventListener("drawn", () => document.querySelector("#result .result") && loadOfflineGames());
// The browser's own offer would come at the first visit. install.js makes it later.
addEventListener("beforeinstallprompt", (event) => (window.installOffer = event).preventDefault());
