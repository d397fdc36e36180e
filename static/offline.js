// The service worker. It keeps one whole build, and falls back on it when there is no network.

/**
 * The build puts `BUILD` in front of this file: see maze/site/publish.py. `tied` are the pages that name `app`.
 * @type {{id: string, app: string, files: string[], optional: string[], tied: string[]}}
 */
const build = /** @type {any} */ (globalThis).BUILD;
const worker = /** @type {any} */ (globalThis);
const family = `perfect-maze ${worker.registration.scope} `;
const ownWords = `words/${location.search.slice(1)}-`;
const PATIENCE = 4000; // milliseconds to wait for a page before showing the kept one

const isPage = (/** @type {string} */ name) => !/(^|\/)(app|runtime)-[0-9a-f]{12}\//.test(name);

/** @type {(name: string, cache: RequestCache) => Promise<Response>} */
async function copyOf(name, cache) {
  // A file in a folder named after its contents never changes, so an earlier build's copy will do.
  const kept = isPage(name) ? undefined : await caches.match(name);
  const response =
    kept ?? (await fetch(name, { cache, mode: cache === "only-if-cached" ? "same-origin" : "cors" }));
  if (!response.ok) throw new Error(`${name} gave ${response.status}`);
  const body = await response.blob();
  if (build.tied.includes(name) && !(await body.text()).includes(build.app))
    throw new Error(`${name} is from another build`);
  // A fresh response: one that was redirected could not answer a navigation.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Store all of the build or none of it. Optional files are never downloaded for this, but for the visitor's words. */
async function keepBuild() {
  const copies = await Promise.all(
    build.files.map((name) =>
      build.optional.includes(name) && !name.startsWith(ownWords)
        ? copyOf(name, "only-if-cached").catch(() => undefined)
        : copyOf(name, isPage(name) ? "no-cache" : "force-cache"),
    ),
  );
  const cache = await caches.open(family + build.id);
  await Promise.all(copies.map((copy, index) => copy && cache.put(build.files[index], copy)));
  await worker.skipWaiting();
}

/** @type {(request: Request, name: string) => Promise<Response>} */
async function keptOnUse(request, name) {
  const response = await fetch(request);
  if (response.ok) (await caches.open(family + build.id)).put(name, response.clone());
  return response;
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
  if (!kept) return keptOnUse(request, name);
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
