// Copies a result or a link. Without this, the text can still be selected by hand.
import { gettext } from "../../clearfield/words.js";

const [text, button, note] = ["share", "copy", "copied"].map((id) => document.getElementById(id));

async function copy() {
  try {
    await navigator.clipboard.writeText(text.value);
    note.textContent = gettext("Copied.");
  } catch {
    // There is no clipboard over plain HTTP, or where it has been refused.
    text.select();
    note.textContent = document.execCommand("copy") ? gettext("Copied.") : gettext("The text is selected. Now copy it.");
  }
}

if (button) {
  button.hidden = false;
  button.onclick = copy;
}
