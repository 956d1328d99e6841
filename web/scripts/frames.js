// Calls the game for each frame. A still screen gets fewer, which saves the battery.

const LONGEST_FRAME = 0.1; // seconds; a hidden page has no frames for any length of time
const DOZE_AFTER = 1500; // milliseconds, as are the next two
const DOZING_PAUSE = 50;
const THINKING = 4; // a frame that takes this long has work to do, though it draws nothing

export function runFrames(loop, signal) {
  let last = performance.now();
  let activeAt = last;
  let dozing; // the timer that will ask for the next frame

  function frame(now) {
    if (signal.aborted) return;
    const began = performance.now();
    const dt = Math.max(0, Math.min(LONGEST_FRAME, (now - last) / 1000));
    last = now;
    if (loop.step(dt) || performance.now() - began > THINKING) activeAt = now;
    frames.afterEach();
    if (now - activeAt > DOZE_AFTER) dozing = setTimeout(next, DOZING_PAUSE);
    else next();
  }

  function next() {
    clearTimeout(dozing);
    dozing = undefined;
    requestAnimationFrame(frame);
  }

  const frames = {
    afterEach() {},
    first: () => frame(performance.now()),
    wake() {
      activeAt = performance.now();
      if (dozing) next();
    },
  };
  return frames;
}
