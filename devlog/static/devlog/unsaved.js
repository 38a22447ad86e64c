// Keeps a copy of the editor's form in the browser until the server has saved it.
// Each open editor has a copy of its own, and holds a lock of that name while it lives. A new
// editor takes up the copy that its tab had before, or else one that no living editor holds.
const SENT = "devlog:sent";

// Storage may be full or forbidden. The editor must work all the same.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// A plain save ends on another page, where the copy can go if it is what was saved.
attempt(() => {
  const [key, sent] = JSON.parse(sessionStorage.getItem(SENT));
  sessionStorage.removeItem(SENT);
  const saved = document.querySelector(".messagelist .success");
  if (saved && localStorage.getItem(key) == sent) localStorage.removeItem(key);
});

const place = () => `devlog:${location.pathname}`;
const stored = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));

async function newestLeftBehind() {
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const isFree = (key) => key.startsWith(place()) && !held.some(({ name }) => name == key);
  return attempt(() => Object.keys(localStorage).filter(isFree).sort().at(-1));
}

export function keepUnsavedWork(form, notice) {
  const fields = [...form.querySelectorAll(".form-row [name]"), form.version, form.first_save];
  const ticks = (field) => field.type == "checkbox" || field.type == "radio";
  const nameOf = (field) => field.id || field.name;
  const read = (value, checked) =>
    Object.fromEntries(fields.map((field) => [nameOf(field), field[ticks(field) ? checked : value]]));
  const typed = () => read("value", "checked");
  let served = read("defaultValue", "defaultChecked");
  const differs = (copy) =>
    fields.some((field) => field.type != "hidden" && nameOf(field) in copy && copy[nameOf(field)] != served[nameOf(field)]);
  // A form that came back with errors holds unsaved work from the start.
  let refused = Boolean(form.querySelector(".errornote"));
  const unsaved = () => refused || differs(typed());
  const drop = (name) => attempt(() => localStorage.removeItem(name));
  let key;

  function takeKey() {
    key = `${place()}:${Date.now()}:${Math.random()}`;
    navigator.locks?.request(key, () => new Promise(() => {})).catch(() => {});
    attempt(() => sessionStorage.setItem(place(), key));
  }

  function fill(copy) {
    for (const field of fields) {
      if (nameOf(field) in copy) field[ticks(field) ? "checked" : "value"] = copy[nameOf(field)];
    }
  }

  function keep() {
    if (!unsaved()) return drop(key);
    const kept = attempt(() => (localStorage.setItem(key, JSON.stringify(typed())), true));
    form.copy_kept.value = kept ? "1" : "";
    return kept;
  }

  function takeUp(earlier) {
    const copy = stored(earlier);
    if (!copy) return;
    if (!refused && differs(copy)) {
      // The copy brings its version along, so the server can tell if the article has changed since.
      fill(copy);
      notice.hidden = false;
    }
    if (!unsaved() || keep()) drop(earlier);
  }

  const own = attempt(() => sessionStorage.getItem(place()));
  takeKey();
  if (stored(own)) takeUp(own);
  else newestLeftBehind().then((earlier) => unsaved() || takeUp(earlier));
  keep();

  notice.querySelector("button").onclick = () => {
    fill(served);
    keep();
    notice.hidden = true;
  };
  form.addEventListener("input", keep);
  // Plain http has no locks, so there another tab may take this copy for one left behind.
  addEventListener("storage", (event) => event.key == key && keep());

  let leaving = false;
  form.addEventListener("input", () => (leaving = false));
  addEventListener("pageshow", () => (leaving = false));
  addEventListener("beforeunload", (event) => {
    keep();
    if (!leaving && unsaved()) event.preventDefault();
  });

  return {
    keep,
    typed,
    sending() {
      keep();
      leaving = true;
      attempt(() => sessionStorage.setItem(SENT, JSON.stringify([key, localStorage.getItem(key)])));
    },
    // After a save that stayed on the page. `values` is what the server now has, or null if it refused.
    settled(values) {
      refused = !values;
      if (values) {
        served = values;
        notice.hidden = true;
      }
      if (!key.startsWith(place())) {
        drop(key);
        takeKey();
      }
      keep();
    },
  };
}
