// Saved files, as texts in local storage. Python gets a failure as the name of its exception.

import { element, showDialog } from "./dialog.js";
import { download } from "./tab.js";

const PREFIX = "tictactoe-arcade/";

function attempt(use) {
  try {
    return { text: use(localStorage) ?? undefined, error: undefined };
  } catch (error) {
    return { text: undefined, error: error.name };
  }
}

export const read = (name) => attempt((texts) => texts.getItem(PREFIX + name));
export const write = (name, text) => attempt((texts) => texts.setItem(PREFIX + name, text));
export const remove = (name) => attempt((texts) => texts.removeItem(PREFIX + name));

export function names() {
  const keys = attempt(Object.keys).text ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export async function showFiles() {
  await null; // let Python's current call finish first, since it may be moving a file
  const buttons = names()
    .sort()
    .map((name) =>
      element("button", { textContent: name, onclick: () => download(name, read(name).text) }),
    );
  const words = buttons.length
    ? "These are the game's files in this browser. A damaged save is kept as it was found. " +
      "Choose a file to download it."
    : "The game has saved nothing in this browser.";
  showDialog(words, ...buttons);
}
