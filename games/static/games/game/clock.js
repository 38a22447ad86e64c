// The clock on the screen. It runs on from the server's last reading, and stands still in a pause.
import { emit } from "../board/squares.js";

const [game, status, clock] = ["game", "status", "clock"].map((id) => document.getElementById(id));
const JUMP = 2000; // ms
let reading, shown, running, before, offset;

function tick() {
  // Unlike the date, this never goes back.
  const now = performance.now(), { dataset } = status;
  const playing = dataset.phase == "playing" && !("paused" in dataset), pausing = "pausing" in game.dataset;
  if (running) shown += now - before;
  if (shown == null || (!pausing && (reading != dataset.ms || !playing))) shown = +(reading = dataset.ms);
  running = playing && !pausing;
  before = now;
  const seconds = Math.floor(shown / 1000);
  if (clock.dataset.seconds != seconds) clock.textContent = clock.dataset.seconds = seconds;

  // But it may stop while the device sleeps. When the date leaps ahead of it, only the server knows the time.
  const leapt = Date.now() - now - offset > JUMP;
  offset = Date.now() - now;
  if (leapt && running) emit(game, "stale");
}

if ("live" in game.dataset) {
  tick();
  setInterval(tick, 200);
  game.addEventListener("drawn", tick);
}
