// Runs the game on the offline page, in place of board/moves.js: here the moves go to rules.js.
import { movesFor } from "../board/gestures.js";
import { emit, placeOf, supported } from "../board/squares.js";
import { say, sayMove } from "../board/voice.js";
import { gettext } from "../../clearfield/words.js";
import "./link.js";
import { hide, showIf, show } from "./news.js";
import { Play } from "./play.js";
import { showWaiting } from "./sending.js";
import { applySettings, applyZoom, draw, levels, words } from "./showing.js";
import { choiceIn, kindOf, read, rememberZoom, shelfOf, write } from "./storage.js";
import { sync } from "./sync.js";

const [root, form] = ["game", "new-game"].map((id) => document.getElementById(id));
let play;

function redraw() {
  draw(play);
  emit(root, "drawn");
}

function save() {
  showIf(!write("game", play.record), "unsaved");
  redraw();
}

function send() {
  if (!play.worthKeeping) return;
  if (!write(`waiting:${play.record.id}`, play.report)) show("unsaved");
  showWaiting();
  sync();
}

// Nothing for a Custom size that is not allowed.
function levelOf({ level, ...size }) {
  if (level != "custom") return levels[level];
  const [rows, cols, mines] = [size.rows, size.cols, size.mines].map(Number);
  const { min, max } = form.rows.dataset;
  const fits = [rows, cols].every((side) => side >= min && side <= max) && mines >= 1 && mines <= rows * cols - 9;
  return fits && { name: level, rows, cols, mines, multiplier: 1, par: rows * cols - mines };
}

// Nothing where the choice needs a board from the server, and none is left.
function deal(choice) {
  const level = levelOf(choice) || levels.beginner, player = read("player")?.tag ?? "";
  if (choice.kind == "classic") return Play.fresh(level, "classic", player);
  const [board, ...rest] = read(shelfOf(choice)) ?? [];
  if (!board) return void show(choice.level == "custom" ? "no-custom" : "ran-out");
  write(shelfOf(choice), rest);
  return Play.fresh(level, kindOf(choice), player, board);
}

function start(next) {
  if (play && !play.game.over) send();
  play = next;
  play.record.flagging = root.dataset.tap == "flag";
  save();
  emit(root, "restarted");
}

function newGame() {
  for (const name of ["ran-out", "no-custom", "added", "dropped"]) hide(name);
  const choice = choiceIn(form), next = deal(choice);
  write("choice", choice);
  if (!next) return root.querySelector("[data-classic]").scrollIntoView({ block: "nearest" });
  start(next);
  const { rows, cols, mines } = play.record;
  say(gettext(words.begun, { rows, columns: cols, mines }));
}

function onGesture({ target: square, detail: gesture }) {
  if (play.game.over || play.paused) return;
  const moves = movesFor(root, square, gesture), before = play.game.uncovered.size;
  if (!moves.length) return;
  for (const [kind, each] of moves) play.take(kind, ...placeOf(each));
  // The finished game is stored first, so that closing the page in between cannot lose it.
  if (play.game.over) send();
  save();
  if (play.game.over) say([words[play.game.phase], gettext("Score: %(score)s.", play), words.again].join(" "));
  else sayMove(square, play.game.uncovered.size - before);
}

function onSubmit(event) {
  const { target, submitter } = event;
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (target == form) return newGame();
  if (submitter?.id == "go-back") return start(play.goBack());
  if (submitter?.id == "flag-mode") play.record.flagging = !play.record.flagging;
  if (submitter?.name == "pause") play.setPaused(submitter.value == "on");
  save();
  if (submitter?.name == "pause" && play.paused) say(words.paused);
}

function fillForm(choice) {
  for (const [name, value] of Object.entries(choice)) form[name].value = value;
  for (const option of form.level) option.defaultSelected = option.selected;
}

// The stored game, unless there is none or it is damaged.
function storedPlay() {
  try {
    return new Play(read("game"));
  } catch {}
}

function open() {
  applySettings(read("player") ?? {});
  applyZoom(read("zoom") ?? "medium");
  rememberZoom(root);
  fillForm(read("choice") ?? {});
  play = storedPlay();
  if (!play) return start(deal(choiceIn(form)) ?? deal({ ...choiceIn(form), kind: "classic" }));
  fillForm({ level: play.record.name });
  // A board that was dealt and never touched starts its clock now.
  if (!play.record.begun && !play.game.over) play.record.started = Date.now();
  save();
}

if (supported) {
  open();
  root.dataset.live = "";
  root.addEventListener("gesture", onGesture);
  root.addEventListener("submit", onSubmit);
  root.addEventListener("stale", redraw);
  root.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-classic]")) return;
    form.kind.value = "classic";
    form.requestSubmit();
  });
  addEventListener("linked", ({ detail: player }) => player && applySettings(player));
  // sound.js is always loaded here, so a player who wants no sound must not reach it.
  addEventListener("effect", (event) => root.dataset.sound == 1 || event.stopImmediatePropagation(), true);

  // All tabs play the one offline game.
  function follow() {
    play = storedPlay() ?? play;
    redraw();
  }
  addEventListener("storage", ({ key }) => (key == "offline:game" ? follow() : showWaiting()));
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
  showWaiting();
  sync();
}
