// Move from one drawn view to the next, so that the eye can follow what became of each shape.
// The new view goes in whole, and is then played in from the old one. So it always ends exact.

import { all } from "../dom.js";

const MOVE_MS = 750;
const RIPPLE_MS = 450;
const FADE_MS = 300;
const PLACING = [
  "transform",
  "x",
  "y",
  "width",
  "height",
  "rx",
  "cx",
  "cy",
  "r",
  "x1",
  "x2",
  "y1",
  "y2",
  "d",
  "font-size",
  "stroke-width",
];
const NUMBER = /-?\d*\.?\d+(?:e[-+]?\d+)?/g;
const DRAWINGS = ["svg.diagram", "svg.plot", "svg.cells"];
const READINGS = [".sentence", ".summary", ".stat", ".key", ".piece", ".square", ".figures tr", ".heat td"];

/** A shape as it stood. `turn` is its place among the marks of its kind, in a chart.
 * @typedef {{ shape: Element, key: string, spot: string, turn: string, place: (string | null)[] }} Seen */
/** @typedef {{ shape: Element, from: Seen["place"], to: Seen["place"] }} Move */

/** @param {HTMLElement} canvas @param {Element[]} blocks */
export function glide(canvas, blocks) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return canvas.replaceChildren(...blocks);
  for (const ghost of all(canvas, ".leaving")) ghost.remove();
  const before = DRAWINGS.map((kind) => all(canvas, kind).map(survey));
  const paints = new Map(
    all(canvas, `:is(${DRAWINGS}) :not(g)`).map((shape) => [/** @type {Element} */ (shape), paint(shape)]),
  );
  const read = READINGS.map((kind) => all(canvas, kind).map((reading) => reading.outerHTML));
  canvas.replaceChildren(...blocks);

  /** @type {(() => void)[]} Started last, since each start would make the browser restyle the page. */
  const effects = [];
  /** @param {Element} shape @param {Keyframe[]} frames @param {number} delay @param {number} [duration] */
  const play = (shape, frames, delay, duration = FADE_MS) =>
    effects.push(() => shape.animate(frames, { delay, duration, fill: "backwards" }));
  /** @param {Element} shape @param {number} delay */
  const appear = (shape, delay) => play(shape, [{ opacity: 0, offset: 0 }], delay);

  READINGS.forEach((kind, k) =>
    all(canvas, kind).forEach((reading, i) => reading.outerHTML !== read[k][i] && appear(reading, 0)),
  );
  DRAWINGS.forEach((kind, k) =>
    all(canvas, kind).forEach((drawing, i) => {
      const [olds, news] = [before[k][i] ?? [], survey(drawing)];
      const sources = match(news, olds);
      const taken = new Set(sources.values());
      const gone = olds.filter((old) => !taken.has(old));
      const homes = match(
        gone,
        news.filter((seen) => seen.key),
      );
      /** @type {Move[]} */
      const moves = [];
      for (const [seen, old] of sources) {
        if (old.spot !== seen.spot) moves.push({ shape: seen.shape, from: old.place, to: seen.place });
      }
      for (const [old, home] of homes) moves.push({ shape: old.shape, from: old.place, to: home.place });
      const settled = moves.length ? MOVE_MS : 0;
      news.forEach((seen, n) => {
        const [old, ripple] = [sources.get(seen), (RIPPLE_MS * n) / news.length];
        if (!old) return appear(seen.shape, settled + ripple);
        if (old.shape.textContent !== seen.shape.textContent) appear(seen.shape, settled);
        const painted = strokes(old.shape);
        strokes(seen.shape).forEach((stroke, s) => {
          const [was, now] = [paints.get(painted[s]), paint(stroke)];
          if (was && (was.fill !== now.fill || was.stroke !== now.stroke)) play(stroke, [was, now], ripple, MOVE_MS);
        });
      });
      const lingering = kind === "svg.cells" ? FADE_MS : 0; // Or cells that stay would flicker.
      for (const old of gone)
        effects.push(() => leave(old.shape, drawing, homes.has(old) ? MOVE_MS + RIPPLE_MS : lingering));
      effects.push(() => travel(moves));
    }),
  );
  for (const effect of effects) effect();
}

/** @param {Element} drawing @returns {Seen[]} */
function survey(drawing) {
  /** @param {Element} shape @param {string} turn */
  const see = (shape, turn) => {
    const place = PLACING.map((name) => shape.getAttribute(name));
    return {
      shape,
      place,
      turn,
      key: shape.getAttribute("data-key") ?? "",
      spot: `${shape.tagName}${place}${shape.textContent}`,
    };
  };
  if (!drawing.matches(".plot")) return [...drawing.children].map((shape) => see(shape, ""));
  /** @type {Record<string, number>} */
  const marks = {};
  return [...drawing.children].flatMap((group) => {
    const look = group.getAttribute("class")?.replace(/tone-.*/, "") ?? "";
    marks[look] = (marks[look] ?? 0) + 1;
    // A number on an axis follows its own value.
    return [...group.children].map((shape, i) =>
      see(shape, `${look} ${marks[look]} ${(!look && shape.textContent) || i}`),
    );
  });
}

/** For each of `shapes`, the one of `others` that is the same thing, or that it comes out of.
 * @param {Seen[]} shapes @param {Seen[]} others */
function match(shapes, others) {
  /** @type {Map<Seen, Seen>} */
  const found = new Map();
  const keyed = new Map(others.map((other) => [other.key, other]));
  for (const seen of shapes) {
    let { key } = seen;
    while (key && !keyed.has(key)) key = key.slice(0, Math.max(0, key.lastIndexOf("/")));
    const other = key && keyed.get(key);
    if (other) found.set(seen, other);
  }
  for (const clue of /** @type {const} */ (["spot", "turn"])) {
    const taken = new Set(found.values());
    const free = new Map(
      others.filter((other) => other[clue] && !taken.has(other)).map((other) => [other[clue], other]),
    );
    for (const seen of shapes) {
      const other = free.get(seen[clue]);
      if (other && !found.has(seen) && free.delete(seen[clue])) found.set(seen, other);
    }
  }
  // One outline can only turn into another with as many corners.
  const form = (/** @type {Seen} */ { shape, place }) => shape.tagName + String(place).replace(NUMBER, "0");
  return new Map([...found].filter(([seen, other]) => form(seen) === form(other)));
}

/** What is painted in a shape: a die has a body and pips. @param {Element} shape */
function strokes(shape) {
  return shape.tagName === "g" ? [...shape.querySelectorAll(":not(g)")] : [shape];
}

/** @param {Element} shape */
function paint(shape) {
  const { fill, stroke } = getComputedStyle(shape);
  // Chromium passes through pure red between a mixed colour and a plain one, so make both plain.
  const plain = (/** @type {string} */ colour) =>
    colour.replace(
      /^color\(srgb ([^/]*)\)$/,
      (_, shares) => `rgb(${shares.split(" ").map((/** @type {string} */ share) => 255 * Number(share))})`,
    );
  return { fill: plain(fill), stroke: plain(stroke) };
}

/** Fade an old shape out. @param {Element} shape @param {Element} drawing @param {number} delay */
function leave(shape, drawing, delay) {
  // In a chart, a shape takes its look from its group.
  const group = shape.parentElement?.tagName === "g" && /** @type {Element} */ (shape.parentElement.cloneNode());
  if (group) group.append(shape);
  const ghost = group || shape;
  ghost.classList.add("leaving");
  if (delay) drawing.append(ghost);
  else drawing.prepend(ghost);
  ghost.animate([{ opacity: 0 }], { delay, duration: FADE_MS, fill: "forwards" }).onfinish = () => ghost.remove();
}

/** Attributes are moved by hand, as Safari cannot animate an outline. @param {Move[]} moves */
function travel(moves) {
  const started = performance.now();
  /** @param {number} now */
  function frame(now) {
    const elapsed = now - started;
    moves.forEach(({ shape, from, to }, n) => {
      const time = Math.min(1, Math.max(0, (elapsed - (RIPPLE_MS * n) / moves.length) / MOVE_MS));
      const eased = (1 - Math.cos(Math.PI * time)) / 2;
      to.forEach((end, i) => {
        if (end === null || end === from[i]) return;
        const starts = (from[i]?.match(NUMBER) ?? []).map(Number);
        let at = 0;
        shape.setAttribute(
          PLACING[i],
          time === 1 ? end : end.replace(NUMBER, (last) => String(starts[at++] * (1 - eased) + Number(last) * eased)),
        );
      });
    });
    if (elapsed < MOVE_MS + RIPPLE_MS && moves.some(({ shape }) => shape.isConnected)) requestAnimationFrame(frame);
  }
  frame(started);
}
