// Sends a board's moves and buttons: in order, each until it is answered. On a slow link two requests
// of moves may be in flight. The later repeats the earlier's moves, so either may arrive first.
//
// An entry is a `move` such as "o3,4", a button's `url` and `values`, FLAG's new `mode`, or only a
// wish to `catchUp`. Its `tab` and `seq` let the server take it only once, and its `game` keeps it
// off any other board. None of them changes when another page sends it.
const MAX_MOVES = 100;
const SLOW = 250; // ms of round trip. Below it, overlapping would cost the server and gain nothing.

export const fields = (form) => Object.fromEntries(new FormData(form));
// What outlives the page. Any other button can be pressed again at no cost.
const lasts = ({ move, pause }) => move || pause;
const keyOf = ({ tab, seq }) => `move:${tab}:${seq}`;

// Storage may be full or forbidden. Moves then last only as long as the page.
function stored(use) {
  try {
    return use(localStorage);
  } catch {}
}

export class Queue {
  entries = [];
  // Starts with the time, so that the moves which several pages left sort in order.
  #tab = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
  #seq = 0;
  #flying = [];
  #slow = false;
  #failures = 0;
  #refusals = 0;

  // `answered(entry, xhr)` hears of each answer or refusal, with the first entry that it settles.
  constructor(root, board, answered) {
    Object.assign(this, { root, board, answered });
    const on = (name, handler) => root.addEventListener(name, ({ target, detail }) => target == root && handler(detail));
    const requestOf = ({ xhr }) => this.#flying.find((request) => request.xhr == xhr);
    on("htmx:beforeSend", ({ xhr }) => (this.#flying.at(-1).xhr = xhr));
    on("htmx:beforeSwap", (detail) => {
      const request = requestOf(detail);
      // Its moves then go again, and the server sends whatever the page has missed.
      request.ignored = !this.#fits(request);
      if (request.ignored) detail.shouldSwap = false;
    });
    on("htmx:afterRequest", (detail) => {
      // site.js shows a refusal in the form that it came from.
      if ([200, 400].includes(detail.xhr.status)) detail.form = requestOf(detail).batch[0].form;
    });
    // The beacon may never arrive, so its moves stay stored; the server skips what it has had.
    addEventListener("pagehide", () => {
      const first = this.entries.findIndex(({ move }) => move);
      if (this.entries.length) this.#stamp();
      if (first >= 0) navigator.sendBeacon(board.action, new URLSearchParams(this.#values(this.#batch(first))));
    });
  }

  get game() {
    return this.board.game?.value;
  }

  get #playing() {
    return this.root.querySelector("[data-phase=playing]");
  }

  add(entry) {
    // On a shared board, `seen` is how much of the others' play the page had shown at the press.
    this.entries.push(Object.assign(entry, { tab: this.#tab, seq: this.#seq, game: this.game, seen: this.board.dataset.seen }));
    if (lasts(entry) || entry.restarts) this.#seq++;
    this.keep(entry);
    this.#send();
  }

  // A practice board has no game on the server, and nothing to keep.
  keep(entry) {
    const key = entry.mode ? "mode" : lasts(entry) && keyOf(entry);
    if (key && this.board.game) stored((storage) => storage.setItem(key, JSON.stringify({ ...entry, form: null })));
  }

  // The last change of FLAG in this game, if the server may not have heard of it.
  get keptMode() {
    const kept = stored((storage) => JSON.parse(storage.mode));
    // A first game has no id until its first answer.
    return kept && [this.game, ""].includes(kept.game) && kept.mode;
  }

  remove(entries) {
    this.entries = this.entries.filter((entry) => !entries.includes(entry));
    for (const entry of entries.filter(lasts)) stored((storage) => storage.removeItem(keyOf(entry)));
    const hasMode = (some) => some.some(({ mode }) => mode);
    if (this.board.game && hasMode(entries) && !hasMode(this.entries)) stored((storage) => storage.removeItem("mode"));
  }

  // Takes over the moves that other pages left, and catches up if this one may have missed any.
  resume() {
    stored((storage) => {
      this.entries = Object.keys(storage)
        .filter((key) => key.startsWith("move:"))
        .map((key) => ({ ...JSON.parse(storage[key]), catchUp: true }))
        .sort((one, other) => (one.tab == other.tab ? one.seq - other.seq : one.tab < other.tab ? -1 : 1));
      const requested = Date.now() - performance.now();
      if (!this.entries.length && storage.busy >= requested) this.add({ catchUp: true });
    });
    this.#send();
  }

  // Tells later pages when the game was last changing.
  #stamp() {
    if (this.board.game) stored((storage) => (storage.busy = Date.now()));
  }

  // A button by itself, or as many moves as one request can number.
  #batch(start) {
    const [first, ...rest] = this.entries.slice(start, start + MAX_MOVES);
    const batch = [first];
    for (const entry of rest) {
      const last = batch.at(-1);
      const follows = entry.tab == last.tab && entry.game == last.game && entry.seq == last.seq + !!last.move;
      if (first.url || entry.url || !follows) break;
      batch.push(entry);
    }
    return batch;
  }

  #values(batch) {
    const [{ values, tab, seq, game }] = batch;
    const moves = batch.flatMap(({ move }) => move ?? []).join(" ");
    const all = { ...values, ...fields(this.board), tab, seq, moves };
    if (this.board.game) Object.assign(all, { game, shape: this.board.querySelector(".frame").dataset.shape });
    if (batch.some(({ seen }) => seen)) all.seen = batch.flatMap(({ move, seen }) => (move ? seen ?? 0 : [])).join(" ");
    if (batch.some(({ catchUp }) => catchUp)) all.rev = "";
    return all;
  }

  // The `rev` that the request in flight should bring, if `batch` may be sent without waiting for it.
  #revAfter(flying, batch) {
    const { rev, stamps } = this.board;
    // No rev can be foretold where friends move too. Odds and a first uncover are slow work to repeat.
    const plain = rev?.value && !stamps.value && !batch.some(({ url, catchUp, seen }) => url || catchUp || seen);
    if (!this.#slow || !plain || !this.#fits(flying) || !this.#playing) return;
    const moves = batch.filter(({ move }) => move);
    const carried = moves.filter((entry) => flying.batch.includes(entry)).length;
    if (carried && carried < moves.length) return +rev.value + carried;
  }

  // An answer holds only what changed, so one that overlapped fits only the board that it expected.
  // After a loss it may lack the reason.
  #fits({ after, batch }) {
    return !after || (after == this.board.rev.value && batch[0].game == this.game && this.#playing);
  }

  #send() {
    if (!this.entries.length || this.#flying.length > 1) return;
    const [flying] = this.#flying, batch = this.#batch(0);
    const after = flying && this.#revAfter(flying, batch);
    // htmx sends one request at a time for each element that hx-sync names.
    if (!flying || after) this.#fly({ batch, after, sync: flying?.sync == "this" ? "find .board" : "this" });
  }

  async #fly(request) {
    const { root, board } = this, { batch, after, sync } = request, began = performance.now();
    const values = { ...this.#values(batch), ...(after && { after }) };
    this.#flying.push(request);
    root.setAttribute("hx-sync", sync);
    await htmx.ajax("post", batch[0].url ?? board.action, { source: root, target: root, swap: "patch", values }).catch(() => {});
    const { xhr, ignored } = request, { status } = xhr;
    this.#slow = false;
    // A stale token or a crash may pass, but must not block the queue for ever.
    if (!status || status > 500 || ([403, 500].includes(status) && this.#refusals++ < 4)) {
      batch[0].delayed = true;
      await new Promise((wake) => setTimeout(wake, Math.min(100 * 2 ** this.#failures++, 1000)));
    } else if (!ignored) {
      this.#failures = this.#refusals = 0;
      this.#slow = performance.now() - began > SLOW;
      this.remove(batch);
      this.#stamp();
      this.answered(batch[0], xhr);
    }
    this.#flying = this.#flying.filter((each) => each != request);
    this.#send();
  }
}
