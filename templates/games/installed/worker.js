// Shows the offline page when a page cannot be fetched. It keeps no other page, so never an old board.
const { page, files, version } = {{ kept|safe }};

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(version).then((cache) => cache.addAll([page, ...files])));
  // Where a browser takes routes, a move does not even wake the worker.
  event.addRoutes?.([
    { condition: { requestMethod: "GET", requestMode: "navigate" }, source: "fetch-event" },
    ...files.map((file) => ({ condition: { urlPattern: file }, source: "fetch-event" })),
    { condition: { urlPattern: "/*" }, source: "network" },
  ]).catch(() => {});
});

async function takeOver() {
  // A page is then asked for while the worker is still starting.
  await registration.navigationPreload?.enable();
  for (const name of await caches.keys()) if (name != version) await caches.delete(name);
}
addEventListener("activate", (event) => event.waitUntil(takeOver()));

// Firefox gives a failed preload as an answer. A proxy's error page lacks the policy that ours have.
const isDown = ({ type, status, headers }) =>
  type == "error" || (status >= 502 && !headers.has("Content-Security-Policy"));

async function fetchOr(kept, event) {
  let answer;
  try {
    answer = (await event.preloadResponse) ?? (await fetch(event.request));
    if (!isDown(answer)) return answer;
  } catch {}
  return (await caches.match(kept, { ignoreVary: true })) ?? answer;
}

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request, { pathname } = new URL(url);
  if (method != "GET") return;
  if (mode == "navigate") event.respondWith(fetchOr(page, event));
  else if (files.includes(pathname)) event.respondWith(fetchOr(pathname, event));
});
