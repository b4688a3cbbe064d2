// A solid die in any pose, as a list of strokes. SVG draws the same list at rest that a canvas does in flight.

import { MATERIALS, TONED, WOODS, marksOf, sidesOf } from "./looks.js";
import { brief, hull, padded } from "./outlines.js";
import { dot, solidFor, turned } from "./solids.js";

/** @import { Die } from "../../types" */
/** An outline or words, in a box of 100 about (0, 0). It is filled, unless it is a line of some `width`.
 * @typedef {{ d?: string, text?: string, size?: number, colour: string, width?: number, alpha?: number, matrix?: number[] }} Stroke */
/** How far a die is from rest: it has still to `roll` about a level `axis` and to `spin`, at some `height`.
 * @typedef {{ axis: number[], roll: number, spin: number, height: number }} Pose */

/** @type {Pose} */
const REST = { axis: [1, 0, 0], roll: 0, spin: 0, height: 0 };
const LIGHT = [-0.4, -0.05, 0.915];
const GLOOM = [66, 32, 12];
const GRAIN = "M12 20q30-7 76 1M11 35q44 6 78-3M11 52q24-8 44-2t34 0M11 66q40 7 78-1M13 82q36-6 74 0";

/** @param {string} colour @param {number} light from 0 to 1 */
function lit(colour, light) {
  const parts = GLOOM.map((dark, n) => dark + (parseInt(colour.slice(1 + 2 * n, 3 + 2 * n), 16) - dark) * light);
  return `rgb(${parts.map(Math.round)})`;
}

/** Dice do not land square. The same `luck` always gives the same slant. @param {string} luck */
export function slantOf(luck) {
  const mixed = [...luck].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 17) % 1009, 7);
  return (mixed % 2 ? 1 : -1) * (0.08 + (mixed % 7) * 0.025);
}

/** What does not change in flight. @type {WeakMap<Die, ReturnType<typeof marksOf>>} */
const marked = new WeakMap();
/** @type {Map<object, string>} */
const plates = new Map();

/** The faces that the reader can see. `up` is 1 for a face that lies level, on top.
 * @param {Die} die @param {number} slant @param {Pose} [pose] */
export function facesInSight(die, slant, { axis, roll, spin } = REST) {
  const solid = solidFor(sidesOf(die));
  const { marks, top } = marked.get(die) ?? marksOf(die, solid.marked);
  marked.set(die, { marks, top });
  const { across, down, normal } = solid.faces[top];
  /** A direction on the table, as the die's own body has it. @param {number[]} direction */
  function within(direction) {
    const [x, y, z] = turned(turned(direction, axis, -roll), [0, 0, 1], -slant - spin);
    return across.map((_, i) => x * across[i] + y * down[i] + z * normal[i]);
  }
  const [cos, sin] = [Math.cos(solid.tilt), Math.sin(solid.tilt)];
  const [right, below, reader, sky, lamp] = [[1, 0, 0], [0, cos, -sin], [0, sin, cos], [0, 0, 1], LIGHT].map(within);
  /** @param {number[]} v */
  const seen = (v) => [dot(v, right), dot(v, below)];
  return solid.faces.flatMap((face, n) => {
    if (dot(face.normal, reader) < 0.01) return [];
    const [x, y, middle, out] = [face.across, face.down, face.middle, face.normal].map(seen);
    return {
      face,
      marks: marks[n] ?? {},
      x,
      y,
      points: face.corners.map(([a, b]) => [middle[0] + a * x[0] + b * y[0], middle[1] + a * x[1] + b * y[1]]),
      middle: [middle[0] + solid.round * out[0], middle[1] + solid.round * out[1]],
      up: dot(face.normal, sky),
      light: dot(face.normal, lamp),
    };
  });
}

/** @param {Die} die @param {number} slant @param {Pose} [pose] @returns {{ shadow: Stroke, body: Stroke[] }} */
export function strokesOf(die, slant, pose = REST) {
  const { round, marked: sides } = solidFor(sidesOf(die));
  const [colour, ink] = MATERIALS[die.material || TONED[die.tone] || "bone"];
  const faces = facesInSight(die, slant, pose);
  const corners = hull(faces.flatMap(({ points }) => points));
  const d = padded(corners, round);
  /** @type {Stroke[]} */
  const body = [{ d, colour: lit(colour, 0.82) }];
  // A material keeps its colour, and wears its tone as a halo.
  if (die.material && die.tone in TONED)
    body.unshift({ d: padded(corners, round + 6.5), colour: MATERIALS[TONED[die.tone]][0] });
  for (const { face, marks, x, y, middle, up, light } of faces) {
    const onTop = Math.max(0, up) ** 12;
    /** @param {number} scale @param {number} origin */
    const matrix = (scale, origin) => [
      x[0] * scale,
      x[1] * scale,
      y[0] * scale,
      y[1] * scale,
      middle[0] - origin * scale * (x[0] + y[0]),
      middle[1] - origin * scale * (x[1] + y[1]),
    ];
    if (!plates.has(face)) plates.set(face, padded(face.corners, brief(0.62 * round)));
    const bright = Math.min(1, 0.64 + 0.28 * light + 0.11 * onTop);
    body.push({ d: plates.get(face), colour: lit(colour, bright), matrix: matrix(1, 0) });
    const box = matrix((face.room + round) / (sides === 6 ? 48 : sides === 20 ? 30 : 34), 50);
    if (WOODS.includes(die.material) && sides === 6)
      body.push({ d: GRAIN, colour: "#3a1c08", width: 1.6, alpha: 0.17, matrix: box });
    // At rest the marks on the sides are faint, which leaves no doubt about the top.
    const alpha = brief(0.3 + 0.7 * Math.max(onTop, Math.min(1, Math.abs(pose.roll))), 100);
    const size = Math.min(62, 105 / Math.max(1, marks.text?.length ?? 1));
    if (marks.d || marks.text) body.push({ d: marks.d, text: marks.text, size, colour: ink, alpha, matrix: box });
  }
  const alpha = brief(0.26 / (1 + pose.height / 60), 100);
  return { shadow: { d, colour: "#140c06", alpha, matrix: [1.02, 0, 0, 0.9, 5, 11] }, body };
}
