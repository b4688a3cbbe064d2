// The choice of chapters to practise.

import { inputs, one } from "../../dom.js";
import { quoted } from "../../page/links.js";

/** @import { Spec } from "../../types" */

/** Sorted, so that one choice has one spelling. @param {HTMLElement} root */
export function chosenChapters(root) {
  return inputs(root, '[name="chapters"]:checked')
    .map(({ value }) => value)
    .sort()
    .join(",");
}

/** @param {HTMLElement} root @param {string} chapters */
export function chooseChapters(root, chapters) {
  for (const box of inputs(root, '[name="chapters"]')) box.checked = chapters.split(",").includes(box.value);
}

/** Tick the chapters that the link names, if it names any. @param {HTMLElement} root @param {Spec} spec */
export function chooseFromLink(root, { id, titles }) {
  const named = new URLSearchParams(location.search)
    .get(`${id}.chapters`)
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (!named) return;
  chooseChapters(root, named.join(","));
  const unknown = named.filter((slug) => !Object.hasOwn(titles, slug));
  if (unknown.length)
    one(root, ".notice").textContent =
      `The link names ${quoted(unknown.join(", "))}, which has no questions here, so it was left out.`;
}
