// A kept page cannot ask the server for the player's colours, so it takes those that register.js saved.
try {
  Object.assign(document.documentElement.dataset, JSON.parse(localStorage.getItem("look")));
} catch {} // storage is denied
