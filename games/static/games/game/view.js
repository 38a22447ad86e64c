// Which part of the board shows: the zoom, the place, and bringing squares into view.
import { emit } from "../board/squares.js";

const [game, form, button, gameId] = ["game", "sizes", "zoom", "game-id"].map((id) => document.getElementById(id));
const all = (selector) => [...game.querySelectorAll(selector)];
const box = (selector) => game.querySelector(selector).getBoundingClientRect();
const pane = () => game.querySelector(".pane");
const middle = (...three) => three.sort((a, b) => a - b)[1];
const squareSize = () => box(".grid button").width;
const LARGEST = 72;
let pinch;

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Scrolls as little as shows all the squares. Where they do not fit, the first one counts.
export function reveal(squares, behavior = calm.matches ? "instant" : "smooth") {
  if (!squares.length) return;
  const view = box(".pane"), boxes = squares.map((square) => square.getBoundingClientRect()), margin = boxes[0].width;
  const distance = (start, end) => [boxes, [boxes[0]]].reduce((far, some) => middle(
    far,
    Math.min(...some.map((each) => each[start])) - margin - view[start],
    Math.max(...some.map((each) => each[end])) + margin - view[end],
  ), 0);
  pane().scrollBy({ left: distance("left", "right"), top: distance("top", "bottom"), behavior });
}

// A hint's squares, or those that explain a loss, the most telling first.
export const marked = () =>
  ["safe", "guess", "wrong", "mine", "number", "if-mine", "if-safe", "shared"].flatMap((mark) => all(`#game:has(#advice p, .lost) [data-mark=${mark}]`)).concat(all("[data-state=exploded]"));
const uncovered = () => all(".grid button").filter((square) => square.dataset.state > 0);

export function showText() {
  all("#note .notice, #advice .notice, .actions")[0]?.scrollIntoView({ block: "nearest" });
  // The masthead makes way for the reason for a loss. The game itself stays on the screen.
  const below = all(".result .reason-words")[0]?.getBoundingClientRect().bottom - innerHeight;
  if (below > 0) scrollBy(0, middle(0, Math.ceil(below), box(".hud").top));
}

// game.css reads a square's size from data-n. Without it, the board fits the screen.
function setZoom(pixels) {
  game.dataset.size = pixels || "medium";
  if (pixels) game.dataset.n = pixels;
  else delete game.dataset.n;
  button.ariaPressed = !!pixels;
}

// Notes which spot of the board is at a point, and the size at which the board fits.
function grip({ x, y }) {
  const grid = box(".grid"), size = squareSize();
  setZoom(0);
  return { across: (x - grid.x) / grid.width, down: (y - grid.y) / grid.height, size, whole: squareSize() };
}

function zoom({ across, down, whole }, size, { x, y }) {
  emit(game, "zoomed");
  setZoom(size > whole + 1 && Math.round(Math.min(size, LARGEST)));
  const grid = box(".grid");
  pane().scrollBy(grid.x + across * grid.width - x, grid.y + down * grid.height - y);
}

// The server draws the next page at this size, so nothing jumps after a reload.
function saveZoom() {
  if (document.querySelector("[data-offline-game]")) return;
  const body = new URLSearchParams(new FormData(form));
  body.set("size", game.dataset.size);
  fetch(form.action, { method: "POST", body, headers: { "HX-Request": true }, keepalive: true }).catch(() => {});
}

const between = ([a, b]) => ({
  x: (a.clientX + b.clientX) / 2,
  y: (a.clientY + b.clientY) / 2,
  span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
});

function touch({ touches, target }) {
  if (touches.length != 2 || !target.closest("#board")) {
    if (pinch?.size) saveZoom();
    return (pinch = null);
  }
  const now = between(touches);
  pinch ??= now;
  // Two thumbs that tap together are no pinch.
  if (!pinch.size && Math.abs(now.span - pinch.span) <= 10) return;
  // Squares whose size the player has fixed do not grow, but the fingers still meant no move.
  if (game.dataset.pixels) return emit(game, "zoomed");
  if (!pinch.size) Object.assign(pinch, grip(pinch));
  zoom(pinch, (pinch.size * now.span) / pinch.span, now);
}

if ("live" in game.dataset) {
  for (const name of ["start", "move", "end", "cancel"]) game.addEventListener("touch" + name, touch, { passive: true });
  // Safari would zoom the page as well.
  game.addEventListener("gesturestart", (event) => event.target.closest("#board") && event.preventDefault());

  form.onsubmit = () => {
    const view = box(".pane"), centre = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
    const held = grip(centre);
    zoom(held, held.size > held.whole + 1 ? 0 : Math.max(38, held.whole * 1.35), centre);
    saveZoom();
    return false;
  };

  game.addEventListener("helped", () => {
    // Where a long hint and its squares do not both fit, the squares count.
    showText();
    marked()[0]?.scrollIntoView({ block: "nearest" });
    reveal(marked());
  });
  game.addEventListener("restarted", () => {
    game.querySelector(".hud").scrollIntoView({ block: "nearest" });
    reveal(uncovered());
  });

  try {
    game.addEventListener("scroll", () => (localStorage.place = [gameId.value, pane().scrollLeft, pane().scrollTop]), true);
    const [id, x, y] = (localStorage.place ?? "").split(",");
    if (id && id == gameId.value) pane().scrollTo(x, y);
    else reveal([...marked(), ...uncovered()], "instant");
  } catch {
    // Storage is refused, so the place is not kept.
  }
}
