// The tab around the canvas: its title, the pointer, full screen, the clipboard and files.

import { element, showDialog } from "./dialog.js";
import { canvas } from "./screen.js";

export const touch = matchMedia("(pointer: coarse)").matches;
export const mac = /Mac|iPhone|iPad/.test(navigator.platform);
export const address = location.origin + location.pathname;
export const canFillScreen = Boolean(document.fullscreenEnabled); // an iPhone cannot
export const hasServer = Boolean(document.querySelector("meta[name=live-games]"));
export const canShare = Boolean(navigator.share); // there is none over plain http
export const chooser = document.querySelector("input"); // iOS needs it to be in the page

export function setTitle(title) {
  if (title === document.title) return;
  document.title = title;
  canvas.setAttribute("aria-label", title);
}

export function setCursor(cursor) {
  canvas.style.cursor = cursor;
}

export function setFullscreen(wanted) {
  if (!canFillScreen) return false;
  if (wanted !== Boolean(document.fullscreenElement)) {
    // The game hears of a refusal by the event "fullscreenerror".
    const page = document.documentElement;
    (wanted ? page.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }
  return true;
}

export function copy(text) {
  function showToCopy() {
    const box = element("textarea", { value: text, readOnly: true });
    showDialog("The browser does not let the game copy this. You can copy it from here.", box);
    box.select();
  }
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(showToCopy);
  else showToCopy();
  return Boolean(navigator.clipboard);
}

export function share(url) {
  navigator.share({ url }).catch((error) => error.name === "AbortError" || copy(url));
}

// Reading the clipboard needs https and the player's leave, and this box needs neither.
export const askForText = () => prompt("Paste it here.") ?? "";

/** `contents` is a text, or Python's bytes. */
export function download(name, contents) {
  // Some browsers add the ending of the type to the name.
  const type = name.endsWith(".sgf") ? "application/x-go-sgf" : "application/json";
  const file = new Blob([contents.toJs?.() ?? contents], { type });
  element("a", { download: name, href: URL.createObjectURL(file) }).click();
}

export function chooseFile() {
  chooser.value = ""; // or choosing the same file again would send no event
  chooser.click();
}
