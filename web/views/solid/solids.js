// The shapes of dice. Each is cut from a block by planes, so a list of normals describes it.
// x runs right, y towards the reader and z up. A die fits a box of 100.

/** @typedef {number[]} Vector */
/** `corners` are along `across` and `down`, from the `middle`. `room` is the radius that marks may take.
 * @typedef {{ normal: Vector, across: Vector, down: Vector, middle: Vector, corners: number[][], room: number }} Face */
/** The faces are those of an inner solid, which is then padded by `round`. `tilt` is the reader's angle from overhead.
 * @typedef {{ faces: Face[], marked: number, round: number, tilt: number }} Solid */

/** @param {Vector} a @param {Vector} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @param {Vector} a @param {Vector} b */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @param {Vector} a @param {number} by */
const times = (a, by) => a.map((n) => n * by);
/** @param {Vector} a @param {Vector} b */
export const plus = (a, b, by = 1) => a.map((n, i) => n + by * b[i]);
/** @param {Vector} a */
const unit = (a) => times(a, 1 / Math.hypot(...a));

/** `point`, turned about a unit `axis`. @param {Vector} point @param {Vector} axis @param {number} angle */
export function turned(point, axis, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return plus(plus(times(point, cos), cross(axis, point), sin), axis, dot(axis, point) * (1 - cos));
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
/** Opposite faces are listed from opposite ends, so that their numbers add up as a real die's do. @param {Vector[]} half */
const paired = (half) => [...half, ...half.map((normal) => times(normal, -1)).reverse()].map(unit);
/** @param {Vector} v */
const cycled = ([a, b, c]) => [[a, b, c], [b, c, a], [c, a, b]]; // prettier-ignore
/** @param {number} count @param {number} z */
const circle = (count, z) =>
  Array.from({ length: count }, (_, n) => [
    Math.cos((2 * Math.PI * n) / count),
    Math.sin((2 * Math.PI * n) / count),
    z,
  ]);
const DIAGONALS = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]]; // prettier-ignore

/** By its number of sides: a solid's normals, their distance from its centre, its rounding and its tilt.
 * @type {Record<number, () => [Vector[], number, number, number]>} */
const CUTS = {
  2: () => [[...paired([[0, 0, 1]]), ...circle(18, 0).map((rim) => times(rim, 6))], 6.5, 3, 30],
  4: () => [DIAGONALS.map(unit), 17.5, 4, 36],
  6: () => [paired(cycled([0, 0, 1])), 28.5, 9, 25],
  8: () => [paired(DIAGONALS), 27.5, 3.5, 10],
  10: () => [paired(circle(5, 0.8)), 32, 3.5, 10],
  12: () => [paired([...cycled([0, 1, GOLDEN]), ...cycled([0, -1, GOLDEN])]), 36, 3.5, 10],
  20: () => [paired([...DIAGONALS, ...cycled([0, 1, GOLDEN ** 2]), ...cycled([0, -1, GOLDEN ** 2])]), 39, 2, 5],
};
/** @type {Record<number, Solid>} */
const made = {};

/** The smallest solid with room for so many `sides`. Three go twice round a cube. @param {number} sides */
export function solidFor(sides) {
  const marked = sides === 3 ? 6 : ([2, 4, 6, 8, 10, 12].find((most) => sides <= most) ?? 20);
  if (!made[marked]) {
    const [normals, reach, round, tilt] = CUTS[marked]();
    const feet = normals.map((normal) => times(normal, reach));
    made[marked] = { faces: feet.map((foot) => faceAt(foot, feet)), marked, round, tilt: (tilt * Math.PI) / 180 };
  }
  return made[marked];
}

/** The part of one plane that the others leave. Each is given by its point nearest the centre.
 * @param {Vector} foot @param {Vector[]} feet @returns {Face} */
function faceAt(foot, feet) {
  /** @type {Vector[]} */
  const points = [];
  for (const [i, a] of feet.entries()) {
    for (const b of feet.slice(0, i)) {
      const volume = dot(foot, cross(a, b));
      if (Math.abs(volume) < 1e-6) continue;
      const sum = plus(plus(times(cross(a, b), dot(foot, foot)), cross(b, foot), dot(a, a)), cross(foot, a), dot(b, b));
      const point = times(sum, 1 / volume);
      const inside = feet.every((other) => dot(point, other) < dot(other, other) + 1e-3);
      if (inside && points.every((seen) => Math.hypot(...plus(seen, point, -1)) > 1e-2)) points.push(point);
    }
  }
  const normal = unit(foot);
  const middle = points.reduce((sum, point) => plus(sum, point, 1 / points.length), [0, 0, 0]);
  const spokes = points.map((point) => plus(point, middle, -1)).sort((a, b) => dot(b, b) - dot(a, a));
  // Marks stand with their heads to the sharpest corner, or square to a cube's edge.
  const down = turned(unit(times(spokes[0], -1)), normal, feet.length === 6 ? Math.PI / 4 : 0);
  const across = cross(down, normal);
  const corners = spokes
    .map((spoke) => [dot(spoke, across), dot(spoke, down)])
    .sort((a, b) => Math.atan2(a[1], a[0]) - Math.atan2(b[1], b[0]));
  const gaps = corners.map(([x, y], n) => {
    const [toX, toY] = corners[(n + 1) % corners.length];
    return Math.abs(x * toY - y * toX) / Math.hypot(toX - x, toY - y);
  });
  return { normal, across, down, middle, corners, room: Math.min(...gaps) };
}
