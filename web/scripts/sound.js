// Plays the game's samples through Web Audio.

let cues; // The music has a context of its own, because suspending one holds its loops in step.
let music;
const loops = []; // the gain of each
let audible = false;
let musicWanted = false;

export function open(sampleRate) {
  cues = new AudioContext({ sampleRate });
  music = new AudioContext({ sampleRate, latencyHint: "playback" });
  music.suspend();
}

/** A browser allows sound only after a tap or a key. A hidden page must make none. */
export function setAudible(wanted) {
  audible = wanted;
  run(cues, audible);
  run(music, audible && musicWanted);
}

function run(context, running) {
  // It fails where there is no sound device, and then the game is silent.
  (running ? context?.resume() : context?.suspend())?.catch(() => {});
}

/** Start Python's 16-bit samples, and return their gain. */
function start(context, samples, volume, loop) {
  const whole = new Int16Array(samples.toJs().buffer);
  const buffer = context.createBuffer(1, whole.length, context.sampleRate);
  const levels = buffer.getChannelData(0);
  for (let i = 0; i < whole.length; i++) levels[i] = whole[i] / 32768;
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const amplifier = new GainNode(context, { gain: volume });
  source.connect(amplifier).connect(context.destination);
  source.start();
  return amplifier.gain;
}

export function play(samples, volume) {
  // Cues that were started before sound is allowed would all be heard at the first tap.
  if (audible && navigator.userActivation?.hasBeenActive !== false)
    start(cues, samples, volume, false);
}

export function loop(samples) {
  loops.push(start(music, samples, 0, true));
}

export function mix(volumes) {
  const levels = volumes.toJs();
  loops.forEach((gain, number) => (gain.value = levels[number]));
  if (musicWanted !== levels.some(Boolean)) {
    musicWanted = !musicWanted;
    run(music, audible && musicWanted);
  }
}
