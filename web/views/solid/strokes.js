// A solid die in any pose, as a list of strokes. SVG draws the same list at rest that a canvas does in flight.

import { MATERIALS, TONED, WOODS, marksOf, sidesOf } from "./looks.js";
import { dot, plus, solidFor, turned } from "./solids.js";

/** @import { Die } from "../../types" */
/** An outline or words, in a box of 100 about (0, 0). It is filled unless `hollow`, and edged if it has a `width`.
 * @typedef {{ d?: string, text?: string, size?: number, colour: string, width?: number, hollow?: boolean, alpha?: number, matrix?: number[] }} Stroke */
/** How far a die is from rest: it has still to `roll` about a level `axis` and to `spin`, at some `height`.
 * @typedef {{ axis: number[], roll: number, spin: number, height: number }} Pose */

/** @type {Pose} */
const REST = { axis: [1, 0, 0], roll: 0, spin: 0, height: 0 };
const LIGHT = [-0.4, -0.05, 0.915];
const GLOOM = [66, 32, 12];
const GRAIN = "M12 20q30-7 76 1M11 35q44 6 78-3M11 52q24-8 44-2t34 0M11 66q40 7 78-1M13 82q36-6 74 0";

/** @param {number} n */
const brief = (n, places = 1) => Number(n.toFixed(places));
/** @param {number[][]} points */
const outline = (points) => `M${points.map(([x, y]) => `${brief(x)} ${brief(y)}`).join("L")}z`;

/** @param {string} colour @param {number} light from 0 to 1 */
function lit(colour, light) {
  const parts = GLOOM.map((dark, n) => dark + (parseInt(colour.substr(1 + 2 * n, 2), 16) - dark) * light);
  return `rgb(${parts.map(Math.round)})`;
}

/** Dice do not land square. The same `luck` always gives the same slant. @param {string} luck */
export function slantOf(luck) {
  const mixed = [...luck].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 17) % 1009, 7);
  return (mixed % 2 ? 1 : -1) * (0.08 + (mixed % 7) * 0.025);
}

/** The faces that the reader can see, furthest first. `up` is 1 for a face that lies level, on top.
 * @param {Die} die @param {number} slant @param {Pose} [pose] */
export function facesInSight(die, slant, { axis, roll, spin } = REST) {
  const solid = solidFor(sidesOf(die));
  const { marks, top } = marksOf(die, solid.marked);
  const { across, down, normal } = solid.faces[top];
  /** @param {number[]} v */
  const onTable = (v) =>
    turned(turned([dot(v, across), dot(v, down), dot(v, normal)], [0, 0, 1], slant + spin), axis, roll);
  /** @param {number[]} v */
  const seen = (v) => turned(onTable(v), [1, 0, 0], solid.tilt);
  return solid.faces
    .map((face, n) => ({ face, marks: marks[n] ?? {}, out: seen(face.normal) }))
    .filter(({ out }) => out[2] > 0.01)
    .sort((a, b) => a.out[2] - b.out[2])
    .map(({ face, marks, out }) => {
      const [x, y, middle, facing] = [seen(face.across), seen(face.down), seen(face.middle), onTable(face.normal)];
      const points = face.corners.map(([a, b]) => plus(plus(middle, x, a), y, b));
      return {
        face,
        marks,
        x,
        y,
        points,
        middle: plus(middle, out, solid.round),
        up: facing[2],
        light: dot(facing, LIGHT),
      };
    });
}

/** @param {Die} die @param {number} slant @param {Pose} [pose] @returns {{ shadow: Stroke, body: Stroke[] }} */
export function strokesOf(die, slant, pose = REST) {
  const { round, marked } = solidFor(sidesOf(die));
  const [colour, ink] = MATERIALS[die.material || TONED[die.tone] || "bone"];
  const faces = facesInSight(die, slant, pose);
  const tumbling = Math.min(1, Math.abs(pose.roll));
  /** @type {Stroke[][]} */
  const [edges, plates] = [[], []];
  for (const { face, marks, x, y, points, middle, up, light } of faces) {
    const onTop = Math.max(0, up) ** 12;
    const bright = Math.min(1, 0.64 + 0.28 * light + 0.11 * onTop);
    /** @param {number} scale @param {number} origin */
    const matrix = (scale, origin) =>
      [
        x[0] * scale,
        x[1] * scale,
        y[0] * scale,
        y[1] * scale,
        ...[0, 1].map((i) => middle[i] - origin * scale * (x[i] + y[i])),
      ].map((n) => brief(n, 3));
    edges.push({ d: outline(points), colour: lit(colour, 0.36 + 0.54 * bright), width: 2 * round });
    plates.push({ d: outline(face.corners), colour: lit(colour, bright), width: round * 1.1, matrix: matrix(1, 0) });
    const box = matrix((face.room + round) / (marked === 6 ? 48 : marked === 20 ? 30 : 34), 50);
    if (WOODS.includes(die.material) && marked === 6)
      plates.push({ d: GRAIN, colour: "#3a1c08", width: 1.6, hollow: true, alpha: 0.17, matrix: box });
    // At rest the marks on the sides are faint, which leaves no doubt about the top.
    const alpha = brief(0.3 + 0.7 * Math.max(onTop, tumbling), 2);
    const size = Math.min(62, 105 / Math.max(1, marks.text?.length ?? 1));
    if (marks.d || marks.text) plates.push({ ...marks, size, colour: ink, alpha, matrix: box });
  }
  /** @param {number} scale */
  const whole = (scale) => faces.map(({ points }) => outline(points.map(([x, y]) => [x * scale, y * scale]))).join("");
  // A material keeps its colour, and wears its tone as a halo.
  if (die.material && die.tone in TONED)
    edges.unshift({ d: whole(1), colour: MATERIALS[TONED[die.tone]][0], width: 2 * round + 13 });
  const alpha = brief(0.26 / (1 + pose.height / 60), 2);
  const shadow = {
    d: whole(0.66),
    colour: "#140c06",
    width: 22 + 2 * round,
    hollow: true,
    alpha,
    matrix: [1, 0, 0, 0.9, 5, 11],
  };
  return { shadow, body: [...edges, ...plates] };
}
