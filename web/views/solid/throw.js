// Throw dice on a canvas, onto the very spots where the still ones wait, hidden.
// Nothing is simulated: each die's turning is unwound to nothing, so it must end on Python's face.

import { h } from "../../dom.js";
import { strokesOf } from "./strokes.js";

/** @import { Die } from "../../types" */
/** @import { Stroke } from "./strokes.js" */
/** `from` is where it starts, in its own widths from where it lands. @typedef {{ die: Die, still: Element, from?: number[] }} Thrown */

export const THROW_MS = 800;
/** When a die strikes the table, as shares of its flight. */
export const BOUNCES = [0.2, 0.6];

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

/** One die's flight, as a function of the time from 0 to 1. Distances are hundredths of the die.
 * @param {number[] | undefined} from @param {number} heading 1 to the right, or -1 to the left */
export function flight(from, heading) {
  const [x, y] = from ?? [-heading * between(2.8, 3.3), between(0.1, 0.9)];
  const shaken = Math.hypot(x, y) < 0.5;
  const way = shaken ? between(0, 2 * Math.PI) : Math.atan2(y, x) + between(-0.5, 0.5);
  const [roll, spin, drop, share] = [between(8, 12), between(-3, 3), between(55, 85), between(0.8, 1)];
  return (/** @type {number} */ time) => {
    const left = Math.max(0, 1 - time / share);
    const bounce = Math.abs(Math.cos(2.5 * Math.PI * (1 - left))) * left ** 1.6;
    const height = drop * bounce * (from ? Math.min(1, time * 14) : 1);
    const rock = 0.5 * left * Math.sin(9 * left);
    const pose = {
      axis: [-Math.sin(way), Math.cos(way), 0],
      roll: roll * left ** 2 - rock,
      spin: spin * left ** 2,
      height,
    };
    const jolt = shaken ? 22 * left * Math.sin(13 * time) * Math.cos(way) : 0;
    return { x: 100 * x * left ** 2.2 + jolt, y: 100 * y * left ** 2.2, pose };
  };
}

/** Lay a canvas over `holder`. Returns it, and a way to draw each moment.
 * @param {Element} holder @param {Thrown[]} thrown @param {number} heading */
export function throwOn(holder, thrown, heading) {
  const frame = holder.getBoundingClientRect();
  const sharp = Math.min(2, devicePixelRatio);
  const canvas = h("canvas", {
    class: "throw",
    "aria-hidden": "true",
    width: Math.round(frame.width * sharp),
    height: Math.round(frame.height * sharp),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily } = getComputedStyle(thrown[0].still);
  const dice = thrown.map(({ die, still, from }) => {
    const { left, top, width, height } = /** @type {Element} */ (still.firstElementChild).getBoundingClientRect();
    const spot = [left + width / 2 - frame.left, top + height / 2 - frame.top].map((n) => n * sharp);
    const slant = Number(still.getAttribute("data-thrown"));
    return { die, spot, slant, scale: (width * sharp) / 100, fly: flight(from, heading) };
  });

  /** @type {Map<string, Path2D>} */
  const paths = new Map();

  /** @param {Stroke[]} strokes @param {number} x @param {number} y @param {number} by */
  function paint(strokes, x, y, by) {
    for (const { d, text = "", size, colour, width, alpha = 1, matrix: m = [1, 0, 0, 1, 0, 0] } of strokes) {
      pen.setTransform(by * m[0], by * m[1], by * m[2], by * m[3], x + by * m[4], y + by * m[5]);
      pen.globalAlpha = alpha;
      pen.fillStyle = colour;
      if (!d) {
        pen.font = `600 ${size}px ${fontFamily}`;
        pen.fillText(text, 50, 50 + 0.35 * Number(size));
        continue;
      }
      const path = paths.get(d) ?? new Path2D(d);
      paths.set(d, path);
      if (width) Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke(path);
      else pen.fill(path, "evenodd");
    }
  }

  /** @param {number} time from 0 to 1 */
  function draw(time) {
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.textAlign = "center";
    const now = dice.map(({ die, spot, slant, scale, fly }) => {
      const { x, y, pose } = fly(time);
      return { x: spot[0] + x * scale, y: spot[1] + y * scale, scale, up: pose.height, ...strokesOf(die, slant, pose) };
    });
    for (const { shadow, x, y, scale, up } of now) paint([shadow], x + 0.15 * up * scale, y, scale);
    for (const { body, x, y, scale, up } of now) paint(body, x, y - 0.55 * up * scale, scale * (1 + up / 450));
  }

  return { canvas, draw };
}
