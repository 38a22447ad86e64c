// Uploads images, and puts each where it was asked for, whatever is typed meanwhile.
import { post } from "./requests.js";

export function asBlock(text, before) {
  const gap = !before || before.endsWith("\n\n") ? "" : before.endsWith("\n") ? "\n" : "\n\n";
  return `${gap}${text}\n\n`;
}

// Where a place in the old text is in the new. An edit ends at the cursor.
function moved(place, old, now, cursor) {
  let tail = 0;
  while (tail < Math.min(old.length, now.length - cursor) && old.at(-1 - tail) == now.at(-1 - tail)) tail += 1;
  let head = 0;
  while (head < Math.min(old.length, now.length) - tail && old[head] == now[head]) head += 1;
  return place <= head ? place : Math.max(place + now.length - old.length, head);
}

export function takeImages(body, tools) {
  const [button, picker, status] = ["[data-upload]", "[type=file]", "[role=status]"].map((part) => tools.querySelector(part));
  const spots = new Set(); // where each batch of files will go
  let known = body.value;
  let composed = null;
  let queue = Promise.resolve();
  const uploads = { inserting: false, busy: () => spots.size > 0, done: () => queue };
  if (!button) return uploads;

  body.addEventListener("input", () => {
    if (uploads.inserting) return;
    for (const spot of spots) spot.at = moved(spot.at, known, body.value, body.selectionEnd);
    known = body.value;
  });
  // Changing the text would break off a word that is being composed, as in Japanese.
  body.addEventListener("compositionstart", () => {
    composed = new Promise((done) => body.addEventListener("compositionend", done, { once: true }));
  });

  function insert(markdown, at) {
    const text = asBlock(markdown, body.value.slice(0, at));
    const past = (place) => (place >= at ? place + text.length : place);
    const { selectionStart, selectionEnd, selectionDirection, scrollTop } = body;
    uploads.inserting = true;
    body.setSelectionRange(at, at);
    // insertText keeps the browser's undo history, but writes wherever the focus is.
    if (document.activeElement != body || !document.execCommand("insertText", false, text)) {
      body.setRangeText(text, at, at);
      body.dispatchEvent(new Event("input", { bubbles: true }));
    }
    uploads.inserting = false;
    body.setSelectionRange(past(selectionStart), past(selectionEnd), selectionDirection);
    body.scrollTop = scrollTop;
    for (const spot of spots) spot.at = past(spot.at);
    known = body.value;
  }

  async function upload(file) {
    const { upload: url, mostBytes } = button.dataset;
    if (file.size > mostBytes) throw new Error(`This file is too large: the limit is ${mostBytes / 2 ** 20} MB.`);
    const data = new FormData();
    data.set("file", file);
    data.set("description", file.name.replace(/\.\w+$/, "").replace(/[-_]+/g, " ").slice(0, 200));
    return (await post(body.form, url, data)).text();
  }

  let problems = [];
  function take(files) {
    if (!spots.size) problems = [];
    const spot = { at: body.selectionEnd };
    spots.add(spot);
    known = body.value;
    queue = queue.then(async () => {
      for (const file of files) {
        status.textContent = `Uploading ${file.name}…`;
        try {
          const markdown = await upload(file);
          await composed;
          insert(markdown, spot.at);
        } catch (error) {
          problems.push(`${file.name}: ${error.message}`);
        }
      }
      spots.delete(spot);
      status.textContent = problems.join(" ") || "Image added. Say what it shows between the square brackets.";
    });
    return queue;
  }

  button.onclick = () => {
    body.focus();
    picker.click();
  };
  picker.onchange = () => picker.files.length && take([...picker.files]).then(() => (picker.value = ""));
  body.onpaste = body.ondrop = (event) => {
    const carried = event.clipboardData ?? event.dataTransfer;
    // Word processors put a picture of the copied text beside the text itself.
    if (!carried.files.length || carried.types.includes("text/rtf")) return;
    event.preventDefault();
    take([...carried.files]);
  };
  addEventListener("beforeunload", (event) => spots.size && event.preventDefault());
  return uploads;
}
