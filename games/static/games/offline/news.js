// The notices about offline games. Their words are in templates/games/offline/news.html.
export const news = document.getElementById("offline-news");

export const wordsFor = (name) => document.getElementById("offline-words").content.querySelector(`[data-news=${name}]`);
const shown = (name) => news.querySelector(`[data-news=${name}]`);

export const hide = (name) => shown(name)?.remove();

// `value` fills the notice's <b>. A notice that is showing already is not said again.
export function show(name, value) {
  const notice = shown(name) ?? news.appendChild(wordsFor(name).cloneNode(true));
  const blank = notice.querySelector("b");
  if (blank && blank.textContent != value) blank.textContent = value;
  return notice;
}

export const showIf = (wanted, name, value) => (wanted ? show(name, value) : hide(name));
