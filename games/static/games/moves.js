// Sends gestures as moves: one request at a time, in order, each again until it is answered.
const byId = (id) => document.getElementById(id);
const fields = (...source) => Object.fromEntries(new FormData(...source));

// Answers are copied onto the elements in place, so a finger or the focus never loses its square.
function patch(news) {
  const old = byId(news.id);
  if (!old) return;
  if (news.dataset.shape) {
    if (news.dataset.shape != old.dataset.shape) return old.replaceWith(news);
    return news.querySelectorAll("button").forEach(patch);
  }
  for (const name of ["mark", "ask", "sent"]) delete old.dataset[name];
  for (const { name, value } of news.attributes) if (old.getAttribute(name) != value) old.setAttribute(name, value);
  if ((news.name || news.firstChild) && old.innerHTML != news.innerHTML) old.innerHTML = news.innerHTML;
}
htmx.defineExtension("patch", {
  handleSwap(style, target, answer) {
    [...answer.children].forEach(patch);
    return true;
  },
});

for (const root of document.querySelectorAll("[data-game]")) {
  const board = root.querySelector(".board"), toggle = root.querySelector(".flag-mode");
  const tab = Math.random().toString(36).slice(2, 10), queue = [];
  const flagging = () => toggle.ariaPressed == "true";
  const tell = (name) => root.dispatchEvent(new Event(name));
  let seq = 0, busy, failures = 0, refusals = 0, answer;

  function show({ id, kind }, made) {
    const square = byId(id), flag = (kind == "f") == made;
    if (kind == "c" || !["covered", "flagged"].includes(square?.dataset.state)) return;
    if (kind == "o") return square.toggleAttribute("data-sent", made);
    square.dataset.state = flag ? "flagged" : "covered";
    square.replaceChildren(flag ? toggle.firstChild.cloneNode(true) : "");
  }

  // Shows the moves that are not answered yet.
  function draw() {
    for (const entry of queue) {
      if (entry.kind == "restart") break;
      show(entry, true);
    }
    tell("drawn");
  }

  function next() {
    let count = 0;
    while (count < 100 && queue[count] && !queue[count].url) count++;
    const moves = queue.slice(0, count).map(({ move }) => move).filter(Boolean);
    const { url = board.action, values } = queue[0];
    const mode = flagging() ? "flag" : "open";
    return [url, { ...values, ...fields(board), mode, tab, seq, moves: moves.join(" ") }, count || 1, moves.length];
  }

  async function send() {
    if (busy || !queue.length) return;
    busy = true;
    const [url, values, count, moves] = next();
    await htmx.ajax("post", url, { source: root, target: root, swap: "patch", values }).catch(() => {});
    const { status } = answer;
    // A stale token or a crash may pass, but must not block the queue for ever.
    if (!status || status > 500 || ([403, 500].includes(status) && refusals++ < 4)) {
      await new Promise((wake) => setTimeout(wake, Math.min(100 * 2 ** failures++, 1000)));
    } else {
      const done = queue.splice(0, count), restarted = done[0].kind == "restart";
      const replaced = answer.getResponseHeader("X-Old-Game");
      seq += moves;
      failures = refusals = 0;
      // Moves meant for one game must not reach another.
      if (replaced || (restarted && status > 299)) queue.length = 0;
      if (status > 299) {
        // Take the moves back, and ask for every square with the next answer.
        for (const entry of done.reverse()) show(entry, false);
        board.rev.value = "";
      } else if (restarted || replaced) tell("restarted");
      else if (url != board.action) tell("helped");
      draw();
    }
    busy = false;
    send();
  }

  function add(entry) {
    queue.push(entry);
    draw();
    send();
  }

  root.addEventListener("htmx:afterRequest", ({ detail }) => (answer = detail.xhr));

  root.addEventListener("gesture", ({ target, detail }) => {
    const fresh = queue.some(({ kind }) => kind == "restart");
    if (!fresh && root.querySelector("[data-phase=won],[data-phase=lost]")) return;
    const { state, sent } = fresh ? {} : target.dataset;
    const open = state < 9 || sent == "";
    const flag = detail == "flag" || (detail == "tap" && flagging() && !open);
    if (flag ? open : detail == "chord" && !open) return;
    const kind = flag ? (state == "flagged" ? "u" : "f") : open || state == "flagged" ? "c" : "o";
    add({ id: target.id, kind, move: kind + target.value });
  });

  root.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented) return;
    event.preventDefault();
    if (submitter == toggle) {
      toggle.ariaPressed = !flagging();
      return add({});
    }
    const url = submitter?.getAttribute("formaction") ?? form.action;
    const restarts = "restarts" in { ...form.dataset, ...submitter?.dataset };
    if (restarts) toggle.ariaPressed = false;
    add({ url, values: fields(form, submitter), kind: restarts && "restart" });
  });

  // Moves still waiting leave with the page; the server skips any that it has had.
  addEventListener("pagehide", () => {
    if (queue.length) navigator.sendBeacon(next()[0], new URLSearchParams(next()[1]));
  });
}
