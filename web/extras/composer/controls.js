// Keep the composer's controls and its recipe in step.

import { all, button, h, inputs, one } from "../../dom.js";
import { makerOf } from "./recipe.js";

/** @import { Recipe, Start } from "./recipe.js" */

/** @param {HTMLElement} root @param {string} name */
export const field = (root, name) => inputs(root, `[name="${name}"]`)[0];

/** The kinds of question that there are to tick. @param {HTMLElement} root */
export const kindsIn = (root) =>
  all(root, "[data-shelf]").flatMap((shelf) =>
    inputs(shelf, "input").map((box) => ({
      id: box.value,
      chapter: String(shelf.dataset.shelf),
      level: String(box.dataset.level),
    })),
  );

/** @param {HTMLElement} root @returns {Start} */
export function chosenStart(root) {
  const chosen = (/** @type {string} */ name) =>
    inputs(root, `[name="${name}"]:checked`)
      .map(({ value }) => value)
      .sort()
      .join();
  const lesson = chosen("from") === "lesson" ? field(root, "lesson").value : "";
  const level = chosen("level") || (lesson && "core");
  return { lesson, level, chapters: chosen("chapters"), questions: field(root, "questions").value };
}

/** @param {HTMLElement} root @param {Recipe} recipe */
export function showRecipe(root, { start, items, title, versions }) {
  const { lesson, level, chapters, questions } = start;
  const from = lesson ? "lesson" : "chapters";
  const ticks = { from: [from], level: [level], chapters: chapters.split(","), kind: items.map(makerOf) };
  for (const [name, values] of Object.entries(ticks))
    for (const box of inputs(root, `[name="${name}"]`)) box.checked = values.includes(box.value);
  for (const [name, value] of Object.entries({ questions, title, versions, ...(lesson && { lesson }) }))
    if (field(root, name).value !== value) field(root, name).value = value;
  one(root, ".start").dataset.starting = from;
  for (const shelf of all(root, "[data-shelf]")) {
    const ticked = inputs(shelf, ":checked").length;
    one(shelf, "[data-ticked]").textContent = ticked ? `${ticked} ticked` : "";
  }
}

const LABELS = {
  up: "↑",
  down: "↓",
  numbers: "New numbers",
  swap: "Swap",
  more: "One more",
  example: "Work one",
  write: "Edit",
  remove: "Remove",
};
/** @type {Record<string, string>} */
const MEANINGS = {
  up: "Move up",
  down: "Move down",
  swap: "Swap for another kind of question",
  more: "One more like this",
  example: "Work one like this as an example",
};

/** Put the buttons that change a paper on its first version. @param {HTMLElement} sheet */
export function addEditing(sheet) {
  /** @param {HTMLElement} holder @param {string} list @param {number} at @param {string} name @param {(keyof typeof LABELS | false)[]} edits */
  function add(holder, list, at, name, edits) {
    const buttons = edits.map(
      (edit) =>
        edit && button(LABELS[edit], { "data-edit": edit, "aria-label": MEANINGS[edit], title: MEANINGS[edit] }),
    );
    holder.append(
      h("div", { class: "editing", role: "group", "aria-label": name, "data-list": list, "data-at": at }, buttons),
    );
  }
  all(sheet, ".example").forEach((each, at) => add(each, "examples", at, "The example", ["numbers", "swap", "remove"]));
  all(sheet, ".questions > li").forEach((each, at, { length }) => {
    /** @type {(keyof typeof LABELS)[]} */
    const changes = each.matches(".own") ? ["write"] : ["numbers", "swap", "more", "example"];
    add(each, "items", at, `Question ${at + 1}`, [at > 0 && "up", at < length - 1 && "down", ...changes, "remove"]);
  });
}
