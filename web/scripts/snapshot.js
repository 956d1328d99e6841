// Keeps Python's memory as it is once the game is imported, so that later starts skip that work.
// It is too large to download, so each browser makes its own. Without one, a start is only slower.

import { BUNDLES } from "./built.js";

const CACHE = `tictactoe-arcade snapshot ${new URL(".", location)}`;
const KEY = BUNDLES.map((bundle) => bundle.name).join("+"); // it fits these bundles and no others

export async function load() {
  try {
    return await (await caches.match(KEY, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined; // there is no cache over plain http, or where storage is refused
  }
}

export const discard = async () => window.caches?.delete(CACHE).catch(console.warn);

export async function save(memory) {
  try {
    await discard();
    await (await caches.open(CACHE)).put(KEY, new Response(memory));
  } catch (error) {
    console.warn("The next start will be no quicker.", error);
  }
}
