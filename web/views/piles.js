// Games as marks in piles: wins beside losses, or scores along a line. Marks too small to see run together like sand.

import { svg } from "../dom.js";
import { wordsWidth } from "./lettering.js";

/** @import { Claim, Heap, Piles } from "../types" */

/** Where one player's piles stand. `across` marks make a row, `pitch` apart, and each game adds `rise` to a pile.
 * @typedef {{ left: number, right: number, top: number, floor: number, middles: number[], wide: number, spout: number,
 *   across: number, pitch: number, rise: number, sand: boolean }} Tray */

const LARGEST_MARK = 20;
const SMALLEST_MARK = 4;
const HEADROOM = 34;
const LINE = 15;

/** @param {Piles} block @param {number} width */
export function piles(block, width) {
  const trays = traysOf(block, width);
  const height = trays[trays.length - 1].floor + (block.x ? 46 : 24);
  const heaps = block.heaps.map((heap, h) => {
    const tray = trays[h];
    const [under, over] = block.x ? scoreFurniture(block, heap, tray) : winFurniture(block, heap, tray);
    const look = tray.sand
      ? { class: "marks sand", "stroke-width": 2.6 }
      : { class: "marks", "stroke-width": 0.82 * tray.pitch };
    const dashes = tray.sand ? null : `0.01 ${tray.pitch - 0.01}`;
    const inks = outlines(block, tray, heap.counts).map((d, ink) =>
      svg(
        "g",
        { ...look, class: `${look.class} tone-${ink ? "faint" : heap.tone}` },
        svg("path", { class: "landed", d, "stroke-dasharray": dashes }),
        svg("path", { class: "falling" }),
      ),
    );
    return svg("g", { class: "heap" }, under, inks, over);
  });
  return svg(
    "svg",
    {
      class: block.sample ? "plot piles sample" : "plot piles",
      viewBox: `0 0 ${width} ${height}`,
      style: `--height:${height}`,
      "text-anchor": "middle",
      role: "img",
      "aria-label": block.summary,
    },
    heaps,
    scoreAxis(block, trays[trays.length - 1]),
  );
}

/** @param {Piles} block @param {number} width @returns {Tray[]} */
export function traysOf({ heaps, x }, width) {
  const most = Math.max(
    1,
    ...heaps.flatMap(({ counts, claims }) => [...counts, ...claims.map(({ at }) => (x ? 0 : at))]),
  );
  const race = heaps.length > 1;
  return heaps.map(({ counts, claims }, h) => {
    if (x) {
      const [deep, slot] = [race ? 56 : 116, (width - 24) / counts.length];
      const top = h * (deep + HEADROOM + 12);
      const middles = counts.map((_, pile) => 12 + (pile + 0.5) * slot);
      const wide = Math.min(130, slot - Math.max(1, slot / 8));
      const place = { left: 12, right: width - 12, top, floor: top + HEADROOM + deep, spout: width / 2 };
      return { ...place, middles, wide, ...grid(most, wide, deep) };
    }
    // The claims' labels stand to the left of the wins.
    const room = width / heaps.length;
    const margin = claims.length || race ? 52 : 0;
    const wide = Math.min(140, (room - margin - 22) / 2);
    const spout = room * h + Math.max(room / 2, margin + wide + 10);
    const top = race ? LINE + 3 : 0;
    const place = { left: room * h, right: room * (h + 1), top, floor: top + HEADROOM + (race ? 112 : 132), spout };
    const middles = [spout - wide / 2 - 7, spout + wide / 2 + 7];
    return { ...place, middles, wide, ...grid(most, wide - 4, place.floor - top - HEADROOM) };
  });
}

/** The largest marks of which `most` fit in a pile. @param {number} most @param {number} wide @param {number} deep */
function grid(most, wide, deep) {
  for (let pitch = LARGEST_MARK; pitch >= SMALLEST_MARK; pitch -= 0.25) {
    const across = Math.ceil(most / Math.floor(deep / pitch));
    if (across * pitch <= wide) return { across, pitch, rise: pitch / across, sand: false };
  }
  return { across: 1, pitch: 0, rise: deep / most, sand: true };
}

/** Losses are drawn in a second, fainter ink. @param {Piles} block @param {number} pile */
export const inkOf = ({ x }, pile) => (x ? 0 : pile);

/** A path for each ink. A column of marks is one dotted line. @param {Piles} block @param {Tray} tray @param {number[]} counts */
export function outlines(block, tray, counts) {
  const paths = block.x ? [""] : ["", ""];
  const { wide, floor, across, pitch, rise } = tray;
  counts.forEach((count, pile) => {
    const ink = inkOf(block, pile);
    // One game in thousands still shows.
    if (tray.sand && count)
      paths[ink] += `M${tray.middles[pile] - wide / 2} ${floor}v${-Math.max(1, count * rise)}h${wide}V${floor}z`;
    for (let column = 0; !tray.sand && column < Math.min(across, count); column++) {
      paths[ink] += `M${slot(tray, pile, column).join(" ")}v${-(Math.ceil((count - column) / across) - 0.5) * pitch}`;
    }
  });
  return paths;
}

/** Where the mark that has `below` others before it comes to rest. @param {Tray} tray @param {number} pile @param {number} below */
export function slot({ middles, floor, across, pitch, rise, wide, sand }, pile, below) {
  // Sand scatters, and each grain in the same way on every frame.
  if (sand)
    return [middles[pile] + ((Math.abs(Math.sin(below + 1) * 1e4) % 1) - 0.5) * (wide - 3), floor - below * rise];
  const row = Math.floor(below / across);
  return [middles[pile] + ((below % across) - (across - 1) / 2) * pitch, floor - (row + 0.5) * pitch];
}

/** Two jars, and each claim as a level in the first. @param {Piles} block @param {Heap} heap @param {Tray} tray */
function winFurniture({ names, heaps }, { label, tone, counts, claims }, tray) {
  const { left, right, top, floor, middles, wide, rise } = tray;
  const rim = top + HEADROOM - 8;
  const under = middles.flatMap((middle, pile) => [
    svg("rect", { class: "jar", x: middle - wide / 2, y: rim, width: wide, height: floor - rim + 2, rx: 7 }),
    svg(
      "text",
      { x: middle, y: floor + 19 },
      names[pile],
      // A phone has no room for the counts of a race, which its caption gives.
      wide > 80 && svg("tspan", { class: "count" }, ` ${counts[pile].toLocaleString("en-GB")}`),
    ),
  ]);
  if (heaps.length > 1) {
    const half = wordsWidth(label) / 2;
    const squeeze = 2 * half > right - left - 8 && { textLength: right - left - 8, lengthAdjust: "spacingAndGlyphs" };
    under.push(
      words(label, tone, squeeze ? (left + right) / 2 : Math.min(tray.spout, right - half), 12, squeeze || {}),
    );
  }
  const edge = middles[0] - wide / 2;
  const full = claims.every((claim) => wordsWidth(inFull(claim)) < edge - left - 10);
  let lowest = floor + LINE;
  const over = [...claims]
    .sort((a, b) => a.at - b.at)
    .flatMap((claim) => {
      const y = floor - claim.at * rise;
      lowest = Math.min(y, lowest - LINE);
      const text = words(full ? inFull(claim) : claim.value, claim.tone, edge - 7, lowest + 4, {
        "text-anchor": "end",
      });
      return [...level(`M${edge - 4} ${y}h${wide + 8}`, claim), text];
    });
  return [under, over];
}

/** A floor that balances on the mean, and each claim as an upright. @param {Piles} block @param {Heap} heap @param {Tray} tray */
function scoreFurniture(block, { label, tone, claims, mean }, tray) {
  const { left, right, top, floor } = tray;
  const under = [
    svg("path", { class: "floor", d: `M${left} ${floor + 0.5}H${right}` }),
    svg("path", { class: `pointer tone-${tone}`, d: `M${placeOf(block, tray, mean ?? 0)} ${floor + 1}l6 10h-12z` }),
  ];
  if (block.heaps.length > 1) under.push(words(label, tone, left, top + 11, { "text-anchor": "start" }));
  const standing = claims
    .map((claim) => ({ claim, x: placeOf(block, tray, claim.at) }))
    .filter(({ x }) => x >= left && x <= right);
  standing.sort((a, b) => a.x - b.x);
  const full = standing.reduce((sum, { claim }) => sum + wordsWidth(inFull(claim)) + 12, 0) < right - left;
  const texts = standing.map(({ claim }) => (full ? inFull(claim) : claim.value));
  const widths = texts.map((text) => wordsWidth(text) + 12);
  // Labels move apart, the first to the left of its line, and then back inside the frame.
  const starts = standing.map(({ x }, i) => x - widths[i] * (standing.length > 1 ? Number(!i) : 0.5));
  for (let i = 0, free = left - 12; i < starts.length; free = starts[i] + widths[i++])
    starts[i] = Math.max(starts[i], free);
  for (let i = starts.length - 1, free = right + 12; i >= 0; free = starts[i--])
    starts[i] = Math.min(starts[i], free - widths[i]);
  const over = standing.flatMap(({ claim, x }, i) => [
    // An edge would hide a narrow pile.
    ...level(`M${x} ${floor}V${top + HEADROOM - 4}`, claim).slice(tray.wide < 10 ? 1 : 0),
    words(texts[i], claim.tone, starts[i] + widths[i] / 2, top + HEADROOM - 9),
  ]);
  return [under, over];
}

/** @param {Piles} block @param {Tray} tray */
function scoreAxis(block, tray) {
  if (!block.x?.span) return [];
  const [low, high] = block.x.span;
  const rough = (high - low) / ((tray.right - tray.left) / 40);
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const step = Math.max(round, (high - low) / block.heaps[0].counts.length);
  const numbers = [];
  for (let n = Math.ceil(low / step); n * step <= high; n++) {
    const text = (n * step || 0).toLocaleString("en-GB").replace("-", "−");
    numbers.push(svg("text", { x: placeOf(block, tray, n * step), y: tray.floor + 25 }, text));
  }
  return [...numbers, svg("text", { x: tray.spout, y: tray.floor + 42 }, block.x.label)];
}

/** @param {Piles} block @param {Tray} tray @param {number} score */
function placeOf({ x }, { left, right }, score) {
  const [low, high] = x?.span ?? [0, 1];
  return left + ((score - low) / (high - low)) * (right - left);
}

/** @param {Claim} claim */
const inFull = ({ name, value }) => `${name}: ${value}`;

/** A line with a pale edge, which shows against marks. @param {string} d @param {Claim} claim */
const level = (d, { tone }) => ["edging", `stroke level tone-${tone}`].map((look) => svg("path", { class: look, d }));

/** @param {string} text @param {string} tone @param {number} x @param {number} y @param {Record<string, string | number>} [more] */
const words = (text, tone, x, y, more) => svg("text", { class: `words tone-${tone}`, x, y, ...more }, text);
