// A win's confetti. effects.js loads it at the first win.
export function confetti(game) {
  const sheet = document.createElement("div"), { x, y, width, height } = game.querySelector(".pane").getBoundingClientRect();
  sheet.className = "confetti";
  sheet.innerHTML = "<i></i>".repeat(48);
  game.append(sheet);
  const at = (across, down) => `${x + width * across}px ${y + height * down}px`;
  for (const bit of sheet.children) {
    const side = Math.random() - 0.5, top = Math.random() * 0.6 - 0.15;
    bit.animate([
      { translate: at(0.5, 0.8), opacity: 1, easing: "ease-out" },
      { translate: at(0.5 + side, top), opacity: 1, offset: 0.3, easing: "ease-in" },
      { translate: at(0.5 + side * 1.3, top + 0.7), rotate: `${side * 4}turn` },
    ], 1300 + Math.random() * 700);
  }
  setTimeout(() => sheet.remove(), 2000);
}
