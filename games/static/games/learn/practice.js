import { letterOf } from "../../clearfield/keys.js";

// N or F2 resets the board that has the focus, as they start a new game on the home page.
addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || repeat || (letterOf(event) != "n" && key != "F2")) return;
  target.closest(".practice")?.querySelector("[data-restarts]").click();
});
