// Downloads the bundles. Each is a compressed tar file, so it is small whatever the host does.

const BLOCK = 512;

// The service worker has the same cache. Filling it here spares a second download.
// There is none over plain http, or where storage is refused.
const cache = window.caches
  ?.open(`tictactoe-arcade ${new URL(".", location)}`)
  .catch(() => undefined);

/** The files of a bundle, by name. `count` is told the size of each piece as it arrives. */
export async function unpack({ name, size }, count) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: the host answered ${response.status}`);
  const pieces = [];
  const counter = new TransformStream({
    transform(piece, stream) {
      pieces.push(piece);
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  const tar = await readAll(
    response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).catch(() => {
    throw new Error(`${name} did not arrive whole, as ${size} bytes`);
  });
  await addToCache(name, pieces).catch(console.warn); // with full storage, the game still plays
  return filesOf(new Uint8Array(tar));
}

const readAll = (stream) => new Response(stream).arrayBuffer();

async function addToCache(name, pieces) {
  const kept = await cache;
  if (kept && !(await kept.match(name))) await kept.put(name, new Response(new Blob(pieces)));
}

/** In a tar file, a block with a name and a size in octal comes before each file's blocks. */
function filesOf(tar) {
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0")[0];
  const files = new Map();
  for (let at = 0; tar[at];) {
    const size = parseInt(field(at + 124, 12), 8);
    files.set(field(at, 100), tar.subarray(at + BLOCK, at + BLOCK + size));
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}
