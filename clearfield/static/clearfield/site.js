// htmx shows nothing when a request fails; this says why, in the form's [data-alert] or in #alert.
import { gettext } from "./words.js";

const UNREACHABLE = gettext("The site cannot be reached. Nothing is lost. Please try again.");
const toast = document.getElementById("alert");
let token;

// A screen reader would repeat the same words at each retry.
function say(place, text) {
  if (place.textContent != text) place.textContent = text;
}

addEventListener("htmx:configRequest", ({ detail }) => {
  if (token && detail.verb != "get") detail.parameters.csrfmiddlewaretoken = token;
});

addEventListener("htmx:afterRequest", ({ target, detail: { xhr, successful, form } }) => {
  const place = (form ?? target.closest?.("form"))?.querySelector("[data-alert]") ?? toast;
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  // Signing in from another tab changes the token; the refusal carries the new one.
  token = xhr.getResponseHeader("X-CSRFToken") ?? token;
  if (form) say(toast, "");
  say(place, successful ? "" : explained ? xhr.responseText : (target.dataset?.offline ?? UNREACHABLE));
});

toast.onclick = () => say(toast, "");
