// The rules, for offline games alone. A test holds them to games/engine, move for move.
// A square is its index in reading order, and a layout has `*` for each mine and `.` for the rest.

function around(square, rows, cols) {
  const row = Math.floor(square / cols), col = square % cols;
  const near = (middle, size) => [middle - 1, middle, middle + 1].filter((index) => index >= 0 && index < size);
  return near(row, rows).flatMap((r) => near(col, cols).map((c) => r * cols + c));
}

// A uniform layout that leaves the first square and its neighbours clear.
export function lay({ rows, cols, mines }, row, col) {
  const layout = Array(rows * cols).fill("."), clear = around(row * cols + col, rows, cols);
  const free = [...layout.keys()].filter((square) => !clear.includes(square));
  for (let laid = 0; laid < mines; laid++) layout[free.splice(Math.floor(Math.random() * free.length), 1)] = "*";
  return layout.join("");
}

export class Game {
  uncovered = new Set();
  flags = new Set();
  hit = null;

  // The layout may be set later, but before the first uncover.
  constructor({ rows, cols, mines, layout }) {
    Object.assign(this, { rows, cols, layout, safe: rows * cols - mines });
  }

  get phase() {
    if (this.hit != null) return "lost";
    if (!this.uncovered.size) return "ready";
    return this.uncovered.size == this.safe ? "won" : "playing";
  }

  get over() {
    return ["won", "lost"].includes(this.phase);
  }

  // `kind` is the first letter of open, flag, unflag or chord.
  move(kind, row, col) {
    const square = row * this.cols + col;
    if (this.over) return;
    if (kind == "o") this.#uncover([square]);
    if (kind == "f" && !this.uncovered.has(square)) this.flags.add(square);
    if (kind == "u") this.flags.delete(square);
    if (kind == "c" && this.uncovered.has(square)) {
      const near = this.#around(square), flagged = near.filter((each) => this.flags.has(each));
      if (flagged.length == this.#number(square)) this.#uncover(near);
    }
  }

  // A square's data-state.
  state(square) {
    const lost = this.phase == "lost";
    if (this.uncovered.has(square)) return String(this.#number(square));
    if (this.flags.has(square)) return lost && !this.#isMine(square) ? "wrong-flag" : "flagged";
    if (lost && this.#isMine(square)) return square == this.hit ? "exploded" : "mine";
    return "covered";
  }

  // `par` is in seconds.
  score({ multiplier, par }, milliseconds) {
    const squares = 10 * multiplier * this.uncovered.size, half = squares / 2;
    if (this.phase != "won") return squares;
    return squares + half + Math.floor((half * par * 1000) / (par * 1000 + milliseconds));
  }

  get tenths() {
    return Math.floor((this.uncovered.size * 10) / this.safe);
  }

  #around(square) {
    return around(square, this.rows, this.cols);
  }

  #isMine(square) {
    return this.layout[square] == "*";
  }

  #number(square) {
    return this.#around(square).filter((near) => this.#isMine(near)).length;
  }

  #uncover(squares) {
    const isFree = (square) => !this.uncovered.has(square) && !this.flags.has(square);
    const area = new Set(squares.filter(isFree));
    this.hit = [...area].find((square) => this.#isMine(square)) ?? null;
    // A losing move uncovers nothing.
    if (this.hit != null) return;
    for (const square of area) {
      this.uncovered.add(square);
      if (!this.#number(square)) this.#around(square).filter(isFree).forEach((near) => area.add(near));
    }
  }
}
