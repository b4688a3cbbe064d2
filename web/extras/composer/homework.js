// A paper as homework: a link and a QR code that deal each student their own numbers.

import { button, h } from "../../dom.js";
import { isOwn, makerOf } from "./recipe.js";

/** @import { KIT } from "../../parts/frame/extra.js" */
/** @import { Item } from "./recipe.js" */

const LAST = "class:last-homework";
const MOST_SET = 999;

/** So many of a paper's kinds of question, from the top, and round again if need be.
 * @param {string[]} makers @param {number} length @param {number} set @param {string} here the composer's address */
export function homeworkLink(makers, length, set, here) {
  const asked = Array.from({ length }, (_, i) => makers[i % makers.length]);
  return new URL(`../practice.html?practice.makers=${asked}&practice.set=${set}`, here).href;
}

/** @param {typeof KIT} kit @param {Item[]} items with at least one from the bank @param {number} most */
export function setHomework(kit, items, most) {
  const makers = items.map(makerOf).filter(Boolean);
  const last = kit.recall(LAST);
  const before = Number.isInteger(last.set) ? Number(last.set) : 0;
  /** @param {number} value @param {number} max */
  const count = (value, max) => h("input", { type: "number", min: 1, max, value, required: true });
  const length = count(makers.length, most);
  const set = count(last.makers === makers.join() ? before : (before % MOST_SET) + 1, MOST_SET);
  const [given, complaint] = [h("div", { class: "given" }), h("p", { class: "complaint", role: "alert" })];

  function draw() {
    const fault = [length, set].find(({ validity }) => !validity.valid);
    complaint.textContent = fault ? `That must be a whole number from 1 to ${fault.max}.` : "";
    if (fault) return given.replaceChildren();
    const link = homeworkLink(makers, length.valueAsNumber, set.valueAsNumber, location.href);
    const enlarge = button("Fill the screen with it");
    enlarge.addEventListener("click", () => kit.showCode(`Homework ${set.valueAsNumber}`, link));
    const copier = kit.copier(
      h("input", { readonly: true, value: link, "aria-label": "The homework’s link" }),
      "Copy link",
    );
    given.replaceChildren(copier, kit.warning(link) || "", kit.qr(link), enlarge);
    kit.remember(LAST, { makers: makers.join(), set: set.valueAsNumber });
  }

  const dialog = kit.openDialog(
    "set-homework",
    "Set as homework",
    h(
      "p",
      {},
      "Each student gets this paper’s kinds of question, with their own numbers, and ends with a line to paste into ",
      h("a", { href: "handed-in.html" }, "your markbook"),
      ".",
      items.some(isOwn) && " Your own questions are left out, since the book cannot mark them.",
    ),
    h("div", { class: "buttons" }, h("label", {}, "Questions ", length), h("label", {}, "Homework number ", set)),
    complaint,
    given,
  );
  dialog.addEventListener("input", draw);
  draw();
}
