// Turns each embed's link into a button. The other site hears nothing until that is pressed.
for (const link of document.querySelectorAll(".embed a[data-frame]")) {
  const button = document.createElement("button");
  button.className = link.className;
  button.append(...link.childNodes);
  link.replaceWith(button);

  button.onclick = () => {
    const frame = document.createElement("iframe");
    frame.title = button.querySelector("strong").textContent;
    // Players need their own storage, and YouTube must be told which site it plays on.
    frame.sandbox = "allow-scripts allow-same-origin allow-pointer-lock allow-popups";
    frame.referrerPolicy = "strict-origin";
    frame.allow = "autoplay; fullscreen; gamepad; encrypted-media; picture-in-picture";
    frame.src = link.dataset.frame;
    button.replaceWith(frame);
    frame.focus();
  };
}
