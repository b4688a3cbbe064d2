// Draw a View. The build runs this too, so that a first frame matches the live picture.

import { h } from "../dom.js";
import { chart } from "./chart.js";
import { diagram, place } from "./diagram.js";
import { cells, heat } from "./grids.js";
import { board, buttons, dice } from "./pieces.js";
import { piles } from "./piles.js";
import { stats, table } from "./readings.js";

/** @import { Block, View } from "../types" */

const ROW_GAP = 20;
const NARROWEST_COLUMN = 250;

/** @param {View} view @param {number} width in CSS pixels @returns {Element[]} */
export function drawView(view, width) {
  return view.map((block) => {
    const drawn = drawBlock(block, width);
    if (!("summary" in block)) return drawn;
    const reading = "reading" in block && h("p", { class: "unseen" }, block.reading);
    return h("div", { class: "drawing" }, drawn, h("p", { class: "summary" }, block.summary), reading);
  });
}

/** @param {Block} block @param {number} width @returns {Element} */
function drawBlock(block, width) {
  switch (block.kind) {
    case "Text":
      return h("p", { class: `sentence tone-${block.tone}` }, block.text);
    case "Stats":
      return stats(block.items);
    case "Table":
      return table(block);
    case "Chart":
      return chart(block, width);
    case "Heat":
      return heat(block);
    case "Cells":
      return cells(block);
    case "Piles":
      return piles(block, width);
    case "Diagram":
      return diagram(block);
    case "Place":
      return place(block);
    case "Dice":
      return dice(block);
    case "Board":
      return board(block);
    case "Buttons":
      return buttons(block);
    case "Row": {
      const share = (width + ROW_GAP) / block.views.length - ROW_GAP;
      const each = share < NARROWEST_COLUMN ? width : share;
      const columns = block.views.map((view) => h("div", { class: "blocks" }, drawView(view, each)));
      return h("div", { class: each === width ? "row stacked" : "row" }, columns);
    }
  }
}

/** The gist of a view, for a screen reader to announce. @param {View} view @returns {string} */
export function spoken(view) {
  return view.map(spokenBlock).filter(Boolean).join(" ");
}

/** @param {Block} block */
function spokenBlock(block) {
  switch (block.kind) {
    case "Text":
      return block.text;
    case "Stats":
      return block.items.map((stat) => `${stat.label}: ${stat.value}.`).join(" ");
    case "Dice":
      return `${block.label || "Dice"}: ${block.dice.map((die) => die.face).join(", ")}.`;
    case "Row":
      return block.views.map(spoken).join(" ");
    default:
      return "summary" in block ? block.summary : "";
  }
}
