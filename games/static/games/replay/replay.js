// Plays a finished run. The server says what each move changed, so there are no rules here.
// Until those changes have come, or if they never do, the controls stay plain links.
import { gettext, pgettext } from "../../clearfield/words.js";

const $ = (id) => document.getElementById(id);
const replay = $("replay");
const stage = replay.querySelector(".stage");
const slider = $("seek").move;
const last = +slider.max;
const squares = [...stage.querySelectorAll("[data-state]")];
const cols = squares[0].parentNode.children.length;
const palette = $("palette").content.querySelectorAll("[data-state]");
const { lang } = document.documentElement;
const numbers = (options) => new Intl.NumberFormat(lang, { numberingSystem: "latn", ...options }).format;
const [points, seconds] = [numbers(), numbers({ minimumFractionDigits: 2, useGrouping: false })];
const jumps = { first: () => 0, previous: () => step - 1, next: () => step + 1, last: () => last };
const keys = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

let log, faces, marked, frame, remembering;
let step = +replay.dataset.move;
let drawn = [];
let waited = 0; // milliseconds of the game since the step that is shown

const within = (move) => Math.max(0, Math.min(move, last));
const addUp = (rises, sum = 0) => rises.map((rise) => (sum += rise));
const pause = (move) => Math.min(log.times[move + 1] - log.times[move], log.longestPause);

// The row and column as drawn: an upright phone turns a wide board on its side.
function describe(move) {
  if (!move) return gettext("Before the first move");
  const at = log.squares[move];
  const place = [Math.floor(at / cols) + 1, (at % cols) + 1];
  const turned = getComputedStyle(squares[0].parentNode).flexDirection == "column";
  const [row, column] = turned ? place.reverse() : place;
  return log.told[log.kinds[move]].replace("%(row)s", row).replace("%(column)s", column);
}

function show(move) {
  const onward = faces && move >= step;
  if (!onward) faces = squares.map(() => "#");
  for (let n = onward ? log.ends[step] : 0; n < log.ends[move]; n++) {
    faces[log.changed[n]] = log.faces[n];
  }
  step = move;
  let flags = 0;
  faces.forEach((face, n) => {
    flags += "F!".includes(face);
    if (drawn[n] == face) return;
    const fresh = palette[log.palette.indexOf((drawn[n] = face))].cloneNode(true);
    squares[n].replaceWith((squares[n] = fresh));
  });

  const told = describe(step);
  marked?.removeAttribute("data-mark");
  if (step) follow((marked = squares[log.squares[step]]));
  $("told").textContent = told;
  $("left").textContent = step == last && replay.matches(".won") ? 0 : replay.dataset.mines - flags;
  $("score").textContent = points(log.scores[step]);
  $("step").textContent = slider.value = step;
  slider.setAttribute("aria-valuetext", gettext("Move %(move)s of %(last)s: %(told)s", { move: step, last, told }));
  $("link").search = `?move=${step}`;
  $("link").textContent = gettext("Copy link to this move");
  for (const [id, target] of Object.entries(jumps)) {
    $(id).search = `?move=${within(target())}`;
    $(id).setAttribute("aria-disabled", within(target()) == step);
  }
  showClock();
}

function showClock() {
  $("clock").textContent = seconds(Math.floor((log.times[step] + waited) / 10) / 100);
}

// Scrolls a board that is larger than its box, but never the page.
function follow(square) {
  square.dataset.mark = "played";
  const box = stage.getBoundingClientRect();
  const { x, y, right, bottom } = square.getBoundingClientRect();
  if (x < box.x || right > box.x + stage.clientWidth) stage.scrollLeft += x - box.x - box.width / 2;
  if (y < box.y || bottom > box.y + stage.clientHeight) stage.scrollTop += y - box.y - box.height / 2;
}

function seek(move) {
  waited = 0;
  show(within(move));
  stop();
}

function stop() {
  frame = cancelAnimationFrame(frame);
  $("play").textContent = pgettext("a replay", "Play");
  $("told").setAttribute("aria-live", "polite");
  // Safari throws when the address changes as fast as a slider does.
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", `?move=${step}`), 300);
}

function play() {
  if (frame) return stop();
  $("play").textContent = pgettext("a replay", "Pause");
  $("told").setAttribute("aria-live", "off");
  if (step == last) show(0);
  let then;
  frame = requestAnimationFrame(function tick(now) {
    // A hidden tab gets no frames, and should not come back to find the game over.
    waited += Math.min(now - (then ?? now), 500) * $("speed").value;
    then = now;
    let move = step;
    while (move < last && waited >= pause(move)) waited -= pause(move++);
    if (move == last) return seek(last);
    if (move > step) show(move);
    else showClock();
    frame = requestAnimationFrame(tick);
  });
}

const modified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

function onClick(id, act) {
  $(id).onclick = (event) => {
    if (modified(event)) return;
    event.preventDefault();
    act();
  };
}

async function copyLink() {
  stop();
  try {
    await navigator.clipboard.writeText($("link").href);
    $("link").textContent = gettext("Link copied");
  } catch {
    $("link").textContent = gettext("Copy the link from the address bar");
  }
}

function onKey(event) {
  if (modified(event) || event.target.matches("input, select")) return;
  const scrolls = event.target == stage && stage.scrollWidth > stage.clientWidth;
  if (event.key in keys && !scrolls) seek(jumps[keys[event.key]]());
  else if (event.key == " " && event.target != $("play")) play();
  else return;
  event.preventDefault();
}

async function start() {
  const answer = await fetch(replay.dataset.changes);
  if (!answer.ok) throw new Error(answer.statusText);
  log = await answer.json();
  for (const column of ["times", "scores", "ends"]) log[column] = addUp(log[column]);
  for (const plain of replay.querySelectorAll("[data-plain]")) plain.remove();
  $("play").hidden = $("speed").hidden = false;
  for (const [id, target] of Object.entries(jumps)) onClick(id, () => seek(target()));
  onClick("play", play);
  onClick("link", copyLink);
  slider.oninput = () => seek(+slider.value);
  replay.onkeydown = onKey;
  addEventListener("resize", () => show(step));
  show(step);
}

start().catch(() => {
  $("alert").textContent = gettext("The replay could not be loaded. Reload the page, or use the arrows to go move by move.");
});
