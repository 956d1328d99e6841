// Plays the game's samples through Web Audio. To Python, this module is the game's `Speaker`.

const REST_AFTER = 8000; // milliseconds; it is longer than any cue

// The music has an audio context of its own, because suspending that pauses all loops together.
let cues;
let music;
const loops = []; // the gain (volume control) of each loop
let audible = false;
let musicWanted = false;
let restTimer;

export function createContexts(sampleRate) {
  cues = new AudioContext({ sampleRate });
  music = new AudioContext({ sampleRate, latencyHint: 0.2 }); // a long buffer wakes the CPU less
  music.suspend();
}

export const open = () => true;

/** A browser allows sound only after a tap or a key. A hidden page must make none. */
export function setAudible(wanted) {
  audible = wanted;
  wakeCues();
  setRunning(music, audible && musicWanted);
}

/** A running context costs as much when it is silent, so it rests while there are no cues. */
function wakeCues() {
  setRunning(cues, audible);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => setRunning(cues, false), REST_AFTER);
}

function setRunning(context, running) {
  // It fails where there is no sound device, and then the game is silent.
  (running ? context?.resume() : context?.suspend())?.catch(() => {});
}

/** Start Python's 16-bit samples, and return their gain. */
function start(context, samples, volume, loop) {
  const integers = new Int16Array(samples.toJs().buffer);
  const buffer = context.createBuffer(1, integers.length, context.sampleRate);
  const levels = buffer.getChannelData(0);
  for (let i = 0; i < integers.length; i++) levels[i] = integers[i] / 32768;
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const amplifier = new GainNode(context, { gain: volume });
  source.connect(amplifier).connect(context.destination);
  source.start();
  return amplifier.gain;
}

export function play(samples, volume) {
  // Cues that were started before sound is allowed would all be heard at the first tap.
  if (!audible || navigator.userActivation?.hasBeenActive === false) return;
  wakeCues();
  start(cues, samples, volume, false);
}

export function add_loop(samples) {
  loops.push(start(music, samples, 0, true));
}

export function set_loop_volumes(volumes) {
  const levels = volumes.toJs();
  loops.forEach((gain, number) => (gain.value = levels[number]));
  if (musicWanted !== levels.some(Boolean)) {
    musicWanted = !musicWanted;
    setRunning(music, audible && musicWanted);
  }
}
