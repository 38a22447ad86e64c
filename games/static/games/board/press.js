// One press of a finger or a mouse, as a state machine. It knows nothing of the page.
//
// For each state, an input gives the next state and perhaps a gesture. Other inputs change nothing.
//
//   touch, doubt        a finger lands; `doubt` if it may only be stopping a gliding board
//   left, right, both   the mouse buttons now down; the middle one counts as both
//   hold, rest          the time of a long press has passed, on a covered square or on a number
//   up, click           the last finger or button lifts; the browser calls that a click
//   stray               anything that shows that no move was meant
const RULES = {
  idle: { touch: "finger", doubt: "doubted", left: "mouse", right: "spent flag", both: "chording" },
  finger: { up: "idle tap", hold: "spent hold", stray: "spent" },
  // Browsers send no click for a touch that stopped a glide, so this one waits for its click.
  doubted: { up: "lifted", hold: "spent hold", rest: "finger", stray: "spent" },
  lifted: { click: "idle tap", stray: "idle" },
  mouse: { up: "idle tap", both: "chording", stray: "spent" },
  chording: { up: "idle chord", left: "spent chord", right: "spent chord", stray: "spent" },
  // Flagging with the right button and then adding the left is how quick players chord.
  spent: { up: "idle", both: "chording" },
};

// The next state, and the gesture that this input completes, if any.
export const advance = (state, input) => (RULES[state][input] ?? state).split(" ");

// Whether the squares under a press look pressed.
export const isDown = (state) => !["idle", "lifted", "spent"].includes(state);
