// How a part of a question went, in a few words and a colour.

/** @import { Result } from "./line.js" */

/** @param {number} count @param {string} one */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {Result} result */
export function toneOf({ verdict, marks, outOf }) {
  if (verdict === "right" && marks === outOf) return "exact";
  if (verdict.startsWith("wrong")) return "wrong";
  return ["", "skipped"].includes(verdict) ? "faint" : "you";
}

/** `label` says what kind of thing it is: a flaw is not right, but found.
 * @param {Result} result @param {{ label?: string, answer?: string }} [about] */
export function resultText({ marks, outOf, verdict, tries, hinted, told }, { label = "", answer = "" } = {}) {
  const flaw = label.startsWith("Flaw");
  const [late, key] = [told && verdict === "right", flaw ? "answer" : "solution"];
  const found = verdict === "right" ? "found" : "not found";
  const plain = verdict === "right" && marks < outOf ? "right, but not at first" : verdict.replace("-", " ");
  const said = flaw && (tries || told) ? found : plain || "not tried";
  return [
    answer && `“${answer}”`,
    late ? `answered after the ${key} was opened` : said,
    tries && counted(tries, "try", "tries"),
    hinted && "hint opened",
    told && !late && `${key} opened`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Result[]} results */
export function totalOf(results) {
  return results.reduce(([marks, outOf], each) => [marks + each.marks, outOf + each.outOf], [0, 0]);
}
