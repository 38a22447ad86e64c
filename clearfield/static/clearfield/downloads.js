// The installed iPhone app shows a download as a preview with no way back, so it gets the share sheet.
import { gettext } from "./words.js";

const fetched = new WeakMap();

async function fileAt(link) {
  const answer = await fetch(link.href);
  if (!answer.ok) throw new Error(answer.statusText);
  const named = /filename="([^"]+)"/.exec(answer.headers.get("Content-Disposition"));
  const body = await answer.blob();
  return new File([body], named?.[1] ?? link.download, { type: body.type });
}

addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[download]"), toast = document.getElementById("alert");
  if (!link) return;
  event.preventDefault();
  toast.textContent = "";
  try {
    if (!fetched.has(link)) fetched.set(link, await fileAt(link));
    await navigator.share({ files: [fetched.get(link)] });
    fetched.delete(link);
  } catch ({ name }) {
    if (name == "AbortError") return;
    // Safari opens the sheet only soon after a press, which a slow download outlasts.
    toast.textContent = fetched.has(link)
      ? gettext("The file is ready. Press the link again to save it.")
      : gettext("The file could not be downloaded. Please try again.");
  }
});
