// Charts, by Observable Plot. Colours and dashes come from the style sheet, by tone.

import { areaY, axisX, axisY, dot, gridY, line, plot, rectY, ruleX, ruleY, Text, text } from "@observablehq/plot";
import { h, svg } from "../dom.js";
import { key } from "./key.js";
import { wordsWidth } from "./lettering.js";

/** @import { Axis, Chart, Mark, Point } from "../types" */

// Room for most numbers, so that the axis stays put as a slider moves.
const LEAST_MARGIN = wordsWidth("100%");
// Making a format takes far longer than using one.
const DIGITS = new Intl.NumberFormat("en-GB", { maximumSignificantDigits: 8 });

/** @param {Chart} block @param {number} width */
export function chart({ summary, x, y, marks, height }, width) {
  const across = ticks(x, Math.max(3, Math.floor(width / 90)), spanOf(marks, 0, x), width);
  const upSpan = spanOf(marks, 1, y);
  const up = ticks(y, Math.max(3, Math.floor(height / 55)), upSpan, Infinity);
  const numbers = typeof up.ticks === "number" ? roundEnds(upSpan, up.ticks, !y.span) : up.ticks;
  const widest = Math.max(LEAST_MARGIN, ...numbers.map((at) => wordsWidth(up.tickFormat(at))));
  const drawn = plot({
    document,
    width,
    height,
    className: "plot",
    marginTop: y.label ? 30 : 12,
    marginRight: 22,
    marginBottom: x.label ? 44 : 26,
    marginLeft: Math.min(width / 2, 12 + Math.ceil(widest)),
    x: scale(x),
    y: { ...scale(y), nice: !y.span && !y.log },
    marks: [
      gridY({ ticks: up.ticks, className: "grid", strokeOpacity: 1 }),
      axisX({ ...across, label: x.label || null, labelAnchor: "center", labelArrow: "none", labelOffset: 40 }),
      axisY({ ...up, label: y.label || null, labelAnchor: "top", labelArrow: "none", tickSize: 0 }),
      // Words go last, so that no line strikes through them.
      ...marks
        .flatMap((mark) => drawMark(mark, [x, y]))
        .sort((a, b) => Number(a instanceof Text) - Number(b instanceof Text)),
    ],
  });
  // Plot labels its groups, which is not allowed inside an image, and brings styles that we replace.
  drawn.querySelector("style")?.remove();
  for (const group of drawn.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  drawn.setAttribute("style", `--height:${height}`);
  drawn.setAttribute("role", "img");
  drawn.setAttribute("aria-label", summary);
  return h("div", {}, drawn, key(marks.flatMap(swatch)));
}

/** The ticks near each end of an axis, which are its longest. The least value itself may have thirty decimals.
 * @param {Point} span @param {number} count @param {boolean} widened to round numbers */
function roundEnds([low, high], count, widened) {
  const rough = Math.abs(high - low || high || 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power * 1.5 > rough) ?? 10);
  const [first, last] = widened
    ? [Math.floor(low / step), Math.ceil(high / step)]
    : [Math.ceil(low / step), Math.floor(high / step)];
  return [first, first + 1, last - 1, last].map((n) => n * step);
}

/** @param {Axis} axis @returns {import("@observablehq/plot").ScaleOptions} */
function scale({ span, log }) {
  // Clamping keeps a wild early estimate inside the frame.
  return { type: log ? "log" : "linear", ...(span && { domain: span, clamp: true }) };
}

/** @param {Mark[]} marks @param {0 | 1} side @param {Axis} axis @returns {Point} */
function spanOf(marks, side, axis) {
  const values = marks.flatMap((mark) => ("points" in mark ? mark.points.map((point) => point[side]) : []));
  return axis.span ?? (values.length ? [Math.min(...values), Math.max(...values)] : [0, 1]);
}

/** @param {Axis} axis @param {number} count @param {Point} span @param {number} room in pixels */
function ticks(axis, count, [low, high], room) {
  if (axis.ticks.length) {
    const names = new Map(axis.ticks);
    const widest = Math.max(...axis.ticks.map(([, name]) => wordsWidth(name)));
    const every = Math.ceil((names.size * (widest + 5)) / (room - 60)) || 1;
    const kept = [...names.keys()].filter((_, i) => i % every === 0);
    return { ticks: kept, tickFormat: (/** @type {number} */ at) => names.get(at) ?? "" };
  }
  const tickFormat = (/** @type {number} */ at) => {
    const digits = DIGITS.format(axis.percent ? 100 * at : at);
    return digits.replace("-", "−") + (axis.percent ? "%" : "");
  };
  if (axis.whole && high - low < 2 * count) {
    const first = Math.ceil(low);
    return { ticks: Array.from({ length: Math.floor(high) - first + 1 }, (_, i) => first + i), tickFormat };
  }
  if (!axis.log) return { ticks: count, tickFormat };
  const powers = [];
  const stride = Math.ceil(Math.log10(high / low) / (count + 1)) || 1;
  for (let power = Math.ceil(Math.log10(low)); 10 ** power <= high; power += stride) powers.push(10 ** power);
  return { ticks: powers, tickFormat };
}

/** @param {Mark} mark @param {[Axis, Axis]} axes @returns {import("@observablehq/plot").Markish[]} */
function drawMark(mark, axes) {
  const as = (/** @type {string} */ look) => ({ className: `${look} tone-${mark.tone}` });
  switch (mark.kind) {
    case "Bars": {
      const { points, texts, width, shift } = mark;
      const middle = (/** @type {Point} */ point) => point[0] + shift;
      const sides = { x1: points.map((p) => middle(p) - width / 2), x2: points.map((p) => middle(p) + width / 2) };
      const bars = rectY(points, { ...sides, y1: 0, y2: (p) => p[1], ...as("fill") });
      return texts.length
        ? [bars, text(points, { x: middle, y: (p) => p[1], text: texts, dy: -9, ...as("words") })]
        : [bars];
    }
    case "Line": {
      const stroke = line(mark.points, {
        ...as(mark.thin ? "stroke thin" : "stroke bold"),
        strokeDasharray: dashes(mark),
      });
      return mark.dots ? [stroke, dot(mark.points, { r: 3.5, ...as("spot") })] : [stroke];
    }
    case "Dots":
      return [dot(mark.points, { r: mark.radius, ...as("spot") })];
    case "Band":
      return [areaY(mark.points, { x: (p) => p[0], y1: (p) => p[1], y2: (p) => p[2], ...as("band") })];
    case "Rule": {
      // A rule off the scale would be clamped to the edge, and so drawn at a false value.
      const span = axes[mark.upright ? 0 : 1].span;
      if (span && (mark.at < Math.min(...span) || mark.at > Math.max(...span))) return [];
      return [(mark.upright ? ruleX : ruleY)([mark.at], { ...as("stroke level"), strokeDasharray: dashes(mark) })];
    }
    case "Note":
      return [text([[mark.x, mark.y]], { text: [mark.text], dy: -13, textAnchor: mark.anchor, ...as("words") })];
  }
}

/** @param {{ pattern: number[] }} stroke @param {number} [scale] */
function dashes({ pattern }, scale = 1) {
  return pattern.map((length) => length * scale).join(" ") || undefined;
}

/** @param {Mark} mark @returns {[string, SVGElement][]} */
function swatch(mark) {
  if (mark.kind === "Note" || !mark.label) return [];
  const tone = `tone-${mark.tone}`;
  const box = { x: 6, width: 20, height: 12, rx: 2 };
  switch (mark.kind) {
    case "Bars":
      return [[mark.label, svg("rect", { class: `fill ${tone}`, ...box })]];
    case "Band":
      return [[mark.label, svg("rect", { class: `band ${tone}`, ...box })]];
    case "Dots":
      return [[mark.label, svg("circle", { class: `spot ${tone}`, cx: 19, cy: 6, r: 5 })]];
    default:
      return [
        [
          mark.label,
          svg("path", { class: `stroke bold ${tone}`, d: "M1 6H25", "stroke-dasharray": dashes(mark, 0.75) }),
        ],
      ];
  }
}
