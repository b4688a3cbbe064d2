// The pieces of a game: dice, a board, and the moves on offer.

import { button, h, svg } from "../dom.js";
import { hasPips, pips } from "./solid/looks.js";
import { solidDie } from "./solid/still.js";
import { slantOf } from "./solid/strokes.js";

/** @import { Board, Buttons, Dice, Die } from "../types" */

/** @param {Die} die */
export const isSolid = (die) => die.rolled || !!die.material;
/** @param {Die} die */
export const dieName = (die) => [die.face, die.note].filter((word) => word !== "").join(", ") || "not rolled";

/** A die in a 100 by 100 box. @param {Die} die */
export function dieFace({ face, tone, icon }) {
  const body = svg("rect", { x: 4, y: 4, width: 92, height: 92, rx: 19 });
  return svg("g", { class: `die tone-${tone}` }, body, icon ? svg("path", { d: icon }) : markings(face));
}

/** @param {number | string} face */
function markings(face) {
  if (hasPips(face)) return svg("path", { d: pips(face) });
  const size = Math.min(58, 130 / Math.max(1, String(face).length));
  return svg("text", { x: 50, y: 50, dy: "0.35em", "font-size": size }, String(face));
}

/** @param {Dice} block */
export function dice({ dice: row, label }) {
  const solid = row.some(isSolid);
  const drawn = row.map((die, i) => {
    const name = dieName(die);
    const body = solid ? solidDie(die, slantOf(`${i}${die.face}`)) : dieFace(die);
    const face = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, body);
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
    {
      class: `dice${row.length > 8 ? " many" : ""}${solid ? " tray" : ""}`,
      role: "group",
      "aria-label": label || "Dice",
    },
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
