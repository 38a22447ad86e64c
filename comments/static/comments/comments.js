// Keeps a draft through a reload, and freezes it while it is sent.
const box = () => document.querySelector("[data-draft]");
const on = addEventListener;

on("input", ({ target }) => target == box() && (sessionStorage[target.dataset.draft] = target.value));
on("comment-posted", () => box() && delete sessionStorage[box().dataset.draft]);
on("htmx:load", () => box() && (box().value ||= sessionStorage[box().dataset.draft] ?? ""));
on("click", ({ target }) => target.matches("[data-write]") && box()?.focus());
on("htmx:beforeSend", ({ target }) => target.body && (target.body.readOnly = true));
on("htmx:afterRequest", ({ target }) => {
  if (target.body) target.body.readOnly = false;
  target.querySelector(":scope > .comments-loading")?.remove();
});

// htmx's own trigger has no margin.
const loader = document.querySelector("#comments > [hx-trigger]");
if (loader) new IntersectionObserver(([seen]) => seen.isIntersecting && htmx.trigger(loader, "intersect"), { rootMargin: "200px" }).observe(loader);
