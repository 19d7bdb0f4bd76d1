// Keeps one whole release for use offline. The page holds all its own code apart from the wasm,
// whose name is a hash of its contents, so files of two releases can never be mixed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Filled in by the build.
const RELEASE = "%RELEASE%";
const WASM = "%WASM%";

const scope = worker.registration.scope;
/** Copies of Pips under other paths share the origin's caches. */
const prefix = `pips ${scope} `;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  if (path === scope || path === `${scope}index.html`) event.respondWith(newestPage(event.request));
  else if (path === scope + WASM) event.respondWith(kept(WASM).then((wasm) => wasm ?? fetch(event.request)));
});

async function keepRelease() {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(WASM)) throw new Error("The site is between two releases.");
  const cache = await caches.open(prefix + RELEASE);
  await cache.add(WASM);
  await cache.put(scope, page);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + RELEASE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: prefix + RELEASE, ignoreVary: true });
}

/**
 * The network first, so that a new release shows at once, but not for long: a table is often in a cellar.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const gaveUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), gaveUp]);
  return answer && answer.status < 500 ? answer : ((await kept(scope)) ?? fresh);
}
