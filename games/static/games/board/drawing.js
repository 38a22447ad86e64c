// What a board shows: the server's squares, with the waiting moves drawn over them.
import { relabel } from "./labels.js";
import { around, isCovered, lookOf } from "./squares.js";

// While a waiting move is drawn over a square, the server's version of it is kept here.
const truths = new WeakMap();

function copy(from, to) {
  for (const name of to.getAttributeNames()) {
    if (/^(data-|hidden|disabled)/.test(name) && !from.hasAttribute(name)) to.removeAttribute(name);
  }
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) != value) to.setAttribute(name, value);
  }
  // An empty element changes only attributes, unless it is a square.
  if ((from.name || from.firstChild) && to.innerHTML != from.innerHTML) to.innerHTML = from.innerHTML;
}

// One face stands for all the squares that it lists.
function spread(face) {
  const ids = face.dataset.squares.split(" ");
  delete face.dataset.squares;
  for (const id of ids) {
    const old = document.getElementById(id), square = truths.get(old) ?? old;
    copy(face, square);
    relabel(square);
  }
}

// Answers are copied onto the elements in place, so a finger or the focus never loses its square.
function patch(news) {
  if (news.dataset.squares) return spread(news);
  const old = document.getElementById(news.id);
  // A late answer must not undo what the player has chosen in a form since.
  if (!old || old.closest("[data-edited]")) return;
  if (!news.dataset.shape) copy(news, truths.get(old) ?? old);
  else if (news.dataset.shape == old.dataset.shape) news.querySelectorAll("button").forEach(patch);
  else old.replaceWith(news);
}

htmx.defineExtension("patch", {
  handleSwap(style, target, answer) {
    [...answer.children].forEach(patch);
    return true;
  },
});

// The looks that some moves give to squares. `ahead` has the numbers that were sent ahead.
function foresee(board, moves, ahead) {
  const looks = new Map();
  const look = (square) => looks.get(square) ?? lookOf(truths.get(square) ?? square);
  const covered = (square) => isCovered(look(square));
  const known = (square) => ahead.has(square.value);

  function uncover(squares) {
    // A move that may hit a mine may open nothing at all, so all its squares wait.
    if (!squares.every(known)) return squares.forEach((square) => looks.set(square, "sent"));
    const area = new Set(squares);
    for (const square of area) {
      looks.set(square, ahead.get(square.value));
      if (look(square) == "0") around(square).filter(covered).filter(known).forEach((near) => area.add(near));
    }
  }

  for (const move of moves) {
    const kind = move[0];
    const square = board.querySelector(`[value="${move.slice(1)}"]`);
    if (kind == "c") {
      const flags = around(square).filter((near) => look(near) == "flagged");
      if (look(square) == flags.length) uncover(around(square).filter(covered));
    } else if (kind == "o") {
      if (covered(square)) uncover([square]);
    } else if (covered(square) || look(square) == "flagged") {
      looks.set(square, { f: "flagged", u: "covered", q: "question" }[kind]);
    }
  }
  return looks;
}

// A copy of the server's square with another look, as games/markup.py would draw it.
function withLook(truth, look, flag) {
  const face = truth.cloneNode();
  const state = isCovered(look) ? "covered" : look;
  for (const name of ["mark", "note", "question"]) delete face.dataset[name];
  face.dataset.state = state;
  if (look != state) face.dataset[look] = "";
  relabel(face);
  face.append(look == "flagged" ? flag.cloneNode(true) : look == "question" ? "?" : +look || "");
  return face;
}

export class Drawing {
  // Only in this map, so that nothing of it can show before the press.
  #ahead = new Map();
  #drawn = [];

  constructor(board, flag) {
    this.board = board;
    this.flag = flag;
  }

  // Takes runs of numbers along a row, such as "3,4:120 4,4:1".
  learn(text) {
    for (const run of text?.split(" ") ?? []) {
      const [row, col, numbers = ""] = run.split(/[,:]/);
      [...numbers].forEach((number, index) => this.#ahead.set(`${row},${+col + index}`, number));
    }
  }

  forget() {
    this.#ahead.clear();
  }

  // Starts from the server's squares each time, so whatever was foreseen wrongly goes.
  show(moves) {
    const looks = foresee(this.board, moves, this.#ahead);
    for (const square of this.#drawn.filter((square) => !looks.has(square))) {
      copy(truths.get(square), square);
      truths.delete(square);
    }
    for (const [square, look] of looks) {
      const truth = truths.get(square) ?? square.cloneNode(true);
      // These belong to the press and the cursor.
      for (const name of ["class", "style", "tabindex"]) truth.removeAttribute(name);
      truths.set(square, truth);
      copy(look == lookOf(truth) ? truth : withLook(truth, look, this.flag), square);
    }
    this.#drawn = [...looks.keys()];
  }
}
