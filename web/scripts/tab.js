// The tab around the canvas: its title, the pointer, full screen, the clipboard and files.

import { element, showDialog } from "./dialog.js";
import { canvas } from "./screen.js";

export const touch = matchMedia("(pointer: coarse)").matches;
export const mac = /Mac|iPhone|iPad/.test(navigator.platform);
export const address = location.href.split("#")[0];
export const files = new EventTarget(); // sends "chosen", with the bytes of the file

export function setTitle(title) {
  if (title === document.title) return;
  document.title = title;
  canvas.setAttribute("aria-label", title);
}

export function setCursor(cursor) {
  canvas.style.cursor = cursor;
}

export function setFullscreen(wanted) {
  if (!document.fullscreenEnabled) return false;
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

/** `contents` is a text, or Python's bytes. */
export function download(name, contents) {
  const file = new Blob([contents.toJs?.() ?? contents], { type: "application/json" });
  element("a", { download: name, href: URL.createObjectURL(file) }).click();
}

let chooser; // held here, or it might be garbage collected while the player is choosing

export function chooseFile(limit) {
  async function chosen() {
    const [file] = chooser.files;
    try {
      const detail = await file.slice(0, limit).arrayBuffer();
      files.dispatchEvent(new CustomEvent("chosen", { detail }));
    } catch {
      if (file) showDialog(`The browser could not read ${file.name}, so nothing has changed.`);
    }
  }
  chooser = element("input", { type: "file", onchange: chosen });
  chooser.click();
}
