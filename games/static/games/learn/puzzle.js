// A puzzle: a tap answers it, and flags are notes that stay in the page.
import { letterOf } from "../../clearfield/keys.js";
import { relabel } from "../board/labels.js";
import { countFlags } from "../board/squares.js";
import { say, sayMove } from "../board/voice.js";

const find = (selector) => document.querySelector(`#trainer ${selector}`);
const isOpen = () => find("#puzzle-status").dataset.result == "open";
const flagging = () => find(".flag-mode").getAttribute("aria-pressed") == "true";

function toggleFlag(square) {
  const field = find("[name=flags]"), own = new Set(field.value.split(" ").filter(Boolean));
  const plant = square.dataset.state == "covered";
  // The flags that came with the puzzle cannot be lifted.
  if (plant) own.add(square.value);
  else if (!own.delete(square.value)) return;
  field.value = [...own].join(" ");
  square.dataset.state = plant ? "flagged" : "covered";
  relabel(square);
  square.replaceChildren(plant ? find(".flag-mode svg").cloneNode(true) : "");
  sayMove(square);
  find("#mines-left").textContent = find("#puzzle-status").dataset.mines - countFlags(find(".grid"));
}

function answer(square) {
  const form = square.form;
  square.dataset.sent = "";
  htmx.ajax("post", form.action, { source: form, values: { square: square.value, mode: "open" } })
    .catch(() => {})
    .then(() => delete square.dataset.sent);
}

addEventListener("gesture", ({ target, detail }) => {
  if (!isOpen() || find("[data-sent]")) return;
  if (detail == "hold" && find("#puzzle").dataset.vibrate == "1") navigator.vibrate?.(20);
  if (detail == "flag" || detail == "hold" || (detail == "tap" && flagging())) toggleFlag(target);
  else if (["tap", "open"].includes(detail) && target.dataset.state == "covered") answer(target);
});

addEventListener("click", (event) => {
  const toggle = event.target.closest(".flag-mode");
  if (!toggle) return;
  event.preventDefault();
  toggle.setAttribute("aria-pressed", !flagging());
  find("[name=mode]").value = flagging() ? "flag" : "open";
});

// Back and Next in the reason are links. Fetching them keeps the page still.
addEventListener("click", (event) => {
  const link = event.target.closest("#trainer [data-turn]:not([aria-disabled])");
  if (!link) return;
  event.preventDefault();
  htmx.ajax("get", link.pathname + link.search, { source: link, select: "#trainer" }).catch(() => {});
});

addEventListener("keydown", (event) => {
  const { ctrlKey, metaKey, altKey, repeat } = event;
  if (letterOf(event) == "n" && !(ctrlKey || metaKey || altKey || repeat)) find("#onward")?.click();
});

// A browser may scroll while the puzzle is replaced, which would move Next from under the finger.
let scrolled = 0;
addEventListener("htmx:beforeSwap", () => (scrolled = scrollY));

// Focus on a square makes the new board one tab stop. It is an uncovered one, where a second
// press of Enter does no harm.
addEventListener("htmx:afterSettle", ({ detail }) => {
  const square = find("[aria-current]") ?? find(".grid button:not([data-state=covered])");
  square.focus({ preventScroll: true });
  const { turn } = detail.requestConfig.elt.dataset;
  if (turn) {
    find(`[data-turn=${turn}]`)?.focus({ preventScroll: true });
    return scrollTo(scrollX, scrolled);
  }
  // The words hold the verdict, or the next task.
  if (isOpen()) say(find("#puzzle-task").innerText);
  else find("#puzzle-words").focus({ preventScroll: true });
  // Show as much of the words as leaves the whole board in view.
  for (const part of ["#puzzle-words", "#puzzle", "#puzzle-status"]) find(part).scrollIntoView({ block: "nearest" });
});
