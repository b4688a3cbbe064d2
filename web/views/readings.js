// Numbers to read: headline figures and tables.

import { h } from "../dom.js";

/** @import { Stat, Table } from "../types" */

/** @param {Stat[]} items */
export function stats(items) {
  const tiles = items.map(({ label, value, note, tone }) =>
    h("div", { class: `stat tone-${tone}` },
      h("span", { class: "stat-label" }, label),
      h("strong", { class: value.length > 11 ? "stat-value long" : "stat-value" }, value),
      h("span", { class: "stat-note" }, note)));
  return h("div", { class: "stats" }, tiles);
}

/** @param {Table} block */
export function table({ head, rows, tones, framed }) {
  const body = rows.map((row, i) =>
    h("tr", { class: `tone-${tones[i] ?? "plain"}` },
      row.map((cell, j) => (j ? h("td", {}, cell) : h("th", { scope: "row" }, cell)))));
  const header = h("tr", {}, head.map((cell) => (cell ? h("th", { scope: "col" }, cell) : h("td"))));
  const box = scrolling(h("table", { class: "figures" }, h("thead", {}, header), h("tbody", {}, body)));
  if (framed) box.classList.add("framed");
  return box;
}

/** A wide table scrolls inside its own box, which a keyboard must be able to reach.
 * @param {Element} wide */
export function scrolling(wide) {
  return h("div", { class: "scrolls", tabindex: 0 }, wide);
}
