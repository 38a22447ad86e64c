// What every page has: the press guard, the menu, and words for a request that failed.
import "./guard.js";
import { gettext } from "./words.js";

const UNREACHABLE = gettext("The site cannot be reached. Nothing is lost. Please try again.");
const toast = document.getElementById("alert"), menu = document.getElementById("menu");
let token;

// A screen reader would repeat the same words at each retry.
function say(place, text) {
  if (place.textContent != text) place.textContent = text;
}

addEventListener("htmx:configRequest", ({ detail }) => {
  if (token && detail.verb != "get") detail.parameters.csrfmiddlewaretoken = token;
});

// htmx shows nothing when a request fails; this says why, in the form's [data-alert] or in #alert.
addEventListener("htmx:afterRequest", ({ target, detail: { xhr, successful, form } }) => {
  const place = (form ?? target.closest?.("form"))?.querySelector("[data-alert]") ?? toast;
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  // Signing in from another tab changes the token; the refusal carries the new one.
  token = xhr.getResponseHeader("X-CSRFToken") ?? token;
  if (form) say(toast, "");
  say(place, successful ? "" : explained ? xhr.responseText : (target.dataset?.offline ?? UNREACHABLE));
});

toast.onclick = () => say(toast, "");

addEventListener("pointerdown", ({ target }) => menu.contains(target) || (menu.open = false));
menu.onkeydown = ({ key }) => {
  if (key != "Escape") return;
  menu.open = false;
  menu.firstElementChild.focus();
};

if (navigator.standalone && navigator.share) import("./downloads.js");
