// Comforts for the article form, which also works without them.
import { letterOf } from "../clearfield/keys.js";
import { saveInPlace } from "./saving.js";
import { keepUnsavedWork } from "./unsaved.js";
import { asBlock, takeImages } from "./uploads.js";

const body = document.getElementById("id_body");
if (body) enhance(body.form);

// insertText, unlike setting the value, keeps the browser's undo history.
function type(text) {
  body.focus();
  if (!document.execCommand("insertText", false, text)) {
    body.setRangeText(text, body.selectionStart, body.selectionEnd, "end");
  }
}

function format({ before, after = "", line }) {
  if (line !== undefined) {
    const start = body.value.slice(0, body.selectionStart).lastIndexOf("\n") + 1;
    body.setSelectionRange(start, start);
  }
  // A double click also selects the space after a word, and "**word **" is not bold.
  const chosen = body.value.slice(body.selectionStart, body.selectionEnd).trimEnd();
  const start = body.selectionStart;
  body.selectionEnd = start + chosen.length;
  type(before + chosen + after);
  body.setSelectionRange(start + before.length, start + before.length + chosen.length);
}

// Shows the slug that slugs.py would make of the title, until the owner types another or saves.
function suggestSlug({ title, slug }) {
  const fromTitle = () => {
    const text = title.value.toLowerCase().normalize("NFC").replace(/['’\ufe0f\u20e3]/g, "");
    const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    return [...words.join("-")].slice(0, slug.maxLength).join("").replace(/-$/, "");
  };
  let suggested = fromTitle();
  title.addEventListener("input", () => {
    const untouched = !slug.defaultValue && (!slug.value || slug.value == suggested);
    suggested = fromTitle();
    if (untouched) slug.value = suggested;
  });
}

function enhance(form) {
  const tools = document.getElementById("editor-tools").content.firstElementChild;
  const find = (selector) => tools.querySelector(selector);
  body.before(tools);

  for (const button of tools.querySelectorAll("[data-before]")) button.onclick = () => format(button.dataset);
  find("[data-preview]").onclick = () => document.getElementById("preview").click();
  find("select")?.addEventListener("change", ({ target }) => {
    type(asBlock(`::figure ${target.value}`, body.value.slice(0, body.selectionStart)));
    target.value = "";
  });

  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    const letter = letterOf(event);
    const button = letter == "s" ? form._continue
      : event.target == body && find(`[data-key="${CSS.escape(letter)}"]`);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) button.click();
  });
  saveInPlace(form, keepUnsavedWork(form, document.getElementById("restored")), takeImages(body, tools));
  suggestSlug(form.elements);
}
