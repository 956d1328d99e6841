// The Back button, and links. Both reach a page as moves through the browser's history.
//
// Away from the title screen, the page adds spare entries to the history, and each press of Back
// uses one up. It cannot add a new one at each press, since Chrome skips entries that are added
// without a tap. At the title it has no spare entries, so there Back leaves the game.

import { showFiles } from "./backup.js";
import { dialog } from "./dialog.js";

const SPARE_ENTRIES = 8;
const GO_TIMEOUT = 2000; // milliseconds; if `history.go` fails, no event says so

/** False if the browser refuses, as each does for a while after too many calls in a row. */
function setEntry(method, level, address) {
  try {
    history[method]({ level }, "", address);
  } catch {
    return false;
  }
  return history.state?.level === level; // Chrome refuses without a word
}

/** Returns the function to call after each frame. */
export function followHistory(loop, wake, signal) {
  const address = location.href.split("#")[0];
  let level = history.state?.level ?? 0; // how many of the entries are behind the current one
  let touched = false; // whether the player has tapped since Back was last pressed
  let unwinding; // a timer, while the page is going back to its first entry
  let shownLink; // the link in the current entry's address, if the page has put it there

  function takeLink() {
    const fragment = location.hash.slice(1);
    if (fragment === "saved-files") showFiles();
    else if (fragment) loop.open_link(fragment);
    showLink();
  }

  // A reload opens the link in the address, so that must be the scene's own or none.
  function showLink() {
    const { link } = loop;
    if (link === shownLink) return;
    if (setEntry("replaceState", level, link ? `${address}#${link}` : address)) shownLink = link;
  }

  function onPopState({ state }) {
    const before = level;
    shownLink = undefined;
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
    unwinding = shownLink = undefined;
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
    showLink();
    if (!loop.at_title) {
      const wanted = touched ? SPARE_ENTRIES : 1;
      while (level < wanted && setEntry("pushState", level + 1)) level++;
    } else if (level > 0) {
      unwinding = setTimeout(resetLevel, GO_TIMEOUT);
      history.go(-level);
    }
  };
}
