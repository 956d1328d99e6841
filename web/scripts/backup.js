// Guards the progress against the browser, and hands it over as files. It works without Python.

import * as database from "./database.js";
import { element, showDialog } from "./dialog.js";
import * as local from "./local.js";
import { download } from "./tab.js";

const FILE_NAME = "tictactoe-progress.json";
const FINAL = 2 ** 52; // as in game/storage/facts.py
const OFFERED = "tictactoe-arcade backup offered"; // the key for the time of the last offer
const OFFER_EVERY = 30 * 24 * 3600 * 1000; // milliseconds
const SAFARI_ERASES =
  "Safari erases a site's saved progress after seven days without a visit. To keep yours, " +
  "download this backup. Then choose Share and Add to Home Screen, or Add to Dock on a Mac. " +
  "The installed game keeps its progress but starts empty, so Import the backup in its Settings.";

/** The text of a file that Import takes, as game/storage/export.py describes it. */
function exported(facts) {
  // Of two facts with one kind and id, the later is the one to keep.
  const standing = new Map(facts.map((fact) => [`${fact[0]} ${fact[1]}`, fact]));
  const file = { version: database.VERSION };
  for (const [kind, id, revision, body] of standing.values()) {
    if (kind === "other") file[id] = JSON.parse(body).value;
    else if (kind !== "local") (file[kind] ??= []).push({ id, revision, ...JSON.parse(body) });
  }
  return JSON.stringify(file);
}

const fileButton = (name, text) =>
  element("button", { textContent: name, onclick: () => download(name, text) });

async function progressButtons() {
  const facts = await database.allFacts();
  return facts.length ? [fileButton(FILE_NAME, exported(facts))] : [];
}

/** A button for the progress, and one for each file that an earlier release saved. */
export async function fileButtons() {
  const old = local.keys(local.FILES).sort();
  return [
    ...(await progressButtons()),
    ...old.map((key) => fileButton(key.slice(local.FILES.length), local.read(key))),
  ];
}

export async function showFiles() {
  const buttons = await fileButtons();
  const words = buttons.length
    ? `Choose a file to download it. ${FILE_NAME} has all your progress, for Import. ` +
      "Any other is from an earlier version of the game, and is kept as it was found."
    : "The game has saved nothing in this browser.";
  showDialog(words, ...buttons);
}

let hasProgress = false;
const isProgress = ([kind, , revision]) => revision >= FINAL || ["puzzles", "totals"].includes(kind);

// Firefox puts the request to the player, so it waits until there is something to lose.
database.events.addEventListener("facts", ({ detail: facts }) => {
  if (hasProgress || !facts.some(isProgress)) return;
  hasProgress = true;
  navigator.storage?.persist?.().catch(console.warn); // there is none over plain http
});

// Every browser on an iPhone has Safari's engine, and names Apple as its vendor.
let offerIsDue =
  navigator.vendor.startsWith("Apple") &&
  !matchMedia("(display-mode: standalone)").matches &&
  Date.now() - Number(local.read(OFFERED) ?? 0) > OFFER_EVERY;

/** Call this when it would interrupt nothing. */
export async function offerIfDue() {
  if (!offerIsDue || !hasProgress) return;
  offerIsDue = false;
  local.write(OFFERED, Date.now());
  showDialog(SAFARI_ERASES, ...(await progressButtons()));
}
