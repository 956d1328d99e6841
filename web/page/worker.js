// The service worker. It keeps one whole version of the site, so that the game starts offline.
// A browser installs it afresh whenever this file changes, and each build writes its version here.

const VERSION = "$version";
// The name of a script or a bundle holds a hash of its contents, so a cached one is never stale.
const HASHED = $hashed;
// These keep their names, so each version has a copy of its own.
const UNHASHED = $unhashed;

const scope = registration.scope;
const openCache = () => caches.open(`tictactoe-arcade ${scope}`);
const keyOf = (name) => scope + (UNHASHED.includes(name) ? `${name}?${VERSION}` : name);

async function addToCache(cache, name) {
  if (await cache.match(keyOf(name))) return;
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  // While a site is being uploaded, a host may give an old page, or a page in place of a file.
  const whole =
    name === "index.html"
      ? (await body.text()).includes(VERSION)
      : !(name in HASHED) || body.size === HASHED[name];
  if (!response.ok || !whole) throw new Error(`${name} is not yet there`);
  await cache.put(keyOf(name), new Response(body));
}

const names = [...Object.keys(HASHED), ...UNHASHED];

async function install() {
  const cache = await openCache();
  await Promise.all(names.map((name) => addToCache(cache, name)));
  await skipWaiting();
}

async function activate() {
  const cache = await openCache();
  const wanted = names.map(keyOf);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
  await clients.claim();
}

async function answer(request, name) {
  return (await (await openCache()).match(keyOf(name))) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && names.includes(name)) {
    event.respondWith(answer(event.request, name));
  }
});
