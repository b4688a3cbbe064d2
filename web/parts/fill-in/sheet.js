// A diagram with a native input over each of its boxes, and the marks on those.

import { all, h, one } from "../../dom.js";
import { diagram } from "../../views/diagram.js";

/** @typedef {{ x: number, y: number, width: number, name: string, asks: string }} Gap */

/** @type {Record<string, string>} */
const SPOKEN = { right: "Right", close: "Close", "wrong-turn": "A wrong turn", wrong: "Wrong", unread: "Not read" };

/** A stored list of text, which may be damaged. @param {unknown} list */
export const strings = (list) =>
  Array.isArray(list) ? list.map((item) => (typeof item === "string" ? item : "")) : [];

/** @param {string} id @param {import("../../types").Diagram} figure @param {Gap[]} gaps */
export function gapSheet(id, figure, gaps) {
  /** @param {Gap} gap @param {number} i */
  const box = ({ x, y, width, name, asks }, i) =>
    h(
      "span",
      { class: "gap", style: `--x:${x.toFixed(1)};--y:${y.toFixed(1)};--across:${width.toFixed(1)}` },
      h("input", {
        type: "text",
        name: `blank-${i + 1}`,
        inputmode: asks === "count" && "numeric",
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        "aria-label": name,
        "aria-describedby": `${id}.mark-${i + 1}`,
      }),
      h("span", { class: "unseen", id: `${id}.mark-${i + 1}` }),
    );

  const sheet = h(
    "div",
    { class: "diagram gaps", style: `--width:${figure.width};--height:${figure.height}` },
    diagram(figure),
    h("span", { class: "unseen" }, figure.reading),
    gaps.map(box),
  );
  return h("div", { class: "drawing" }, sheet, h("p", { class: "summary" }, figure.summary));
}

/** A mark belongs to the answer that earned it, and shows only on that. Says whether all are right.
 * @param {ParentNode} root @param {string[]} texts @param {string[]} checked @param {string[]} verdicts */
export function showGaps(root, texts, checked, verdicts) {
  const gaps = all(root, ".gap");
  gaps.forEach((gap, i) => {
    const [field, text] = [/** @type {HTMLInputElement} */ (one(gap, "input")), texts[i] ?? ""];
    if (field.value !== text) field.value = text;
    const verdict = (text === checked[i] && verdicts[i]) || "";
    gap.dataset.mark = verdict;
    one(gap, ".unseen").textContent = SPOKEN[verdict] ?? "";
    field.setAttribute("aria-invalid", String(!["", "right"].includes(verdict)));
  });
  return gaps.every((gap) => gap.dataset.mark === "right");
}
