// The canvas. It paints the frames that Python describes, but only where one differs from the last.
// Python's lengths are CSS pixels within the area that is clear of notches. Here they become
// device pixels, called dots. A patch is a rectangle that has changed, and must be painted again.

import { newContext, fontOf, makePicture } from "./pictures.js";

const MAX_PATCHES = 12; // with more, it is quicker to paint one patch that covers them all
const CACHED_SCREENS = 3; // how many screenfuls of sprites are kept, besides the backdrops
const FADE_BUDGET = 12; // milliseconds that a frame may spend on new pictures during a fade
const KEPT = '["kept"]';

export const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });
const measurer = newContext(1, 1);
const copy = newContext(1, 1, { alpha: false }); // holds `kept`; a new canvas of that size is slow to make
const [whole, safe] = ["whole", "safe"].map((id) => document.getElementById(id));

let view = {}; // dots per CSS pixel, the canvas in dots, and the safe area in pixels
let shown = new Map(); // the layers on screen, by a key made of picture, place and opacity
let kept; // the frame that is fading out
const pictures = new Map(); // by description, with the least recently used first
const backdrops = new Map(); // they are few, and the slowest to make, so none is dropped
let spareDots = 0; // the room that is left in `pictures`
let picturesMade = 0;

export const width = () => view.width;
export const height = () => view.height;
export const placeOf = (event) => [event.clientX - view.left, event.clientY - view.top];

export async function loadFonts(files) {
  for (const [name, bytes] of files) {
    const [, face] = name.match(/^fonts\/(\w+)/) ?? [];
    if (face) document.fonts.add(await new FontFace(`game-${face}`, bytes).load());
  }
}

/** Call `changed` whenever the page or its notches may have a new size. */
export function watch(changed) {
  new ResizeObserver(changed).observe(safe);
  // A window that moves to a screen of another density keeps its size, so watch the ratio too.
  (function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (changed(), watchRatio()), { once: true });
  })();
}

/** Size the canvas to the screen's real resolution. True if that changed it. */
export function fit() {
  const [page, clear] = [whole, safe].map((element) => element.getBoundingClientRect());
  const ratio = devicePixelRatio;
  const fitted = {
    ratio,
    across: Math.max(1, Math.round(page.width * ratio)),
    down: Math.max(1, Math.round(page.height * ratio)),
    left: clear.left,
    top: clear.top,
    width: Math.max(1, Math.floor(clear.width)),
    height: Math.max(1, Math.floor(clear.height)),
  };
  if (JSON.stringify(fitted) === JSON.stringify(view)) return false;
  view = fitted;
  for (const each of [canvas, copy.canvas]) {
    Object.assign(each, { width: view.across, height: view.down });
  }
  context.imageSmoothingEnabled = false; // a panel's sides are one dot, repeated
  Object.assign(canvas.style, {
    width: `${view.across / ratio}px`,
    height: `${view.down / ratio}px`,
  });
  clearCaches();
  return true;
}

function clearCaches() {
  shown = new Map();
  kept = undefined;
  pictures.clear();
  backdrops.clear();
  spareDots = CACHED_SCREENS * view.across * view.down + 1e6;
}

/** Make the next `fit` start afresh, with no picture kept. */
export function forget() {
  view = {};
}

export function measureText(text, face, size) {
  measurer.font = fontOf(face, size);
  return measurer.measureText(text).width;
}

export function keepFrame() {
  copy.drawImage(canvas, 0, 0);
  const paint = (target) => target.drawImage(copy.canvas, 0, 0);
  kept = { id: ++picturesMade, box: [0, 0, view.across, view.down], fixed: true, paint };
}

function pictureOf(description, mayMake) {
  if (description === KEPT) return kept;
  if (backdrops.has(description)) return backdrops.get(description);
  let picture = pictures.get(description);
  if (!picture) {
    if (!mayMake) return undefined;
    picture = { id: ++picturesMade, ...makePicture(JSON.parse(description), view) };
    if (picture.fixed) {
      backdrops.set(description, picture);
      return picture;
    }
    spareDots -= picture.dots;
  }
  pictures.delete(description);
  pictures.set(description, picture);
  while (spareDots < 0) {
    const [oldest, { dots }] = pictures.entries().next().value;
    pictures.delete(oldest);
    spareDots += dots;
  }
  return picture;
}

// A box is its left, top, right and bottom, in dots.
const toDots = (x, y) =>
  [(view.left + x) * view.ratio, (view.top + y) * view.ratio].map(Math.round);
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const union = (a, b) => a.map((side, i) => (i < 2 ? Math.min : Math.max)(side, b[i]));
const intersection = (a, b) => a.map((side, i) => (i < 2 ? Math.max : Math.min)(side, b[i]));

function layersOf(frame) {
  const layers = [];
  const described = JSON.parse(frame);
  // A new scene needs many new pictures. They can come in turn while the old scene still covers it.
  const fading = kept && described.some(([description]) => description === KEPT);
  const deadline = performance.now() + (fading ? FADE_BUDGET : Infinity);
  for (const [description, opacity, clip, places] of described) {
    const picture = pictureOf(description, !layers.length || performance.now() < deadline);
    if (!picture) continue;
    const limit = clip && [
      ...toDots(clip[0], clip[1]),
      ...toDots(clip[0] + clip[2], clip[1] + clip[3]),
    ];
    for (const place of places) {
      const [x, y] = picture.fixed ? [0, 0] : toDots(...place);
      const box = picture.box.map((side, i) => side + (i % 2 ? y : x));
      const key = `${picture.id} ${x} ${y} ${opacity} ${limit}`;
      layers.push({ key, picture, x, y, opacity, limit, box: limit ? intersection(box, limit) : box });
    }
  }
  return layers;
}

/** The boxes, with those that overlap joined together. */
function merged(boxes) {
  const patches = [];
  for (let patch of boxes) {
    for (let i; (i = patches.findIndex((other) => overlap(patch, other))) >= 0;) {
      patch = union(patch, patches.splice(i, 1)[0]);
    }
    patches.push(patch);
  }
  return patches.length > MAX_PATCHES ? [patches.reduce(union)] : patches;
}

/** The clip lasts until `context.restore`. */
function clipTo([left, top, right, bottom]) {
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
}

export function showFrame(frame) {
  const layers = layersOf(frame);
  const before = shown;
  shown = new Map(layers.map((layer) => [layer.key, layer]));
  const changed = [
    ...layers.filter(({ key }) => !before.has(key)),
    ...[...before.values()].filter(({ key }) => !shown.has(key)),
  ];
  for (const patch of merged(changed.map(({ box }) => box))) {
    clipTo(patch);
    for (const { picture, x, y, opacity, limit, box } of layers) {
      if (!overlap(box, patch)) continue;
      if (limit) clipTo(limit);
      context.globalAlpha = Math.max(0, opacity);
      context.setTransform(1, 0, 0, 1, x, y);
      picture.paint(context);
      if (limit) context.restore();
    }
    context.restore();
  }
  if (!layers.some(({ picture }) => picture === kept)) kept = undefined;
}
