// An offline game with its log and clock. Its `record` is what is stored, and the rest follows from that.
import { Game, lay } from "./rules.js";

const RESTART_MOVES = 3; // a game that is left after no more than these was only restarted

const newId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
// A move is logged as in games/play/notation.py: "o3,4@840".
const parse = (entry) => [entry[0], ...entry.slice(1).split(/[,@]/).map(Number)];

export class Play {
  constructor(record) {
    this.record = record;
    this.game = new Game(record);
    this.milliseconds = this.banked = 0;
    record.moves.forEach((entry) => this.#make(...parse(entry)));
  }

  // `level` has a name, a size and a worth. `board` is a no-guess one from the server, if any.
  static fresh(level, kind, player, { layout, proof, start } = {}) {
    const play = new Play({ ...level, id: newId(), player, kind, layout, proof, moves: [], questions: [], inherited: 0, pauses: 0 });
    if (start) play.take("o", ...start);
    play.record.begun = false;
    return play;
  }

  // A new game from the position before the mine.
  goBack() {
    const moves = this.record.moves.slice(0, -1), started = Date.now() - this.milliseconds;
    return new Play({ ...this.record, id: newId(), moves, inherited: moves.length, started, begun: true });
  }

  // `kind` is a move's letter. To the rules, a question mark only lifts a flag.
  take(kind, row, col) {
    const { record, game } = this, square = row * record.cols + col;
    if (kind != "c") record.questions = record.questions.filter((each) => each != square || kind == "o");
    if (kind == "q") record.questions.push(square);
    if (kind == "o" && game.phase == "ready") {
      game.layout = record.layout ??= lay(record, row, col);
      record.started = Date.now();
    }
    const entry = `${kind == "q" ? "u" : kind}${row},${col}@${this.#elapsed()}`;
    record.moves.push(entry);
    this.#make(...parse(entry));
    // Whether the player is in mid-play, for pages that do not load the rules.
    record.begun = game.phase == "playing";
  }

  setPaused(wanted) {
    const { record } = this;
    if (wanted == this.paused) return;
    if (wanted) record.pausedAt = this.#elapsed();
    else record.pauses += Math.max(0, this.#elapsed() - record.pausedAt);
    if (!wanted) delete record.pausedAt;
  }

  get paused() {
    return "pausedAt" in this.record;
  }

  // The clock on the screen leaves pauses out. The game's time counts them.
  get clock() {
    const { pausedAt, pauses } = this.record;
    return Math.max(0, (this.game.over ? this.milliseconds : pausedAt ?? this.#elapsed()) - pauses);
  }

  get score() {
    return this.game.score(this.record, this.milliseconds);
  }

  get worthKeeping() {
    const { moves, inherited, begun } = this.record;
    return this.game.over || (begun && moves.length - inherited > RESTART_MOVES);
  }

  // The fields of games/offline/forms.py.
  get report() {
    const { id, player, name, rows, cols, layout, proof = "", moves, inherited, started, pauses } = this.record;
    return { id, player, level: name, rows, cols, layout, proof, moves: moves.join(" "), inherited, started, pauses };
  }

  // It never goes back, even if the device's clock does.
  #elapsed() {
    return this.game.phase == "ready" ? 0 : Math.max(this.milliseconds, Date.now() - this.record.started);
  }

  #make(kind, row, col, milliseconds) {
    const { game } = this, before = game.tenths;
    game.move(kind, row, col);
    this.milliseconds = milliseconds;
    if (game.tenths > before || game.over) this.banked = this.score;
  }
}
