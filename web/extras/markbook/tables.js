// The markbook's two tables: a class's year, and one piece of work.

import { button, h } from "../../dom.js";
import { toneOf } from "../../teach/work/result.js";
import { scrolling } from "../../views/readings.js";
import { workIn } from "./marks.js";
import { cellOf, dateOf, standing, yearOf } from "./report.js";

/** @import { Column } from "./report.js" */
/** @import { Marked } from "./store.js" */

/** @param {string} label @param {() => void} act @param {string} [look] */
export function press(label, act, look) {
  const made = button(label, { class: look });
  // The second half of a double click would land on whatever is drawn next.
  made.addEventListener("click", ({ detail }) => detail > 1 || act());
  return made;
}

/** @param {string} name @param {(Node | string)[]} heads @param {Element[]} rows @param {Element} [foot] */
function table(name, heads, rows, foot) {
  const head = h(
    "tr",
    {},
    heads.map((each) => h("th", { scope: "col" }, each)),
  );
  return scrolling(
    h(
      "table",
      { class: "marks", "aria-label": name },
      h("thead", {}, head),
      h("tbody", {}, rows),
      foot && h("tfoot", {}, foot),
    ),
  );
}

/** @param {ReturnType<typeof standing>} stands */
const total = (stands) =>
  typeof stands === "string" ? h("td", { class: "tone-faint" }, stands) : h("td", {}, stands.join("/"));

/** The latest work comes first. @param {Marked[]} works @param {string[]} names @param {(work: Marked) => string} title @param {(key: string) => void} open */
export function yearMarks(works, names, title, open) {
  const latest = works.toReversed();
  const heads = latest.map((work) =>
    h(
      "span",
      {},
      press(title(work), () => open(work.key), "quiet"),
      h("small", {}, dateOf(work.day)),
    ),
  );
  const rows = yearOf(latest, names).map(({ name, total: sum, cells }) =>
    h("tr", {}, h("th", { scope: "row" }, name), total(sum), cells.map(total)),
  );
  return table("All the work", ["Name", "Total", ...heads], rows);
}

/** @param {Marked} marked @param {Column[]} columns @param {boolean} wordy whether each cell says how it went */
export function workMarks({ rows }, columns, wordy) {
  /** @param {ReturnType<typeof cellOf>} cell */
  function mark(cell) {
    if (!cell) return h("td");
    const { result, text } = cell;
    const tried = result.tries || result.told;
    const sign = result.outOf && tried ? `${result.marks}${result.told ? "*" : ""}` : "–";
    const look = { class: `tone-${toneOf(result)}`, title: text };
    const shown = result.outOf || !result.verdict ? sign : result.verdict.replace("-", " ");
    return h(
      "td",
      look,
      wordy ? "" : h("span", { "aria-hidden": "true" }, shown),
      h("span", { class: !wordy && "unseen" }, wordy || !result.outOf ? text : `${result.marks}: ${text}`),
    );
  }
  const body = rows.map((row) => {
    const go = workIn(row)?.go ?? 1;
    const cells = columns.map((column) => mark(cellOf(row, column)));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, row.name, go > 1 && h("small", {}, ` go ${go}`)),
      total(standing(row)),
      cells,
    );
  });
  const right = columns.map((column) => {
    const results = rows.flatMap((row) => cellOf(row, column)?.result ?? []);
    return h("td", {}, `${results.filter((result) => toneOf(result) === "exact").length}/${results.length}`);
  });
  const heads = columns.map(({ label, anchor, words }) => h("a", { href: `#${anchor}`, title: words?.text }, label));
  const foot = h("tr", {}, h("th", { scope: "row" }, "Right"), h("td"), right);
  return table("Each student’s marks", ["Name", "Marks", ...heads], body, foot);
}
