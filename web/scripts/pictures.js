// Makes each kind of picture that Python's `CanvasPainter` asks for.
//
// Dots are device pixels, and `ratio` is the number of them along one CSS pixel.
// A picture has a `box` around its place and a function to `paint` it there, both in dots, and the
// number of `dots` that it keeps in memory. Glow is slow, so most are drawn once, as sprites.

const WHITE = [255, 255, 255];
const MIN_DOTS = 2000; // the least that a picture counts for, so that tiny ones cannot pile up
const HALO_MARGIN = 2.2; // how far a halo can be seen, as a multiple of its reach
const MIN_CUT = 100; // dots; a panel's middle is cut out and stretched only if it is this long

const css = (colour, alpha = 1) => `rgb(${colour.join(" ")} / ${alpha})`;
const mix = (from, to, share) => from.map((part, i) => Math.round(part + (to[i] - part) * share));
export const fontOf = (face, size) => `${size}px game-${face}, sans-serif`;

/** The context of a new, clear canvas. */
export function newContext(width, height, options) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", options);
  // Text is measured in pixels and drawn in dots, so its widths must not be rounded to either.
  return Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    textRendering: "geometricPrecision",
  });
}

/**
 * Add two blurred copies of what `draw` draws: a close one, and a wide and faint one.
 * They have no detail, so they are made small and stretched, which is many times quicker.
 */
function addHalo(target, draw, edge, ratio, { colour, reach, wide, close }) {
  const shrink = Math.max(1, (reach * ratio) / 6);
  const [w, h] = [target.canvas.width, target.canvas.height].map((side) =>
    Math.ceil(side / shrink),
  );
  const shape = newContext(w, h);
  shape.setTransform(ratio / shrink, 0, 0, ratio / shrink, edge / shrink, edge / shrink);
  draw(shape);
  const halo = newContext(w, h);
  halo.shadowOffsetX = w; // the shape is drawn out of sight, and only its shadow falls on the canvas
  for (const [blur, alpha] of [
    [1.9, wide],
    [0.74, close],
  ]) {
    halo.shadowBlur = (blur * reach * ratio) / shrink;
    halo.shadowColor = css(colour, alpha);
    halo.drawImage(shape.canvas, -w, 0);
  }
  target.drawImage(halo.canvas, 0, 0, w * shrink, h * shrink);
}

/** A sprite of what `draw` draws, in pixels, within `margin` of a box of `w` by `h`. */
function sprite({ ratio }, w, h, margin, draw, halo) {
  const edge = Math.ceil((margin + (halo ? HALO_MARGIN * halo.reach : 0)) * ratio);
  const [across, down] = [w, h].map((side) => Math.max(1, Math.ceil(side * ratio) + 2 * edge));
  const context = newContext(across, down);
  if (halo) addHalo(context, draw, edge, ratio, halo);
  context.setTransform(ratio, 0, 0, ratio, edge, edge);
  draw(context);
  return {
    image: context.canvas,
    box: [-edge, -edge, across - edge, down - edge],
    dots: Math.max(MIN_DOTS, across * down),
    paint: (target) => target.drawImage(context.canvas, -edge, -edge),
  };
}

function strokes(view, w, h, outline, thickness, colour, finish) {
  const path = new Path2D(outline);
  const passes = [[1, 0]]; // each is a share of the thickness, and a share of white
  if (finish === "tube") passes.push([0.6, 0.35], [0.34, 0.85]);
  function draw(context) {
    context.fillStyle = css(colour);
    if (finish === "solid") context.fill(path);
    for (const [share, white] of passes) {
      context.lineWidth = thickness * share;
      context.strokeStyle = css(mix(colour, WHITE, white));
      context.stroke(path);
    }
  }
  const glows = finish === "glow" || finish === "tube";
  const halo = glows && { colour, reach: 1.5 * thickness + 4, wide: 1, close: 0.6 };
  return sprite(view, w, h, thickness / 2 + 1, draw, halo);
}

/**
 * The pieces of one side of a sprite from whose middle `cut` dots were left out.
 * Each is a start and a length in the sprite, and then on screen.
 */
function pieces(length, cut) {
  if (!cut) return [[0, length, 0, length]];
  const half = Math.floor(length / 2);
  const rest = length - half - 1;
  return [
    [0, half, 0, half],
    [half, 1, half, 1 + cut],
    [half + 1, rest, half + 1 + cut, rest],
  ];
}

/** A panel is the same all along its sides, so its sprite has little more than the corners. */
function panel(view, fullWidth, fullHeight, radius, border, edge, fill, reach) {
  const corner = radius + border + HALO_MARGIN * reach;
  const [cutAcross, cutDown] = [fullWidth, fullHeight]
    .map((side) => Math.floor((side - 2 * corner) * view.ratio))
    .map((cut) => (cut < MIN_CUT ? 0 : cut));
  const [w, h] = [fullWidth - cutAcross / view.ratio, fullHeight - cutDown / view.ratio];
  function draw(context) {
    context.beginPath();
    context.roundRect(
      border / 2,
      border / 2,
      w - border,
      h - border,
      Math.max(0, radius - border / 2),
    );
    if (fill) {
      context.fillStyle = css(fill);
      context.fill();
    }
    context.lineWidth = border;
    context.strokeStyle = css(edge);
    context.stroke();
  }
  const strength = fill ? { wide: 0.32, close: 0.2 } : { wide: 1, close: 0.8 };
  const halo = reach && { colour: edge, reach, ...strength };
  const { image, box, dots } = sprite(view, w, h, 0, draw, halo);
  const [left, top, right, bottom] = box;
  function paint(target) {
    for (const [fromX, fromW, x, across] of pieces(image.width, cutAcross)) {
      for (const [fromY, fromH, y, down] of pieces(image.height, cutDown)) {
        const place = [left + x, top + y, across, down];
        if (fromW > 1 || fromH > 1) {
          target.drawImage(image, fromX, fromY, fromW, fromH, ...place);
        } else if (fill) {
          target.fillStyle = css(fill);
          target.fillRect(...place);
        }
      }
    }
  }
  return { box: [left, top, right + cutAcross, bottom + cutDown], dots, paint };
}

function text(view, w, h, words, face, size, colour, glows) {
  function draw(context) {
    context.font = fontOf(face, size);
    context.textAlign = "center";
    context.fillStyle = css(glows ? mix(colour, WHITE, 0.5) : colour);
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = context.measureText("");
    context.fillText(words, w / 2, Math.round(((h + above - below) / 2) * view.ratio) / view.ratio);
  }
  const halo = glows && { colour, reach: 4 + 0.17 * size, wide: 1, close: 0.6 };
  return sprite(view, w, h, 0.15 * size, draw, halo);
}

function fill({ ratio }, w, h, colour) {
  const box = [0, 0, Math.round(w * ratio), Math.round(h * ratio)];
  function paint(target) {
    target.fillStyle = css(colour);
    target.fillRect(...box);
  }
  return { box, dots: MIN_DOTS, paint };
}

function line({ ratio }, across, down, thickness, colour) {
  const [x, y, lineWidth] = [across, down, thickness].map((length) => length * ratio);
  const edge = Math.ceil(lineWidth);
  const least = [x, y].map((end) => Math.floor(Math.min(0, end)) - edge);
  const most = [x, y].map((end) => Math.ceil(Math.max(0, end)) + edge);
  function paint(target) {
    Object.assign(target, { lineWidth, strokeStyle: css(colour) });
    target.beginPath();
    target.moveTo(0, 0);
    target.lineTo(x, y);
    target.stroke();
  }
  return { box: [...least, ...most], dots: MIN_DOTS, paint };
}

/** The night sky, lighter toward its middle. It reaches under the notches, to the screen's edge. */
function backdrop({ across, down, ratio }, night, dusk, grid) {
  const sky = newContext(200, 130);
  sky.setTransform(120, 0, 0, 95, 100, 75);
  const light = sky.createRadialGradient(0, 0, 1, 0, 0, 0);
  for (let ring = 0; ring <= 8; ring++) {
    light.addColorStop(ring / 8, css(mix(night, dusk, (ring / 8) ** 1.25)));
  }
  sky.fillStyle = light;
  sky.fillRect(-1, -1, 2, 2);
  const context = newContext(across, down, { alpha: false });
  context.drawImage(sky.canvas, 0, 0, across, down);
  if (grid) drawFloor(context, ratio, mix(night, dusk, 0.4), grid);
  const paint = (target) => target.drawImage(context.canvas, 0, 0);
  return { box: [0, 0, across, down], dots: across * down, fixed: true, paint };
}

/** A grid in perspective, which fades toward the horizon. */
function drawFloor(context, ratio, far, near) {
  const { width, height } = context.canvas;
  const rows = 11;
  function point(column, row) {
    const nearness = 0.16 + 0.84 * (row / rows) ** 2.2;
    return [width / 2 + column * height * 0.26 * nearness, height * (0.64 + 0.36 * nearness)];
  }
  Object.assign(context, { lineWidth: ratio, lineCap: "butt" });
  for (let row = 0; row < rows; row++) {
    context.fillStyle = context.strokeStyle = css(mix(far, near, 0.34 * (row / rows) ** 2));
    context.fillRect(0, Math.floor(point(0, row)[1]), width, ratio);
    for (let column = -24; column <= 24; column++) {
      context.beginPath();
      context.moveTo(...point(column, row));
      context.lineTo(...point(column, row + 1));
      context.stroke();
    }
  }
}

const KINDS = { backdrop, fill, line, panel, strokes, text };

export const makePicture = ([kind, ...details], view) => KINDS[kind](view, ...details);
