// Calls the game for each frame. A still screen gets fewer, which saves the battery.

const LONGEST_FRAME = 0.1; // seconds; a hidden page has no frames for any length of time
const IDLE_AFTER = 1500; // milliseconds, as are the next two
const IDLE_PAUSE = 500;
const BUSY_FRAME = 4; // a frame this long means that the computer is thinking, so it is not idle

export function runFrames(loop, signal) {
  let last = performance.now();
  let activeAt = last;
  let idleTimer; // the timer that will ask for the next frame
  const isIdle = (now) => now - activeAt > IDLE_AFTER;

  function frame(now) {
    if (signal.aborted) return;
    const began = performance.now();
    const longest = LONGEST_FRAME + (isIdle(last) ? IDLE_PAUSE / 1000 : 0);
    const dt = Math.max(0, Math.min(longest, (now - last) / 1000));
    last = now;
    if (loop.step(dt) || performance.now() - began > BUSY_FRAME) activeAt = now;
    frames.afterEach();
    if (isIdle(now)) idleTimer = setTimeout(next, IDLE_PAUSE);
    else next();
  }

  function next() {
    clearTimeout(idleTimer);
    idleTimer = undefined;
    requestAnimationFrame(frame);
  }

  const frames = {
    afterEach() {},
    first: () => frame(performance.now()),
    wake() {
      activeAt = performance.now();
      if (!idleTimer) return;
      last = activeAt; // or what has just begun to move would jump
      next();
    },
  };
  return frames;
}
