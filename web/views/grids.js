// Grids of outcomes: a shaded table, and a field of tiny cells.

import { h, svg } from "../dom.js";
import { key } from "./key.js";
import { scrolling } from "./readings.js";

/** @import { Cells, Heat, Tone } from "../types" */

/** @param {Heat} block */
export function heat({ summary, row_label, rows, column_label, columns, shades, texts, marked, tone }) {
  const ringed = new Set(marked.map(String));
  const body = rows.map((name, i) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      texts[i].map((text, j) =>
        h("td", { class: ringed.has(`${i},${j}`) && "marked", style: `--shade:${shades[i][j].toFixed(2)}` }, text),
      ),
    ),
  );
  const head = h(
    "tr",
    {},
    h("td"),
    columns.map((name) => h("th", { scope: "col" }, name)),
  );
  const grid = h("table", { "aria-label": summary }, h("thead", {}, head), h("tbody", {}, body));
  return h(
    "div",
    { class: `heat tone-${tone}`, style: `--columns:${columns.length}` },
    h("span", { class: "heat-columns" }, column_label),
    h("span", { class: "heat-rows" }, row_label),
    scrolling(grid),
  );
}

// Each tone has a shape of its own in a 10 by 10 cell, so colour is never the only cue.
/** @type {Record<Tone, string>} */
const CELL = {
  exact: "m1 1h8v8h-8z",
  plain: "m1 3h8v4h-8z",
  you: "m1 5a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  sim: "m5 0 5 5-5 5-5-5z",
  wrong: "m0 2 2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z",
  faint: "m3.5 3.5h3v3h-3z",
};

/** @param {Cells} block */
export function cells({ summary, cells: states, columns, key: kinds }) {
  const outlines = kinds.map(() => "");
  for (let i = 0; i < states.length; i++) {
    const kind = Number(states[i]);
    outlines[kind] += `M${10 * (i % columns)} ${10 * Math.floor(i / columns)}${CELL[kinds[kind][1]]}`;
  }
  const viewBox = `0 0 ${10 * columns} ${10 * Math.ceil(states.length / columns)}`;
  const paths = kinds.map(([, tone], i) => svg("path", { class: `cell tone-${tone}`, d: outlines[i] }));
  return h(
    "div",
    {},
    svg("svg", { class: "cells", viewBox, role: "img", "aria-label": summary, style: `--columns:${columns}` }, paths),
    key(kinds.map(([label, tone]) => [label, svg("path", { class: `cell tone-${tone}`, d: `M12 1${CELL[tone]}` })])),
  );
}
