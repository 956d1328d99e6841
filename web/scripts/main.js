// Starts the game: downloads it, starts Python, and hands it the page.
// `showFailure` and two of its messages are in index.html, which needs them before any script loads.

import { followHistory } from "./back.js";
import * as backup from "./backup.js";
import { unpack } from "./bundles.js";
import { BUNDLES, SAMPLE_RATE } from "./built.js";
import * as database from "./database.js";
import { runFrames } from "./frames.js";
import { listen } from "./input.js";
import * as network from "./network.js";
import { startPython } from "./python.js";
import * as screen from "./screen.js";
import * as snapshot from "./snapshot.js";
import * as sound from "./sound.js";
import * as tab from "./tab.js";
import { keepUpToDate } from "./updates.js";

const CRASHED = "The game has stopped with an error. What was saved is safe.";

const bar = document.querySelector("progress");
const status = document.getElementById("status");
const rescue = document.getElementById("rescue");
const failure = new AbortController(); // aborting it stops the frames and removes the listeners
const reading = database.start(); // it goes on while Python starts

function fail(words, error) {
  if (failure.signal.aborted) return;
  failure.abort();
  database.leaveNote();
  console.error(error);
  sound.setAudible(false);
  backup.fileButtons().then((files) => (rescue.hidden = files.length === 0));
  rescue.onclick = backup.showFiles;
  // The last line of a Python traceback names the cause.
  showFailure(
    words,
    String(error?.message ?? error)
      .trim()
      .split("\n")
      .pop(),
  );
}

function failToStart(error) {
  snapshot.discard(); // in case it was the cause
  const old = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  fail(old ? TOO_OLD : CRASHED, error);
}

function download() {
  const total = BUNDLES.reduce((sum, bundle) => sum + bundle.size, 0);
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  let received = 0;
  function count(bytes) {
    if (failure.signal.aborted) return;
    received += bytes;
    bar.value = (0.9 * received) / total;
    status.textContent = `Loading: ${megabytes(received)} of ${megabytes(total)} MB`;
  }
  count(0);
  return Promise.all(BUNDLES.map((bundle) => unpack(bundle, count)));
}

async function start([runtime, game]) {
  status.textContent = "Starting";
  const [python] = await Promise.all([startPython(runtime, game), screen.loadFonts(game), reading]);
  sound.createContexts(SAMPLE_RATE);
  screen.fit();
  const scripts = { database, network, screen, sound, tab };
  const loop = python.pyimport("game.platforms.browser.loop").Loop(scripts);
  // In the browser's console, `python.runPython("loop.app")` reaches the running game.
  python.globals.set("loop", loop);
  window.python = python;

  const frames = runFrames(loop, failure.signal);
  listen(loop, frames.wake, failure.signal);
  const keepHistory = followHistory(loop, frames.wake, failure.signal);
  frames.afterEach = () => {
    keepHistory();
    if (loop.may_reload) backup.offerIfDue();
  };
  frames.first();
  document.getElementById("cover").hidden = true;
  keepUpToDate(() => !failure.signal.aborted && loop.may_reload);
}

// Pyodide's scripts are blobs. An error in another script, such as an extension's, is ignored.
const ourScripts = [new URL(".", import.meta.url).href, "blob:"];
addEventListener("error", ({ filename, error }) => {
  if (ourScripts.some((start) => filename.startsWith(start))) fail(CRASHED, error);
});

download()
  .then(start, (error) => fail(NOT_DOWNLOADED, error))
  .catch(failToStart);
