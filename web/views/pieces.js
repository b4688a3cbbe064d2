// The pieces of a game: dice, a board, and the moves on offer.

import { button, h, svg } from "../dom.js";

/** @import { Board, Buttons, Dice, Die } from "../types" */

// Where the pips of each face sit, on a three by three grid read like a page.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** A die in a 100 by 100 box. @param {Die} die */
export function dieFace({ face, tone, icon }) {
  const body = svg("rect", { x: 4, y: 4, width: 92, height: 92, rx: 19 });
  return svg("g", { class: `die tone-${tone}` }, body, icon ? svg("path", { d: icon }) : markings(face));
}

/** @param {number | string} face */
function markings(face) {
  if (typeof face === "number" && face in PIPS) {
    const spots = [...PIPS[face]].map(Number).map((at) => [27 + 23 * (at % 3), 27 + 23 * Math.floor(at / 3)]);
    return svg("path", { d: spots.map(([x, y]) => `M${x - 9} ${y}a9 9 0 1 0 18 0a9 9 0 1 0-18 0`).join("") });
  }
  const size = Math.min(58, 130 / Math.max(1, String(face).length));
  return svg("text", { x: 50, y: 50, dy: "0.35em", "font-size": size }, String(face));
}

/** @param {Dice} block */
export function dice({ dice: row, label }) {
  const drawn = row.map((die, i) => {
    const name = [die.face, die.note].filter((word) => word !== "").join(", ") || "not rolled";
    const face = svg(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": "true", class: die.rolled && "rolled", style: `--turn:${i % 8}` },
      dieFace(die),
    );
    const note = h("span", { class: "die-note" }, die.note);
    return die.action
      ? h(
          "button",
          { type: "button", class: "piece", "data-action": die.action, "aria-label": `Die ${i + 1}: ${name}` },
          face,
          note,
        )
      : h("span", { class: "piece", role: "img", "aria-label": name }, face, note);
  });
  return h(
    "div",
    { class: row.length > 8 ? "dice many" : "dice", role: "group", "aria-label": label || "Dice" },
    label && h("span", { class: "pieces-label" }, label),
    drawn,
  );
}

/** @param {Board} block */
export function board({ squares, columns, label }) {
  const drawn = squares.map(({ text, tone, note, action }) => {
    const inside = [h("b", {}, text), h("small", {}, note && ` ${note}`)];
    const look = { class: `square tone-${tone}` };
    return action ? h("button", { type: "button", ...look, "data-action": action }, inside) : h("span", look, inside);
  });
  return h(
    "div",
    { role: "group", "aria-label": label || "Board" },
    label && h("span", { class: "pieces-label" }, label),
    h("div", { class: columns > 5 ? "board long" : "board", style: `--columns:${columns}` }, drawn),
  );
}

/** @param {Buttons} block */
export function buttons({ items }) {
  // aria-disabled, unlike disabled, lets a keyboard keep its place on a move that has lapsed.
  return h(
    "div",
    { class: "buttons moves" },
    items.map(({ label, action, primary }) =>
      button(label, { class: primary && "primary", "data-action": action || null, "aria-disabled": !action && "true" }),
    ),
  );
}
