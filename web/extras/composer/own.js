// The box in which a teacher writes a question of their own.

import { h } from "../../dom.js";

/** @import { Own } from "./recipe.js" */

/** Each change goes to `keep` as it is typed. That gives a complaint, or "".
 * @param {typeof import("../../teach/present/share.js").openDialog} openDialog
 * @param {Own} own @param {number} mostMarks @param {(own: Own) => string} keep @param {() => void} done */
export function writeOwn(openDialog, own, mostMarks, keep, done) {
  const [text, answer] = [h("textarea", { rows: 5 }, own.text), h("textarea", { rows: 2 }, own.answer)];
  const options = Array.from({ length: mostMarks }, (_, i) => String(i + 1));
  const marks = h(
    "select",
    {},
    options.map((n) => h("option", { selected: n === own.marks }, n)),
  );
  const complaint = h("p", { class: "complaint", role: "alert" });
  const dialog = openDialog(
    "own-question",
    "Your own question",
    h("label", {}, "Question", text),
    h("label", {}, "Answer, for the key", answer),
    h("label", {}, "Marks ", marks),
    complaint,
  );
  dialog.addEventListener("input", () => {
    complaint.textContent = keep({ text: text.value, answer: answer.value, marks: marks.value });
  });
  dialog.addEventListener("close", done);
  // Back changes the paper under it.
  addEventListener("popstate", () => dialog.remove(), { once: true });
  text.focus();
}
