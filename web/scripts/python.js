// Starts Pyodide from files in memory, so that it makes no request of its own.

import * as snapshot from "./snapshot.js";

/** Pyodide only logs a failure to start its module, such as a lack of memory, and waits for ever. */
function failureToInstantiate() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...details) => {
      const instance = instantiateStreaming(...details);
      instance.catch(reject);
      return instance;
    };
  });
}

export async function startPython(runtime, game) {
  const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));
  const script = (name) => import(addressOf(runtime.get(name), "text/javascript"));
  const [memory, loader, engine] = await Promise.all([
    snapshot.load(),
    script("pyodide.mjs"),
    script("pyodide.asm.mjs"),
  ]);
  const wasm = addressOf(runtime.get("pyodide.asm.wasm"), "application/wasm");
  const library = addressOf(game.get("library.zip"));
  const failure = failureToInstantiate();
  const loading = loader.loadPyodide({
    // Pyodide adds the name of its module to this address, and what follows a # is ignored.
    indexURL: `${wasm}#`,
    stdLibURL: library,
    createPyodideModule: engine.default,
    lockFileContents: new TextDecoder().decode(runtime.get("pyodide-lock.json")),
    packageBaseUrl: location.href,
    // These two options are experimental, so try them again with any new Pyodide.
    _loadSnapshot: memory,
    _makeSnapshot: !memory,
  });
  const python = await Promise.race([loading, failure]);
  [wasm, library].forEach(URL.revokeObjectURL);
  for (const [name, bytes] of game) {
    if (name.startsWith("game/") || name.startsWith("sgfmill/")) {
      const path = `/arcade/${name}`;
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      python.FS.writeFile(path, bytes);
    }
  }
  if (memory) {
    python.runPython("import random; random.seed()"); // or every start would repeat the same numbers
  } else {
    python.runPython("import sys; sys.path.insert(0, '/arcade')");
    python.runPython("import game.platforms.browser.loop");
    snapshot.save(python.makeMemorySnapshot());
  }
  return python;
}
