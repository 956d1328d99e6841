// The Back button, and links. Both reach a page as moves through the browser's history.
//
// Away from the title screen, the page adds spare entries to the history, and each press of Back
// uses one up. It cannot add a new one at each press, since Chrome skips entries that are added
// without a tap. At the title it has no spare entries, so there Back leaves the game.

import { dialog } from "./dialog.js";
import * as storage from "./storage.js";

const SPARE_ENTRIES = 8;
const GO_TIMEOUT = 2000; // milliseconds; if `history.go` fails, no event says so

/** Returns the function to call after each frame. */
export function followHistory(loop, wake, signal) {
  const address = location.href.split("#")[0];
  let level = history.state?.level ?? 0; // how many of the entries are behind the current one
  let touched = false; // whether the player has tapped since Back was last pressed
  let unwinding; // a timer, while the page is going back to its first entry

  // The link is taken out of the address, or a reload would open it over the game in progress.
  function takeLink() {
    const fragment = location.hash.slice(1);
    history.replaceState({ level }, "", address);
    if (fragment === "saved-files") storage.showFiles();
    else if (fragment) loop.open_link(fragment);
  }

  function onPopState({ state }) {
    const before = level;
    level = state?.level ?? level + 1; // an entry that the page did not make is a new link
    if (!state) {
      takeLink();
    } else if (level < before && !unwinding) {
      touched = false;
      if (dialog.open) dialog.close();
      else loop.back();
    }
    // Chrome shows the title that the entry once had, until the page's own title changes.
    const { title } = document;
    document.title = "";
    document.title = title;
    clearTimeout(unwinding);
    unwinding = undefined;
    wake();
  }

  function resetLevel() {
    level = 0;
    unwinding = undefined;
    history.replaceState({ level }, "");
  }

  addEventListener("popstate", onPopState, { signal });
  addEventListener("click", () => (touched = true));
  // Chrome does not count Escape as user activation, nor the Alt of Alt+Left.
  addEventListener("keydown", (event) => {
    touched ||= event.defaultPrevented && event.key !== "Escape";
  });
  takeLink();

  return function keepEntries() {
    if (unwinding) return;
    if (!loop.at_title) {
      const wanted = touched ? SPARE_ENTRIES : 1;
      while (level < wanted) history.pushState({ level: ++level }, "");
    } else if (level > 0) {
      unwinding = setTimeout(resetLevel, GO_TIMEOUT);
      history.go(-level);
    }
  };
}
