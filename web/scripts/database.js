// The saved facts, in IndexedDB. A fact is [kind, id, revision, body], as in game/storage/facts.py.
//
// The whole fact is the key, and keys are ordered as Python orders facts. So a write needs no read
// and no lock: it adds its key, and deletes the lower keys of the same kind and id. A lower key
// that comes late stays until the next write, and Python's union passes over it.

import { showDialog } from "./dialog.js";
import * as local from "./local.js";

export const VERSION = 3;
const NAME = "tictactoe-arcade";
const STORE = "facts";
const NOTES = "tictactoe-arcade unsaved "; // the prefix in local storage; see `leaveNote`
const DAMAGED =
  "The browser found the saved progress damaged, and has erased it. " +
  "If you have exported it, Import in Settings brings it back.";

const otherTabs = new BroadcastChannel(NAME);
const ownNote = NOTES + Math.random();
let notes = []; // the keys of the notes whose facts are in `unsaved`
let connection; // a promise
let news = []; // the facts that Python has not yet taken
let unsaved = []; // the changes that are not yet stored, each { facts, eraseAllBut }
let changes = 0; // how many changes this tab has made or heard of
let readFailure; // the name of an exception, as is the next
let writeFailure;

function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = ({ dataLoss }) => {
      request.result.createObjectStore(STORE);
      if (dataLoss === "total") showDialog(DAMAGED); // only Chromium tells
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A later release cannot change the database while this tab holds it open.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** Let `use` make the requests of one transaction. Gives what it returns, once they are done. */
async function transact(mode, use, mayRetry = true) {
  const used = (connection ??= connect());
  try {
    const transaction = (await used).transaction(STORE, mode);
    const result = use(transaction.objectStore(STORE));
    transaction.commit(); // now it needs no further word from this page
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    return result;
  } catch (error) {
    // Safari closes the connection of a page that has been in the background.
    if (connection === used) connection = undefined;
    used.then((database) => database.close()).catch(() => {});
    if (mayRetry) return transact(mode, use, false);
    throw error;
  }
}

const isFact = (key) =>
  Array.isArray(key) &&
  key.map((part) => typeof part).join() === "string,string,number,string" &&
  Number.isSafeInteger(key[2]);

async function storedFacts() {
  const before = changes;
  const { result } = await transact("readonly", (store) => store.getAllKeys());
  return changes === before ? result.filter(isFact) : storedFacts(); // or it is out of date
}

function withUnsaved(all) {
  for (const { facts, eraseAllBut } of unsaved) {
    all = all.filter(([kind]) => eraseAllBut?.includes(kind) ?? true).concat(facts);
  }
  return all;
}

/** All that can be had, even where storage is refused. */
export const allFacts = async () => withUnsaved(await storedFacts().catch(() => []));

/** Make every fact news to Python. */
export async function readAll() {
  try {
    news = withUnsaved(await storedFacts());
    readFailure = undefined;
    announce(news);
  } catch (error) {
    readFailure = error.name;
  }
}

function write(store, { facts, eraseAllBut }) {
  if (eraseAllBut) {
    // Delete the keys below, between and above the kinds that stay. An array is above any text.
    let from = [];
    for (const kind of [...eraseAllBut].sort()) {
      store.delete(IDBKeyRange.bound(from, [kind]));
      from = [kind, []];
    }
    store.delete(IDBKeyRange.lowerBound(from));
  }
  for (const fact of facts) {
    store.delete(IDBKeyRange.bound(fact.slice(0, 2), fact, false, true));
    store.put(true, fact);
  }
}

/** Each write holds all that is unsaved, so that changes are stored in order even if one fails. */
async function save() {
  if (isSaved()) return;
  writeFailure = undefined;
  try {
    const written = await transact("readwrite", (store) => {
      for (const change of unsaved) write(store, change);
      return [...unsaved];
    });
    unsaved = unsaved.filter((change) => !written.includes(change));
    writeFailure = undefined;
    if (isSaved()) notes.splice(0).forEach(local.remove);
    for (const change of written) otherTabs.postMessage(change);
  } catch (error) {
    if (!isSaved()) writeFailure = error.name;
  }
}

/**
 * Call this when the page may be about to end. Safari drops a write that begins so late, but local
 * storage is written at once. A reset is not noted, since at a later start it would erase too much.
 */
export function leaveNote() {
  if (isSaved()) return;
  const sinceReset = unsaved.slice(unsaved.findLastIndex((change) => change.eraseAllBut) + 1);
  local.write(ownNote, JSON.stringify(sinceReset.flatMap((change) => change.facts)));
  notes.push(ownNote);
}

/** Store what earlier pages have left in their notes, and read everything. */
export function start() {
  notes = local.keys(NOTES);
  if (notes.length) unsaved.push({ facts: notes.flatMap(local.readJson).filter(isFact) });
  save();
  return readAll();
}

otherTabs.onmessage = ({ data: { facts, eraseAllBut } }) => {
  changes++;
  if (eraseAllBut) readAll();
  else news = news.concat(facts);
};

export const events = new EventTarget(); // sends "facts", with those that were read or added
const announce = (detail) => events.dispatchEvent(new CustomEvent("facts", { detail }));

// The rest is what Python calls. See `FactStore` in game/platforms/browser/scripts.py.

export function add(text) {
  const change = JSON.parse(text);
  changes++;
  unsaved.push(change);
  save();
  announce(change.facts);
  if (change.eraseAllBut) {
    local.keys(NOTES).forEach(local.remove);
    news = [];
    readAll();
  } else if (news.length) {
    news = news.concat(change.facts); // if the news is of a reset, Python keeps only what it holds
  }
}

// Pyodide takes a long text several times more quickly as bytes, and JSON would quote each body.
export const takeNews = () => new TextEncoder().encode(news.splice(0).flat().join("\0"));
export const isSaved = () => unsaved.length === 0;
export const writeError = () => writeFailure;
export const oldSave = () => local.read(`${local.FILES}progress.json`);

export function takeReadError() {
  const name = readFailure;
  readFailure = undefined;
  return name;
}
