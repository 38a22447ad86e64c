// htmx shows nothing when a request fails; this says why, in the nearest [data-alert] or #alert.
const toast = document.getElementById("alert");
let token;

addEventListener("htmx:configRequest", ({ detail }) => {
  if (token && detail.verb != "get") detail.parameters.csrfmiddlewaretoken = token;
});

addEventListener("htmx:afterRequest", ({ target, detail: { xhr, successful } }) => {
  const place = target.closest?.("form")?.querySelector("[data-alert]") ?? toast;
  const type = xhr.getResponseHeader("Content-Type") ?? "";
  // Signing in from another tab changes the token; the refusal carries the new one.
  token = xhr.getResponseHeader("X-CSRFToken") ?? token;
  place.textContent = successful ? ""
    : type.startsWith("text/plain") ? xhr.responseText
    : target.dataset?.offline ?? "The server cannot be reached. Nothing is lost: try again.";
});

toast.onclick = () => (toast.textContent = "");
