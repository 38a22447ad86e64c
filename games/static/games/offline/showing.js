// Draws an offline game into the game's own markup, as games/markup.py and status.py would.
import { gettext, ngettext } from "../../clearfield/words.js";
import { relabel } from "../board/labels.js";
import { lookOf } from "../board/squares.js";

const byId = (id) => document.getElementById(id);
const [game, status] = ["game", "status"].map(byId);
const twoDigits = (number) => String(number).padStart(2, "0");
const MARKED = ["flagged", "mine", "exploded", "wrong-flag"];

export const { levels, words } = JSON.parse(byId("offline-data").textContent);
export const pointsOf = ({ score }) => ngettext("<b>%(count)s</b> point", "<b>%(count)s</b> points", score);

// Squares are replaced only when the board changes shape, so a finger or the focus keeps its place.
function shape({ rows, cols }) {
  const frame = game.querySelector(".frame"), grid = document.createElement("div");
  if (frame.dataset.shape == `${rows}x${cols}`) return;
  const each = (count, html) => Array.from({ length: count }, (_, index) => html(index)).join("");
  const row = (r) => each(cols, (c) => `<button id="s${r}-${c}" name="square" value="${r},${c}"></button>`);
  grid.innerHTML = each(rows, (r) => `<div>${row(r)}</div>`);
  grid.className = "grid";
  grid.dataset.n = twoDigits(rows);
  Object.assign(frame.dataset, { shape: `${rows}x${cols}`, n: twoDigits(cols) });
  frame.classList.toggle("wide", cols > Math.max(rows, 9));
  frame.setAttribute("role", "group");
  frame.setAttribute("aria-label", gettext(words.board, { rows, columns: cols }));
  frame.querySelector(".grid").replaceWith(grid);
}

function drawSquares(play) {
  const questions = new Set(play.game.over || play.paused ? [] : play.record.questions);
  game.querySelectorAll(".grid button").forEach((square, index) => {
    const state = play.paused ? "covered" : play.game.state(index);
    const look = state == "covered" && questions.has(index) ? "question" : state;
    if (lookOf(square) == look) return;
    square.dataset.state = state;
    square.toggleAttribute("data-question", look == "question");
    square.innerHTML = MARKED.includes(state) ? `<svg><use href="#mark-${state}"/></svg>` : look == "question" ? "?" : +state || "";
    // labels.js does the numbers by itself, once their neighbours are drawn.
    if (!(state > 0)) relabel(square);
  });
}

function drawStatus({ game: { phase, flags, uncovered, safe, tenths }, record, score, banked, clock, paused }) {
  const minesLeft = phase == "won" ? 0 : record.mines - flags.size;
  Object.assign(status.dataset, { phase, score, banked, ms: clock, minesLeft });
  status.toggleAttribute("data-paused", paused);
  if (record.begun && uncovered.size * 10 > safe * 3) status.dataset.ask = words.ask;
  else delete status.dataset.ask;
  byId("left").dataset.mines = record.mines;
  byId("left").textContent = minesLeft;
  byId("score").textContent = score;
  [...byId("marks").children].forEach((mark, index) => mark.classList.toggle("full", index < tenths));
}

function drawResult(play) {
  const { phase, over } = play.game, result = byId("result");
  byId("pause").hidden = over;
  if (!over) return result.replaceChildren();
  if (result.firstElementChild && byId("game-id").value == play.record.id) return;
  result.replaceChildren(byId(`offline-${phase}`).content.cloneNode(true));
  result.querySelector(".points").innerHTML = pointsOf(play);
  const figures = { minimumFractionDigits: 2, useGrouping: false, numberingSystem: "latn" };
  const seconds = (Math.floor(play.milliseconds / 10) / 100).toLocaleString(document.documentElement.lang, figures);
  result.querySelector("h2 b span")?.append(seconds);
}

export function draw(play) {
  const { record } = play;
  shape(record);
  drawSquares(play);
  drawStatus(play);
  drawResult(play);
  byId("game-id").value = record.id;
  byId("dealt").dataset.kind = record.kind;
  byId("flag-mode").ariaPressed = !!record.flagging;
}

// The settings that the server would have written into the page.
export function applySettings({ look, settings, pixels }) {
  Object.assign(document.documentElement.dataset, look);
  Object.assign(game.dataset, settings);
  const arena = game.querySelector(".arena");
  if (pixels) game.dataset.pixels = arena.dataset.n = pixels;
  else delete game.dataset.pixels;
}

export function applyZoom(size) {
  game.dataset.size = size;
  if (+size) game.dataset.n = size;
  byId("zoom").ariaPressed = size == "large" || !!+size;
}
