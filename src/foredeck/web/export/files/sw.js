// The service worker, which keeps a site for playing offline. An export writes VERSION and FILES above this.

const { scope } = self.registration;
const OURS = `foredeck ${scope} `; // other sites on this origin have caches too
const PAGE = `${VERSION}/page.html`;
const PATIENCE = 3000;

self.addEventListener("install", (event) => {
  const keep = async () => {
    await (await caches.open(OURS + VERSION)).addAll(FILES);
    await self.skipWaiting();
  };
  event.waitUntil(keep());
});

self.addEventListener("activate", (event) => {
  // The last export's files stay, for a tab that still shows it.
  const tidy = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + VERSION);
    await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

/** The host's page if it comes soon, so that a new export takes effect at once. It names only its own files. */
async function page(address) {
  const fresh = fetch(address, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, late]).catch(() => null);
  return answer && answer.status < 400 ? answer : ((await caches.match(PAGE)) ?? fresh);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(page(request.url));
  else if (/^[0-9a-f]{12}\//.test(path))
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  else if (FILES.includes(path)) event.respondWith(fetch(request).catch(() => caches.match(path)));
});
