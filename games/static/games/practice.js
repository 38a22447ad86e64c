// N starts again, as it does in the game.
addEventListener("keydown", ({ target, key, ctrlKey, metaKey, altKey, repeat }) => {
  if (/^n$/i.test(key) && !(ctrlKey || metaKey || altKey || repeat)) target.closest(".practice")?.querySelector("[data-restarts]").click();
});
