// Installs the service worker, and takes up a new version when that disturbs nobody.

let outdated = false; // whether a newer version than this page's is installed
let touched = false;
let mayReload = () => true; // until the game runs, there is nothing to lose

function reloadIfUnnoticed() {
  if (outdated && (document.hidden || !touched) && mayReload()) location.reload();
}

/** Call this once the game runs, so that the worker's downloads do not slow the first start. */
export async function keepUpToDate(gameMayReload) {
  mayReload = gameMayReload;
  try {
    const workers = navigator.serviceWorker;
    let controlled = Boolean(workers.controller); // the first worker brings no new version
    workers.addEventListener("controllerchange", () => {
      outdated = controlled;
      controlled = true;
      reloadIfUnnoticed();
    });
    const registration = await workers.register("worker.js");
    const lookForUpdate = () => registration.update().catch(() => {}); // it fails offline
    lookForUpdate();
    // An installed game may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) reloadIfUnnoticed();
      else lookForUpdate();
    });
    // It also asks the browser not to clear its saves when space runs short.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
  } catch (error) {
    // There are no service workers over plain http, or where storage is refused.
    console.warn("The game will not start offline.", error);
  }
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true));
