// Passes the page's events to the game.

import * as database from "./database.js";
import { dialog, showDialog } from "./dialog.js";
import * as network from "./network.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import * as tab from "./tab.js";

const ROW = 80; // the pixels of a drag, or of a wheel's turn, that scroll a list by one row

export function listen(loop, wake, signal) {
  function on(target, type, handle) {
    const listener = (event) => {
      handle(event);
      wake();
    };
    target.addEventListener(type, listener, { signal, passive: type === "wheel" || type.startsWith("touch") });
  }

  // A mouse presses as its button goes down. A finger presses as it lifts, so that a swipe from
  // the edge places no mark, and because only then does a browser count it as user activation.
  const { canvas } = screen;
  let finger = false;
  function press(event) {
    sound.setAudible(true);
    loop.press(...screen.placeOf(event), finger);
  }
  on(canvas, "pointerdown", (event) => {
    finger = event.pointerType !== "mouse";
    if (!finger && event.button === 0) press(event);
  });
  on(canvas, "click", (event) => finger && press(event));
  on(canvas, "pointermove", (event) => {
    if (event.pointerType === "mouse") loop.hover(...screen.placeOf(event));
  });
  on(canvas, "pointerleave", (event) => event.pointerType === "mouse" && loop.leave());

  let scrolled = 0; // the pixels that have not yet made a whole row
  function scroll(pixels) {
    scrolled += pixels;
    const rows = Math.trunc(scrolled / ROW);
    scrolled -= rows * ROW;
    if (rows) loop.scroll(rows);
  }
  on(canvas, "wheel", ({ ctrlKey, deltaY, deltaMode }) => {
    if (ctrlKey) return; // that zooms the page
    scroll(deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : Math.sign(deltaY) * ROW);
  });
  // A browser sends no click after a drag, so a drag presses nothing.
  let fingerY;
  on(canvas, "touchstart", ({ touches }) => {
    fingerY = touches[0].clientY;
    scrolled = 0;
  });
  on(canvas, "touchmove", ({ touches }) => {
    if (touches.length === 1) scroll(fingerY - touches[0].clientY);
    fingerY = touches[0].clientY;
  });

  on(window, "keydown", (event) => {
    if (dialog.open) return;
    sound.setAudible(true);
    if (loop.key(event, event.repeat)) event.preventDefault();
  });

  on(window, "paste", ({ clipboardData }) => dialog.open || loop.paste(clipboardData.getData("text")));

  // A hidden page has no frames, but its title must still say whose turn it is in a live game.
  const stepUnseen = (seconds) => document.hidden && !signal.aborted && loop.is_live && loop.step(seconds);
  on(network.events, "news", () => stepUnseen(0));
  setInterval(stepUnseen, 1000, 1);

  function hide() {
    sound.setAudible(false);
    loop.hide();
    database.leaveNote();
  }
  function show() {
    sound.setAudible(true);
    loop.look(true);
    database.readAll(); // a page that was frozen has not heard from the other tabs
    redraw(); // Safari does not say when it has wiped a canvas
  }
  on(window, "blur", () => loop.look(false));
  on(window, "focus", () => loop.look(true));
  on(window, "pagehide", hide);
  on(document, "visibilitychange", () => (document.hidden ? hide() : show()));

  // A new size wipes the canvas, so it is drawn again before the browser shows it.
  function refit() {
    if (signal.aborted || !screen.fit()) return;
    loop.resize();
    loop.step(0);
  }
  screen.watch(refit);
  on(window, "resize", refit);

  // A phone that runs short of memory may wipe every canvas of a hidden page.
  function redraw() {
    screen.forget();
    refit();
  }
  on(canvas, "contextrestored", redraw);

  for (const type of ["fullscreenchange", "fullscreenerror"]) {
    on(document, type, () => loop.follow_fullscreen(Boolean(document.fullscreenElement)));
  }

  async function open(file) {
    if (!file) return;
    const data = await file
      .slice(0, loop.most_bytes)
      .arrayBuffer()
      .catch(() => showDialog(`The browser could not read ${file.name}, so nothing has changed.`));
    if (data) loop.open_file(data);
    wake();
  }
  on(tab.chooser, "change", () => open(tab.chooser.files[0]));
  // Left to itself, a browser would show a dropped file in place of the game.
  on(window, "dragover", (event) => event.preventDefault());
  on(window, "drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}
