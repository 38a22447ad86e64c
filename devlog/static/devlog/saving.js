// Saves without leaving the page, so that whatever is typed meanwhile stays, with the cursor.
import { post } from "./requests.js";

// The server may fill these in. They are taken over unless the owner has changed them since.
const FILLED_IN = ["id_slug", "id_language", "id_published_at_0", "id_published_at_1"];

export function saveInPlace(form, work, uploads) {
  const status = document.getElementById("save-status");
  const outcome = document.getElementById("outcome");
  let queue = Promise.resolve();
  let unanswered = null; // a save that may or may not have arrived
  let leaving = null; // a plain save, whose next page has not come yet
  let pending = 0;
  let edits = 0;
  let conflicts = 0;

  const snapshot = () => ({ data: new FormData(form), values: work.typed() });

  function say(text, kind) {
    status.innerHTML = '<ul class="messagelist"><li></li></ul>';
    Object.assign(status.querySelector("li"), { textContent: text, className: kind });
  }

  async function send({ data, values }) {
    data.set("_continue", "1");
    const answer = await post(form, form.action, data);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const theirs = page.getElementById(form.id);
    if (!theirs?.version) throw new Error("The server's answer was not the editor. Look for the article in the list.");
    const saved = !theirs.querySelector(".errornote");

    history.replaceState(null, "", new URL(answer.url).pathname);
    form.setAttribute("action", theirs.getAttribute("action"));
    form.version.value = theirs.version.value;
    form.first_save.value = theirs.first_save.value;
    for (const id of saved ? FILLED_IN : []) {
      const field = document.getElementById(id);
      const filled = page.getElementById(id).value;
      if (field.value == values[id] && field.value != filled) field.value = filled;
      values[id] = field.defaultValue = filled;
    }
    work.settled(saved ? values : null);

    for (const old of document.querySelectorAll(".messagelist, .errornote, .errorlist")) old.remove();
    for (const row of form.querySelectorAll(".errors")) row.classList.remove("errors");
    const problems = [...theirs.querySelectorAll(".errorlist li")].map((item) => {
      const label = item.closest(".form-row")?.querySelector("label, legend");
      return `${label?.textContent ?? ""} ${item.textContent}`;
    });
    outcome.replaceChildren(...theirs.querySelector("#outcome").children);
    conflicts += outcome.children.length;
    document.title = page.title;
    for (const part of ["#content > h1", ".breadcrumbs", "#editor-links", ".submit-row"]) {
      const [old, fresh] = [document.querySelector(part), page.querySelector(part)];
      if (old && fresh && old.innerHTML != fresh.innerHTML) old.replaceWith(fresh);
    }
    // Messages pile up when an answer is lost. The last is this save's.
    const said = [...page.querySelectorAll(".messagelist .success")].at(-1)?.textContent;
    if (saved) say(said ?? "Saved.", "success");
    else say(`Not saved. ${problems.join(" ")}`, "error");
  }

  function save() {
    const seen = conflicts;
    queue = queue.then(async () => {
      // Only a save that was asked for after the warning may replace the other version.
      if (conflicts > seen) return;
      say("Saving…", "warning");
      await uploads.done();
      try {
        // Sent again as it was, a save that did arrive is no conflict, and tells the new version.
        if (unanswered) await send(unanswered);
        if (conflicts == seen) {
          say("Saving…", "warning");
          unanswered = snapshot();
          await send(unanswered);
        }
        unanswered = null;
      } catch (error) {
        if ([400, 413].includes(error.cause)) unanswered = null;
        say(`${error.message} Your text is still here: save again.`, "error");
      }
    });
  }

  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (button?.id == "preview") return work.keep();
    if (button?.name == "_continue" || pending || unanswered || uploads.busy()) {
      // Save, too, stays here while something is under way, and then leaves if nothing was typed.
      event.preventDefault();
      const pressedAt = edits;
      pending += 1;
      save();
      queue = queue.then(() => {
        pending -= 1;
        const saved = status.querySelector(".success");
        if (button?.name != "_continue" && saved && !pending && edits == pressedAt) {
          form.requestSubmit(button?.name ? form.elements[button.name] : null);
        }
      });
      return;
    }
    work.sending();
    leaving = snapshot();
  });

  form.addEventListener("input", () => {
    if (uploads.inserting) return;
    edits += 1;
    if (!leaving) return;
    // The owner pressed Save and went on typing. The next page would take those words away.
    window.stop();
    [unanswered, leaving] = [leaving, null];
    form._continue.click();
  });
  addEventListener("pageshow", () => (leaving = null));
}
