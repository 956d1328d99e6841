// Passes the page's events to the game.

import { dialog } from "./dialog.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import * as tab from "./tab.js";

export function listen(loop, wake, signal) {
  function on(target, type, handle) {
    const listener = (event) => {
      handle(event);
      wake();
    };
    target.addEventListener(type, listener, { signal });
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

  on(window, "keydown", (event) => {
    if (dialog.open) return;
    sound.setAudible(true);
    if (loop.key(event, event.repeat)) event.preventDefault();
  });

  function hide() {
    sound.setAudible(false);
    loop.hide();
  }
  function show() {
    sound.setAudible(true);
    loop.look(true);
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

  for (const type of ["fullscreenchange", "fullscreenerror"]) {
    on(document, type, () => loop.follow_fullscreen(Boolean(document.fullscreenElement)));
  }
  on(tab.files, "chosen", (event) => loop.file_chosen(event.detail));
}
