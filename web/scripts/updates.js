// Installs the service worker, and reloads for a new version when the player will not notice.

const workers = navigator.serviceWorker; // there are none over plain http
let controlled = Boolean(workers?.controller); // false on a first visit, which is no update
let outdated = false; // whether a newer version than this page's is installed
let touched = false;
let mayReload = () => true; // until the game runs, there is nothing to lose

function reloadIfUnnoticed() {
  if (outdated && (document.hidden || !touched) && mayReload()) location.reload();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true));
document.addEventListener("visibilitychange", reloadIfUnnoticed);
workers?.addEventListener("controllerchange", () => {
  outdated = controlled;
  controlled = true;
  reloadIfUnnoticed();
});

/** Call this once the game runs, so that the worker's downloads do not slow the first start. */
export async function keepUpToDate(gameMayReload) {
  mayReload = gameMayReload;
  // Where storage is refused this fails, and the game plays on but will not start offline.
  const registration = await workers?.register("worker.js").catch(console.warn);
  if (!registration) return;
  function lookForUpdate() {
    if (!document.hidden) registration.update().catch(() => {}); // it fails offline
  }
  lookForUpdate();
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", lookForUpdate);
}
