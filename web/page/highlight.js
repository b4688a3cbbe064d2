// Arriving from a search: mark the words, open the fold that hides the first, and go to it.

import { h } from "../dom.js";
import { folded, WORD } from "../words.js";

export function markSearchedWords() {
  const wanted = new Set(new URLSearchParams(location.search).get("highlight")?.match(WORD)?.map(folded));
  const place = document.getElementById(location.hash.slice(1)) ?? document.querySelector("main");
  if (!wanted.size || !place) return;
  const [first] = textIn(place).flatMap((text) => mark(text, wanted));
  for (let fold = first?.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  // The browser's own jump to the heading comes as late as the end of loading.
  const go = () => first?.scrollIntoView({ block: "center" });
  go();
  addEventListener("load", () => requestAnimationFrame(go));
}

/** @param {Element} place */
function textIn(place) {
  const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const searched =
      parent?.closest(".part-title") || !parent?.closest(".part, .spoiler, .math, .tag_hide-input, svg, script");
    if (searched) found.push(/** @type {Text} */ (walker.currentNode));
  }
  return found;
}

/** @param {Text} text @param {Set<string>} wanted */
function mark(text, wanted) {
  const hits = [...text.data.matchAll(WORD)].filter(([word]) => wanted.has(folded(word)));
  // From the end, so that each split leaves the earlier places as they were.
  return hits
    .reverse()
    .map((hit) => {
      const word = text.splitText(hit.index);
      word.splitText(hit[0].length);
      const marked = h("mark", {}, hit[0]);
      word.replaceWith(marked);
      return marked;
    })
    .reverse();
}
