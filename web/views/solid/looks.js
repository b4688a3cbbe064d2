// What a die is made of, and what is on each of its faces.

/** @import { Die } from "../../types" */
/** A face's marks in a 100 by 100 box: an outline, or else words. @typedef {{ d?: string, text?: string }} Marks */

/** A die's body and its marks. `lib/dicebook/_still/palette.py` has the same.
 * @type {Record<string, string[]>} */
export const MATERIALS = {
  bone: ["#fffaf0", "#26221c"],
  red: ["#d8362c", "#fffaf0"],
  blue: ["#2b69cf", "#fffaf0"],
  green: ["#0e8583", "#fffaf0"],
  gold: ["#ffc933", "#26221c"],
  violet: ["#7350cc", "#fffaf0"],
  black: ["#47444f", "#fffaf0"],
  ash: ["#f3e3bf", "#3a2412"],
  elm: ["#7a4f31", "#fff3da"],
  oak: ["#dba455", "#33200f"],
  yew: ["#b9502a", "#fff3da"],
};
export const WOODS = ["ash", "elm", "oak", "yew"];
/** @type {Record<string, string>} */
export const TONED = { you: "gold", exact: "green", sim: "violet", wrong: "red" };

// Where the pips of each face sit, on a three by three grid read like a page.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {unknown} face @returns {face is number} */
export const hasPips = (face) => typeof face === "number" && face in PIPS;

/** @param {number} face */
export function pips(face) {
  const spots = [...PIPS[face]].map(Number).map((at) => [27 + 23 * (at % 3), 27 + 23 * Math.floor(at / 3)]);
  return spots.map(([x, y]) => `M${x - 9} ${y}a9 9 0 1 0 18 0a9 9 0 1 0-18 0`).join("");
}

/** @param {Die} die */
export const sidesOf = (die) => die.faces.length || die.sides;

/** The marks for each of `count` faces, and which of them is the one rolled. @param {Die} die @param {number} count */
export function marksOf(die, count) {
  const sides = sidesOf(die);
  // A die with more sides than any solid shows a spread of them.
  const faces = Array.from({ length: count }, (_, n) => {
    const side = sides > count ? Math.floor((n * sides) / count) : n % sides;
    const face = die.faces[side] ?? side + 1;
    return typeof face === "object" ? face : { face, icon: "" };
  });
  const found = faces.findIndex(({ face }) => String(face) === String(die.face));
  // Nothing is known about the rest of a die whose face is not one of its own, such as "?".
  const known = found >= 0 || sides > count;
  const top = Math.max(0, found);
  faces[top] = { face: die.face, icon: die.icon || (found < 0 ? "" : faces[top].icon) };
  const spotted = count === 6 && faces.every(({ face }) => hasPips(face));
  /** @type {Marks[]} */
  const marks = faces.map(({ face, icon }, n) => {
    if (!known && n !== top) return {};
    return icon ? { d: icon } : spotted ? { d: pips(Number(face)) } : { text: String(face) };
  });
  return { marks, top };
}
