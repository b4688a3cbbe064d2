// The end of a chapter: how the reader did, and a summary of it to hand in.

import { copyFrom, h, inputs, one, onPress } from "../../dom.js";
import { chapterSlug, forgetProgress } from "../../page/progress.js";
import { followAll, recall, remember } from "../../page/storage.js";
import { itemsOf, questions } from "./items.js";
import { itemText, toneOf, writeSummary } from "./summary.js";

/** @import { Spec } from "../../types" */

const STUDENT = "student";

/** @param {Spec[]} specs */
export function enableEnding(specs) {
  const root = one(document, ".ending");
  const [field] = inputs(root, "input");
  const text = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const status = one(root, '[role="status"]');
  const chapter = [...one(document, "h1").childNodes]
    .filter((node) => node.nodeName !== "A")
    .map((node) => node.textContent)
    .join("");

  followAll([STUDENT, ...questions(specs).map(({ id }) => id)], () => {
    const items = itemsOf(specs);
    const { name } = recall(STUDENT);
    const student = typeof name === "string" ? name : "";
    if (field.value !== student) field.value = student;
    one(root, ".work").replaceChildren(
      ...items.map((item) =>
        h(
          "li",
          { class: `tone-${toneOf(item)}` },
          h("a", { href: `#${item.id}` }, item.label),
          " ",
          h("span", {}, itemText(item)),
        ),
      ),
    );
    text.value = writeSummary({ name: student, chapter, items });
    status.textContent = "";
  });

  field.addEventListener("input", () => remember(STUDENT, field.value ? { name: field.value } : null));
  onPress(root, "copy", () => {
    const copied = field.value.trim() ? "Copied." : "Copied, with no name on it.";
    status.textContent = copyFrom(text, copied);
  });
  onPress(root, "again", () => {
    if (
      confirm(
        `Clear your guesses, flaws, answers, game tallies and code in ${chapter}? Other chapters and class results are kept.`,
      )
    )
      forgetProgress(chapterSlug);
  });
}
