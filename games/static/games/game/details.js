// The result card's details stay as the player left them, from one game to the next.
const game = document.getElementById("game");
let open = false;

function restore() {
  document.getElementById("more")?.toggleAttribute("open", open);
}

// A toggle does not bubble, so it is caught on its way down.
game.addEventListener("toggle", ({ target }) => {
  if (target.id != "more") return;
  open = target.open;
  try {
    localStorage.details = open;
  } catch {} // storage is refused, so it lasts only as long as this page
}, true);
game.addEventListener("drawn", restore);

try {
  open = localStorage.details == "true";
} catch {}
if (open) restore();
