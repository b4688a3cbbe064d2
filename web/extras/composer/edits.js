// What the buttons beside a question do to a paper.

import { makerOf } from "./recipe.js";

/** @import { Item, Recipe } from "./recipe.js" */
/** @typedef {{ id: string, chapter: string, level: string }} Kind */
/** @typedef {Pick<Recipe, "examples" | "items">} Lists */

/** The next kind from the same chapter: one that the paper lacks if there is one, and at the same level if there is one.
 * @param {Item} item @param {Lists} lists @param {Kind[]} kinds @returns {string | undefined} */
export function otherKind(item, { examples, items }, kinds) {
  const at = kinds.findIndex(({ id }) => id === makerOf(item));
  const onPaper = [...examples, ...items].map(makerOf);
  const cost = (/** @type {Kind} */ { id, level }) =>
    2 * Number(onPaper.includes(id)) + Number(level !== kinds[at].level);
  return [...kinds.slice(at + 1), ...kinds.slice(0, at)]
    .filter(({ chapter }) => chapter === kinds[at].chapter)
    .sort((a, b) => cost(a) - cost(b))[0]?.id;
}

/** @param {Lists} lists @param {keyof Lists} list @param {number} at @param {string} edit @param {Kind[]} kinds
 * @returns {Lists} */
export function edited(lists, list, at, edit, kinds) {
  /** @type {Record<keyof Lists, any[]>} */
  const next = { examples: [...lists.examples], items: [...lists.items] };
  const [own, item] = [next[list], lists[list][at]];
  if (edit === "numbers") own[at] = makerOf(item);
  else if (edit === "swap") own[at] = otherKind(item, lists, kinds) ?? makerOf(item);
  else if (edit === "more") own.splice(at + 1, 0, makerOf(item));
  else if (edit === "example") next.examples.push(makerOf(item));
  else {
    own.splice(at, 1);
    if (edit !== "remove") own.splice(edit === "up" ? at - 1 : at + 1, 0, item);
  }
  return next;
}

/** Add a question of a kind, or take away all that there are of it. @param {Item[]} items @param {string} id @param {boolean} on */
export const ticked = (items, id, on) => (on ? [...items, id] : items.filter((item) => makerOf(item) !== id));
