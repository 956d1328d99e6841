// Texts in local storage. Where the browser refuses it, there are none.

export const FILES = "tictactoe-arcade/"; // earlier releases saved their files under this prefix

function attempt(use) {
  try {
    return use(localStorage) ?? undefined;
  } catch {
    return undefined;
  }
}

export const read = (key) => attempt((texts) => texts.getItem(key));
export const write = (key, text) => attempt((texts) => texts.setItem(key, text));
export const remove = (key) => attempt((texts) => texts.removeItem(key));
export const readJson = (key) => attempt((texts) => JSON.parse(texts.getItem(key)));
export const keys = (prefix) => attempt(Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [];
