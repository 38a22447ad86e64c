// What the browser keeps for offline games, as JSON in localStorage. Every release must go on reading it.
const PREFIX = "offline:";
// What storage would not take lasts as long as the page.
const unsaved = new Map();

function stored(use) {
  try {
    return use(localStorage);
  } catch {}
}

export const read = (key) => unsaved.get(key) ?? stored((storage) => JSON.parse(storage.getItem(PREFIX + key)));

// Says whether the value will outlast the page.
export function write(key, value) {
  const saved = stored((storage) => (storage.setItem(PREFIX + key, JSON.stringify(value)), true));
  if (saved) unsaved.delete(key);
  else unsaved.set(key, value);
  return !!saved;
}

export function remove(key) {
  unsaved.delete(key);
  stored((storage) => storage.removeItem(PREFIX + key));
}

// Each finished game has a key of its own, so that two tabs never write over each other's.
export function waitingKeys() {
  const saved = (stored(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...saved, ...unsaved.keys()])].filter((key) => key.startsWith("waiting:"));
}

// The no-guess boards of one level and kind. Beginner has no Hard ones.
export const kindOf = ({ level, kind }) => (level == "beginner" && kind == "hard" ? "no-guess" : kind);
export const shelfOf = (choice) => `boards:${choice.level}:${kindOf(choice)}`;

// The level, kind and Custom size in the new-game form.
export function choiceIn(form) {
  return Object.fromEntries(["level", "kind", "rows", "cols", "mines"].map((name) => [name, form[name].value]));
}

export function rememberZoom(game) {
  const remember = () => write("zoom", game.dataset.size);
  new MutationObserver(remember).observe(game, { attributeFilter: ["data-size"] });
  remember();
}
