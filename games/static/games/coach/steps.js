// Back and Next in a reason. They work without this; it keeps the page still, and the focus on them.

function show(step, turn) {
  const steps = step.parentElement;
  steps.dataset.turned = "";
  for (const each of steps.children) each.toggleAttribute("data-shown", each == step);
  step.querySelector(`[data-turn=${turn}]`).focus({ preventScroll: true });
}

// The server's answer replaces the button with another of the same id.
function keepFocus(button) {
  const watcher = new MutationObserver(() => {
    if (button.isConnected) return;
    watcher.disconnect();
    if (document.activeElement == document.body) document.getElementById(button.id)?.focus({ preventScroll: true });
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-turn]");
  if (!button) return;
  if (button.closest(".reason-step")) {
    event.preventDefault();
    show(document.getElementById(button.hash.slice(1)), button.dataset.turn);
  } else if (button.ariaDisabled) {
    event.preventDefault();
  } else {
    keepFocus(button);
  }
});
