// One piece of work: what to settle, who is missing, the wrong turns, the marks and the questions.

import { h } from "../../dom.js";
import { counted, totalOf } from "../../teach/work/result.js";
import { resultsOf, workIn } from "./marks.js";
import { columnsOf, sharingNumbers, workTable } from "./report.js";
import { leftOut, moving, toSettle } from "./settle.js";
import { removeWork, retitle } from "./store.js";
import { press, workMarks } from "./tables.js";
import { theQuestions, wrongTurns } from "./turns.js";

/** @import { Worded } from "./report.js" */
/** @import { Marked } from "./store.js" */

let wordy = false;

/** `worded` is missing until Python has given it. The marks do not wait for that.
 * @param {Marked} marked
 * @param {{ title: string, names: string[], titles: Record<string, string>, worded?: (Worded | null)[], save: (table: (string | number)[][]) => void }} about */
export function workView(marked, { title, names, titles, worded, save }) {
  const { key, rows, pieces } = marked;
  const columns = columnsOf(marked, worded ?? []);
  const missing = rows.filter((row) => !row.pieces.length).map(({ name }) => name);
  const counting = rows.flatMap((row) => workIn(row) ?? []);
  const [marks, outOf] = totalOf(counting.flatMap(resultsOf)).map((sum) => Number((sum / counting.length).toFixed(1)));
  const handed = `${rows.length - missing.length}${names.length ? ` of ${rows.length}` : ""} handed in.`;

  const name = h("input", { type: "text", name: "title", value: title, maxlength: 80, autocomplete: "off" });
  name.addEventListener("change", () => retitle(key, name.value));
  const table = h("div", {}, workMarks(marked, columns, wordy));
  const words = h("input", { type: "checkbox", checked: wordy });
  words.addEventListener("change", () => table.replaceChildren(workMarks(marked, columns, (wordy = words.checked))));
  const waiting = () => h("p", { class: "aside" }, "Python is fetching their words.");

  return [
    h("h2", {}, title),
    h("p", { class: "standing" }, h("b", {}, handed), counting.length > 0 && ` The mean is ${marks} out of ${outOf}.`),
    missing.length > 0 && h("p", { class: "missing" }, h("b", {}, "Missing: "), missing.join(" · ")),
    !names.length && h("p", { class: "aside" }, "Save a register, to see who is missing."),
    ...toSettle(marked, names),
    ...sharingNumbers(rows).map((each) =>
      h(
        "p",
        { class: "notice" },
        `${each.join(" and ")} had the same numbers, so their lines probably came from one browser.`,
      ),
    ),
    h("h3", {}, "Wrong turns, commonest first"),
    ...(worded ? wrongTurns(marked, columns) : [waiting()]),
    h("h3", {}, "Marks"),
    table,
    h("p", { class: "aside" }, "* The solution was opened, and no answer after that earns a mark. – Not tried."),
    h(
      "div",
      { class: "buttons" },
      press("Save as CSV", () => save(workTable(marked, columns))),
      h("label", {}, words, " Show tries and hints"),
    ),
    leftOut(marked),
    h("h3", {}, "The questions"),
    pieces[0].work.chapter === undefined && h("p", { class: "aside" }, "These are one student’s numbers."),
    ...(worded ? theQuestions(columns, titles) : [waiting()]),
    h(
      "details",
      {},
      h("summary", {}, "Rename, move or remove this work"),
      h("p", {}, h("label", {}, "Its name ", name)),
      h(
        "div",
        { class: "buttons" },
        moving(`Move ${counted(pieces.length, "line")} to`, key, pieces),
        press("Remove this work", () => removeWork(key, title)),
      ),
    ),
  ];
}
