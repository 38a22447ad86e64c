// "Try this moment": the board gets the keys and speech of every board, and a tap sends its form.
import "../board/gestures.js";

addEventListener("gesture", ({ target: square, detail }) => {
  const covered = ["covered", "flagged"].includes(square.dataset.state);
  if (covered && ["tap", "open"].includes(detail)) square.form.requestSubmit(square);
});
