// Runs each board on the page: turns its gestures into moves, queues them and draws them.
import { gettext } from "../../clearfield/words.js";
import { Drawing } from "./drawing.js";
import { movesFor } from "./gestures.js";
import { Queue, fields } from "./queue.js";
import { emit, isNumber, lookOf, supported } from "./squares.js";
import { sayMove } from "./voice.js";

const PATIENCE = 2000; // ms after which the page says that it is waiting

function run(root) {
  const board = root.querySelector(".board");
  const toggle = root.querySelector(".flag-mode");
  const settings = root.dataset;
  const { offline } = settings;
  const drawing = new Drawing(board, toggle?.firstElementChild);
  const queue = new Queue(root, board, answered);
  const has = (selector) => root.querySelector(selector);
  const isOver = () => ["won", "lost"].includes(has("[data-phase]")?.dataset.phase);
  const isStopped = () => isOver() || has("#status")?.matches("[data-paused], [data-wait]");
  const waiting = (kind) => queue.entries.find((entry) => entry[kind]);
  // What the last press of Pause or Resume wants, while it is still on its way.
  const pauseAsked = () => queue.entries.findLast(({ pause }) => pause)?.pause;
  const flagging = () => toggle?.ariaPressed == "true";
  const countUncovered = () => [...board.querySelectorAll(".grid button")].filter(isNumber).length;
  let shown = queue.game;
  // A practice board has no game on the server, and its answers do not say what a move did.
  let uncovered = board.game ? 0 : countUncovered();

  function setFlagging(on) {
    if (toggle) toggle.ariaPressed = on;
    board.mode.value = on ? "flag" : "open";
  }

  // site.js shows this while the link is cut.
  function whatWaits() {
    if (waiting("restarts")) return gettext("The new game will start when you are connected again.");
    if (has("#status[data-paused]") && pauseAsked() == "off") return gettext("The game will go on when you are connected again.");
    if (has("[data-sent]")) return gettext("The squares that you pressed will be uncovered when you are connected again.");
  }

  // `ahead` is what the server has just sent ahead, if anything.
  function draw(ahead) {
    const stopped = isStopped();
    if (stopped || shown != queue.game) drawing.forget();
    if (!stopped) drawing.learn(ahead);
    shown = queue.game;
    drawing.show(queue.entries.flatMap(({ move, game }) => (move && game == shown && !stopped ? move : [])));
    root.toggleAttribute("data-restarting", !!waiting("restarts"));
    root.toggleAttribute("data-pausing", pauseAsked() == "on");
    settings.offline = [offline, whatWaits()].join(" ").trim();
    emit(root, "drawn", pauseAsked());
  }

  function add(entry) {
    queue.add(entry);
    draw();
  }

  const play = (kind, square) => add({ move: kind + square.value });

  function tell({ move }) {
    const before = uncovered;
    uncovered = countUncovered();
    if (move) sayMove(board.querySelector(`[value="${move.slice(1)}"]`), Math.max(uncovered - before, 0));
  }

  function answered(entry, xhr) {
    const refused = xhr.status > 299;
    const replaced = xhr.getResponseHeader("X-Old-Game");
    const restarted = entry.restarts && !refused && !replaced;
    // The next answer then holds every square, in case the refusal hid a change.
    if (refused && board.rev) board.rev.value = "";
    // A first game has no id until its first answer.
    if (entry.game == "" && !entry.restarts && !replaced) {
      for (const each of queue.entries) {
        each.game ||= queue.game;
        queue.keep(each);
      }
    }
    if (restarted) setFlagging(settings.tap == "flag");
    draw(xhr.getResponseHeader("X-Ahead"));
    if (!board.game) tell(entry);
    if (restarted || replaced) emit(root, "restarted");
    else if (entry.url && !refused) emit(root, "helped");
    const prompt = !entry.delayed && performance.now() - entry.time < PATIENCE;
    if (restarted && prompt && entry.firstTap?.isConnected) play("o", entry.firstTap);
  }

  root.addEventListener("gesture", ({ target: square, detail: gesture }) => {
    const restart = queue.entries.findLast((entry) => entry.restarts);
    if (restart) {
      // No move may reach a board that the player has not seen. But a tap on a finished board can
      // only be meant as the next game's first uncover, which is safe wherever it falls.
      if (restart.takesTap && ["tap", "open"].includes(gesture)) restart.firstTap ??= square;
    } else if (!isStopped() && pauseAsked() != "on" && lookOf(square) != "sent") {
      for (const move of movesFor(root, square, gesture)) play(...move);
    }
  });

  root.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || "plain" in form.dataset) return;
    event.preventDefault();
    // A square's press has been made a gesture already.
    if (submitter?.name == "square") return;
    if (submitter && submitter == toggle) {
      setFlagging(!flagging());
      return add({ mode: board.mode.value });
    }
    const url = submitter?.getAttribute("formaction") ?? form.action;
    const values = fields(form);
    // The oldest browsers that work cannot put the button in a FormData.
    if (submitter?.name) values[submitter.name] = submitter.value;
    // An impatient second press asks for nothing more than the first.
    const last = queue.entries.at(-1);
    if (last?.restarts && last.url == url && JSON.stringify(last.values) == JSON.stringify(values)) return;
    if (values.pause && values.pause == pauseAsked()) return;
    const restarts = "restarts" in { ...form.dataset, ...submitter?.dataset };
    const takesTap = form.matches("#new-game") && isOver();
    add({ url, values, form, restarts, takesTap, pause: values.pause, time: performance.now() });
  });

  setFlagging(flagging());
  settings.live = "";
  if (!board.game) return;

  drawing.learn(settings.ahead);
  delete settings.ahead;
  // Every request carries FLAG, so it is put right before any kept move is sent.
  const mode = queue.keptMode;
  if (mode) setFlagging(mode == "flag");
  queue.resume();
  if (mode) queue.add({ mode });
  if (queue.entries.length) draw();
  addEventListener("pageshow", ({ persisted }) => persisted && add({ catchUp: true }));
  // The answer to a pause would hide the board from a player who has already resumed.
  root.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
    if (target == root && queue.entries[0]?.pause == "on" && pauseAsked() != "on") detail.shouldSwap = false;
  });
  root.addEventListener("stale", () => add({ catchUp: true }));
  // Friends have moved on a shared board. The detail is what was sent ahead.
  root.addEventListener("news", ({ detail }) => draw(detail));

  // A countdown or a penalty voids the waiting moves. After it, the page asks what lies ahead.
  new MutationObserver(([{ target, oldValue }]) => {
    if ("wait" in target.dataset) {
      queue.remove(queue.entries.filter(({ move }) => move));
      draw();
    } else if (oldValue != null) {
      add({ catchUp: true });
    }
  }).observe(root, { subtree: true, attributeFilter: ["data-wait"], attributeOldValue: true });
}

if (supported) document.querySelectorAll("[data-game]").forEach(run);
