// Keeps one whole version of the site, so that it works offline. A newer one takes over once every tab of the
// older one is closed, because a page and its Web Workers must run the same program.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `gomoku ${scope.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;

async function install() {
  const fresh = (/** @type {string} */ name) => new Request(name, { cache: 'no-cache' });
  /** @type {{code: string[], assets: string[], languages: string[], moreFonts: string[]}} */
  const { code, assets, languages, moreFonts } = await (await fetch(fresh('files.json'))).json();
  const fontsInUse = (await caches.match(moreFonts[0], { ignoreVary: true })) ? moreFonts : [];
  await (await caches.open(CACHE)).addAll(['./', 'files.json', ...code, ...assets, ...languages, ...fontsInUse, 'strategy.bin'].map(fresh));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  const kept = await cache.match(address, { ignoreSearch: true, ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // Most players never need the other fonts, so each is kept only once it is asked for.
  if (response.ok && request.url.endsWith('.otf')) cache.put(request, response.clone());
  return response;
}

scope.addEventListener('install', (event) => event.waitUntil(install()));
scope.addEventListener('activate', (event) => event.waitUntil(activate()));
scope.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
