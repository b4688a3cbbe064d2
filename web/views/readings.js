// Numbers to read: headline figures and tables.

import { h } from "../dom.js";

/** @import { Stat, Table } from "../types" */

const LONG = 11;

/** @param {Stat[]} items */
export function stats(items) {
  // Phrases side by side share a size, or the shortest would look the most important.
  const wordy = items.some(({ value }) => value.length > LONG && !/\d/.test(value));
  const tiles = items.map(({ label, value, note, tone }) =>
    h(
      "div",
      { class: `stat tone-${tone}` },
      h("span", { class: "stat-label" }, label),
      headline(value, value.length > LONG || (wordy && !/\d/.test(value))),
      h("span", { class: "stat-note" }, note),
    ),
  );
  return h("div", { class: "stats" }, tiles);
}

/** A number is never broken across lines: it shrinks until it fits. A phrase breaks between words.
 * @param {string} value @param {boolean} long */
function headline(value, long) {
  const words = (long && value.match(/\S+(?: × \S+)*/g)) || [value];
  const letters = Math.max(...words.map((word) => word.length));
  const whole = words.flatMap((word, i) => [i > 0 && " ", h("span", {}, word)]);
  return h("strong", { class: long ? "stat-value long" : "stat-value", style: `--letters:${letters}` }, whole);
}

/** @param {Table} block */
export function table({ head, rows, tones, framed }) {
  const body = rows.map((row, i) =>
    h(
      "tr",
      { class: `tone-${tones[i] ?? "plain"}` },
      row.map((cell, j) => (j ? h("td", {}, cell) : h("th", { scope: "row" }, cell))),
    ),
  );
  const header = h(
    "tr",
    {},
    head.map((cell) => (cell ? h("th", { scope: "col" }, cell) : h("td"))),
  );
  const box = scrolling(h("table", { class: "figures" }, h("thead", {}, header), h("tbody", {}, body)));
  if (framed) box.classList.add("framed");
  return box;
}

/** A wide table scrolls inside its own box, which a keyboard must be able to reach.
 * @param {Element} wide */
export function scrolling(wide) {
  return h("div", { class: "scrolls", tabindex: 0 }, wide);
}
