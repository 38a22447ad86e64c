// Keeps each unsent comment or edit in its tab, and whatever is typed while a request is under way.
// A draft belongs to the nearest [data-draft]: the form, or the slot in which an edit opens.
const on = addEventListener, drafts = {};
const holderOf = (element) => element.closest("[data-draft]");
const keyOf = (holder) => `draft:${holder.dataset.draft}`;
// What the server put in on request: whom the form answers, or the whole form of an edit.
const addedTo = (holder) => holder.querySelector("#comment-replying") ?? holder;
// With its token, the server knows a draft that has already arrived.
const fieldsOf = (holder) => [...holder.querySelectorAll("textarea, [name=name], [name=email], [name=token]")];
const draftIn = (holder) => [addedTo(holder).innerHTML, Object.fromEntries(fieldsOf(holder).map((field) => [field.name, field.value]))];
let typedIn;

function keep(holder, draft) {
  drafts[keyOf(holder)] = draft;
  try {
    if (draft) sessionStorage[keyOf(holder)] = JSON.stringify(draft);
    else delete sessionStorage[keyOf(holder)];
  } catch {} // storage is denied or full
}

function save({ target }) {
  const holder = holderOf(target);
  if (holder?.querySelector("textarea")) keep(holder, draftIn(holder));
}

function restore(holder) {
  try {
    drafts[keyOf(holder)] ??= JSON.parse(sessionStorage[keyOf(holder)]);
  } catch {} // or there is no draft
  if (!drafts[keyOf(holder)]) return;
  const [html, values] = drafts[keyOf(holder)], added = addedTo(holder);
  if (!added.children.length) added.innerHTML = html.replace("htmx-request", "");
  htmx.process(added);
  for (const field of fieldsOf(holder)) if (field.value == field.defaultValue) field.value = values[field.name] ?? field.value;
  save({ target: holder });
}

// What is left of a draft once `sent` has arrived.
function unsent(holder, [sentHtml, sent]) {
  const [html, now] = draftIn(holder), isEdit = addedTo(holder) == holder;
  if (JSON.stringify(now) == JSON.stringify(sent) && (isEdit || html == sentHtml)) return;
  if (isEdit || !now.body.startsWith(sent.body)) return [html, now];
  return [html == sentHtml ? "" : html, { ...now, body: now.body.slice(sent.body.length), token: null }];
}

// An answer must not take the cursor from someone who is writing.
function holdCursor(field) {
  const { form, name, value, selectionEnd } = field;
  on("htmx:afterSwap", () => document.querySelectorAll("#comments [autofocus]").forEach((each) => (each.autofocus = false)), { once: true });
  on("htmx:afterSettle", () => {
    const now = document.getElementById(form.id)?.elements[name];
    if (!now || now == document.activeElement) return;
    const at = Math.max(0, selectionEnd + now.value.length - value.length);
    now.focus();
    if (selectionEnd != null) now.setSelectionRange(at, at);
  }, { once: true });
}

on("input", (event) => (typedIn = event.target) && save(event));
on("htmx:afterSwap", (event) => event.target.id == "comment-replying" && save(event));
on("htmx:load", ({ target }) => [target, ...target.querySelectorAll("[data-draft]")].filter((each) => each.dataset.draft).forEach(restore));
// An edit was refused, and the writer shown what another tab saved. Saving again replaces that.
on("htmx:responseError", ({ target, detail: { xhr } }) => {
  const revision = xhr.getResponseHeader("Comment-Revision");
  if (revision) target.elements.revision.value = revision;
});
on("htmx:beforeSend", ({ target: source, detail: { xhr, target } }) => {
  if (!source.closest("#comments")) return;
  const holder = source.matches("[data-ends-draft]") && holderOf(source), sent = holder && draftIn(holder);
  typedIn = null;
  // On the target itself, since another answer may take it off the page meanwhile.
  target.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.xhr != xhr || !detail.shouldSwap) return;
    const field = document.activeElement;
    detail.target = document.getElementById(target.id) ?? target;
    if (holder) keep(holder, source.matches("form") && unsent(holder, sent));
    if (holderOf(field) && (field == typedIn || field.matches("textarea"))) holdCursor(field);
  });
});
