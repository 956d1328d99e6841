// The canvas. It paints the frames that Python describes, but only where one differs from the last.
// Python's lengths are CSS pixels within the area that is clear of notches. Here they become dots.

import { blank, fontOf, makePicture } from "./pictures.js";

const MOST_PATCHES = 12; // with more, it is quicker to paint one patch that covers them all
const CACHED_SCREENS = 3; // how many screenfuls of sprites are kept, besides the backdrops
const MAKING_IN_A_FADE = 12; // milliseconds of one frame that may go to new pictures
const KEPT = '["kept"]';

export const canvas = document.querySelector("canvas");
const context = canvas.getContext("2d", { alpha: false });
const ruler = blank(1, 1);
const copy = blank(1, 1, { alpha: false }); // holds `kept`; a new canvas of that size is slow to make
const [whole, safe] = ["whole", "safe"].map((id) => document.getElementById(id));

let view = {}; // the dots to a pixel, the canvas in dots, and the safe area in pixels
let shown = new Map(); // the layers on screen, by what they look like
let kept; // the frame that is fading out
const pictures = new Map(); // by description, with the least recently used first
const backdrops = new Map(); // they are few, and the slowest to make, so none is dropped
let spareDots = 0;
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
  // A window that moves to a finer screen keeps its size.
  (function watchRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (changed(), watchRatio()), { once: true });
  })();
}

/** Give the canvas a dot for each of the screen's. True if that changed it. */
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
  forget();
  return true;
}

function forget() {
  shown = new Map();
  kept = undefined;
  pictures.clear();
  backdrops.clear();
  spareDots = CACHED_SCREENS * view.across * view.down + 1e6;
}

// A phone that runs short of memory may wipe every canvas of a hidden page.
canvas.addEventListener("contextrestored", () => {
  view = {};
  dispatchEvent(new Event("resize"));
});

export function measure(text, face, size) {
  ruler.font = fontOf(face, size);
  return ruler.measureText(text).width;
}

export function keep() {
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
const meet = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const union = (a, b) => a.map((side, i) => (i < 2 ? Math.min : Math.max)(side, b[i]));
const common = (a, b) => a.map((side, i) => (i < 2 ? Math.max : Math.min)(side, b[i]));

function layersOf(frame) {
  const layers = [];
  const described = JSON.parse(frame);
  // A new scene needs many new pictures. They can come in turn while the old scene still covers it.
  const fading = kept && described.some(([description]) => description === KEPT);
  const deadline = performance.now() + (fading ? MAKING_IN_A_FADE : Infinity);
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
      const look = `${picture.id} ${x} ${y} ${opacity} ${limit}`;
      layers.push({ look, picture, x, y, opacity, limit, box: limit ? common(box, limit) : box });
    }
  }
  return layers;
}

/** The boxes, with those that meet joined together. */
function merged(boxes) {
  const patches = [];
  for (let patch of boxes) {
    for (let i; (i = patches.findIndex((other) => meet(patch, other))) >= 0;) {
      patch = union(patch, patches.splice(i, 1)[0]);
    }
    patches.push(patch);
  }
  return patches.length > MOST_PATCHES ? [patches.reduce(union)] : patches;
}

/** It lasts until `context.restore`. */
function clipTo([left, top, right, bottom]) {
  context.save();
  context.resetTransform();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
}

export function show(frame) {
  const layers = layersOf(frame);
  const before = shown;
  shown = new Map(layers.map((layer) => [layer.look, layer]));
  const changed = [
    ...layers.filter(({ look }) => !before.has(look)),
    ...[...before.values()].filter(({ look }) => !shown.has(look)),
  ];
  for (const patch of merged(changed.map(({ box }) => box))) {
    clipTo(patch);
    for (const { picture, x, y, opacity, limit, box } of layers) {
      if (!meet(box, patch)) continue;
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
