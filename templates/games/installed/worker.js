// Shows the page that it keeps when another cannot be fetched. It keeps no other page, so never an old board.
const { page, files, version, patience } = {{ kept|safe }};

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(version).then((cache) => cache.addAll([page, ...files])));
  // Where a browser takes routes, a move does not even wake the worker.
  event.addRoutes?.([
    { condition: { requestMethod: "GET", requestMode: "navigate" }, source: "fetch-event" },
    ...files.map((file) => ({ condition: { urlPattern: file.split("?")[0] }, source: "fetch-event" })),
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
const copyOf = (address) => caches.match(address, { ignoreVary: true }).catch(() => {});

async function fetchOr(address, event) {
  let answer;
  try {
    answer = (await event.preloadResponse) ?? (await fetch(event.request));
    if (!isDown(answer)) return answer;
  } catch {}
  return (await copyOf(address)) ?? answer;
}

// In a tunnel a request may neither fail nor be answered. Whoever follows a link of ours to the game
// may have just started a daily board, so only those who open the site itself are not kept waiting.
function openPage(address, event) {
  const answer = fetchOr(page, event), wait = (address == page || !event.request.referrer) && patience[address];
  if (!wait) return answer;
  return Promise.race([answer, new Promise((wake) => setTimeout(wake, wait)).then(async () => (await copyOf(page)) ?? answer)]);
}

// An address with a version in it never changes its content.
async function openFile(address, event) {
  return (/\.[0-9a-f]{12}\.|\?v=/.test(address) && (await copyOf(address))) || fetchOr(address, event);
}

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request, { pathname, search } = new URL(url), address = pathname + search;
  if (method != "GET") return;
  if (mode == "navigate") event.respondWith(openPage(address, event));
  else if (files.includes(address)) event.respondWith(openFile(address, event));
});
