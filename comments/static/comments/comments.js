// Loads the thread, and keeps its page through a reload.
const on = addEventListener;
const loader = document.querySelector("#comments > [hx-trigger]");

if (loader) {
  loader.querySelector(".comments-loading")?.removeAttribute("hidden");
  const view = history.state?.comments;
  if (view) loader.setAttribute("hx-vals", JSON.stringify(Object.fromEntries(new URLSearchParams(view))));
  // The form needs its drafts at once.
  const load = () => import("./drafts.js").catch(() => {}).then(() => htmx.trigger(loader, "near"));
  new IntersectionObserver(([seen]) => seen.isIntersecting && load(), { rootMargin: "200px" }).observe(loader);
}
on("htmx:load", ({ target }) => {
  const { view } = target.dataset;
  if (target.id == "comment-list") history.replaceState({ comments: view }, "", loader ? "" : `?${view}`);
});
on("htmx:afterRequest", ({ target }) => target.querySelector(":scope > .comments-loading")?.remove());
on("click", ({ target }) => target.matches("[data-write]") && document.querySelector("#comment-form textarea")?.focus());
