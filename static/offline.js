// The service worker. It keeps one whole build, and falls back on it when there is no network.

/**
 * The build puts `BUILD` in front of this file: its id, the folder of its own code, and its files.
 * @type {{id: string, app: string, files: string[]}}
 */
const build = /** @type {any} */ (globalThis).BUILD;
const worker = /** @type {any} */ (globalThis);
const family = `perfect-maze ${worker.registration.scope} `;
const PATIENCE = 4000; // milliseconds to wait for a page before showing the kept one

const isPage = (/** @type {string} */ name) => !/(^|\/)(app|runtime)-[0-9a-f]{12}\//.test(name);

/** Store all of the build or none of it. */
async function keepBuild() {
  const copies = await Promise.all(
    build.files.map(async (name) => {
      // A file in a folder named after its contents never changes, so an earlier build's copy will do.
      const kept = isPage(name) ? undefined : await caches.match(name);
      const response = kept ?? (await fetch(name, { cache: isPage(name) ? "no-cache" : "force-cache" }));
      if (!response.ok) throw new Error(`${name} gave ${response.status}`);
      const body = await response.blob();
      const isStale = ["index.html", "embed.html"].includes(name) && !(await body.text()).includes(build.app);
      if (isStale) throw new Error(`${name} is from another build`);
      // A fresh response: one that was redirected could not answer a navigation.
      return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }),
  );
  const cache = await caches.open(family + build.id);
  await Promise.all(copies.map((copy, index) => cache.put(build.files[index], copy)));
  await worker.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + build.id);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Pages come from the network first, so a new build shows at once. Each names the folders that it needs.
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  const kept = await caches.match(name, { cacheName: family + build.id });
  if (!kept) return fetch(request);
  if (!isPage(name)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then((response) =>
    response.status < 500 ? response : kept,
  );
  return Promise.race([
    fresh.catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE, kept)),
  ]);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlderBuilds()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { scope } = worker.registration;
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && build.files.includes(name)) {
    event.respondWith(answer(event.request, name));
  }
});
