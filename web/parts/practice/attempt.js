// What a student has done with one part of a question, and the marks that it earns.

import { turnCode } from "../../teach/work/line.js";
import { strings } from "../fill-in/sheet.js";

/** @import { Saved } from "../../page/storage.js" */
/** What Python says of an answer. `key` names its wrong turn.
 * @typedef {{ verdict: string, marks: number, verdicts: string[], lines: string[], key?: string }} Marking */
/** `told` is whether the solution had been opened by then. @typedef {{ kind: string, texts: string[], told: boolean }} Answer */

/** @param {unknown} value */
export const count = (value) => (Number.isInteger(value) ? Math.max(0, Number(value)) : 0);

/** A stored list of records, which may be damaged. @param {unknown} list @returns {Saved[]} */
export const records = (list) => (Array.isArray(list) ? list.map((each) => ({ ...each })) : []);

/** @param {Saved} attempt */
export const isOver = ({ verdict, told }) => verdict === "right" || Boolean(told);

/** A number or a diagram earns its best marks before the solution. A choice has only its first try.
 * @param {Saved} attempt @param {Answer} answer @param {Marking} marking @returns {Saved} */
export function checked(attempt, { kind, texts, told }, { verdict, marks, verdicts, lines, key }) {
  const shown = { ...attempt, checked: texts, said: verdict, verdicts, lines };
  if (verdict === "unread" || attempt.verdict === "right" || String(attempt.checked) === String(texts)) return shown;
  const earns = !told && (["number", "figure"].includes(kind) || !attempt.tries);
  return {
    ...shown,
    verdict,
    tries: count(attempt.tries) + 1,
    marks: Math.max(count(attempt.marks), earns ? marks : 0),
    turns: [...new Set([...strings(attempt.turns), ...(key ? [key] : [])])],
    // The solution may have been opened while a right answer waited for Python.
    told: verdict === "right" ? told : attempt.told,
  };
}

/** @param {Saved} attempt @returns {import("../../teach/work/line.js").Result} */
export const resultOf = ({ marks, outOf, verdict, tries, hinted, told, turns }) => ({
  marks: Math.min(count(marks), count(outOf)),
  outOf: count(outOf),
  verdict: typeof verdict === "string" ? verdict : "",
  tries: count(tries),
  hinted: Boolean(hinted),
  told: Boolean(told),
  turns: strings(turns).map(turnCode),
});
