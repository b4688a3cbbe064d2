// Arriving from a search or the glossary: mark the words, unfold them, and bring them into sight.

import { all, h } from "../dom.js";
import { folded, placesOf, telling, WORD, wordsOf } from "../words.js";

// What `publish/pages/search.py` leaves out of its index.
const UNSEARCHED = ".part, .spoiler, .math, .tag_hide-input, .headerlink, .gate, .ending, .card, svg, script, style";

export function arrive() {
  const query = new URLSearchParams(location.search);
  const target = document.getElementById(location.hash.slice(1));
  forward(query.get("only") ?? location.hash.slice(1));

  addEventListener("hashchange", () => document.querySelectorAll(".term-use:target").forEach(bringIntoSight));

  const place = target ?? document.querySelector("main > section") ?? document.body;
  const [first] = target?.matches(".term-use") ? [target] : markWords(place, wordsOf(query.get("highlight") ?? ""));
  if (!first) return;
  unfold(first);

  // After a reload or Back, the browser knows the reader's place.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit && visit.type !== "navigate") return;
  // Fonts and charts move the text as they settle, and the browser's own jump comes as late as that.
  const go = () => bringIntoSight(first);
  const settling = new ResizeObserver(go);
  const moved = new AbortController();
  settling.observe(document.body);
  addEventListener("load", () => requestAnimationFrame(go), { signal: moved.signal });
  const letGo = () => (settling.disconnect(), moved.abort());
  for (const act of ["wheel", "pointerdown", "keydown", "hashchange"])
    addEventListener(act, letGo, { signal: moved.signal });
  addEventListener("load", () => document.fonts.ready.then(() => setTimeout(letGo, 100)));
  go();
}

/** @param {Element} element */
function bringIntoSight(element) {
  unfold(element);
  element.scrollIntoView({ block: "center" });
}

/** @param {Element} element */
function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

/** A part that has left this page leaves a link behind, under its own id. @param {string} id */
function forward(id) {
  const link = all(document, "a.moved").find((each) => each.id === id);
  if (link instanceof HTMLAnchorElement) location.replace(link.href.replace("#", `${location.search}#`));
}

/** @param {Element} place @param {string[]} wanted */
function markWords(place, wanted) {
  if (!wanted.length) return [];
  const meaning = place.matches("dt") && place.nextElementSibling;
  const hits = textIn(meaning || place).flatMap((text) =>
    [...text.data.matchAll(WORD)].map(({ 0: word, index }) => ({ text, word, start: index, end: index + word.length })),
  );
  const words = hits.map(({ word }) => folded(word));
  const together = placesOf(words, wanted);
  const found = together.length ? together : words.flatMap((word, at) => (telling(wanted).includes(word) ? at : []));
  /** @type {typeof hits} */
  const runs = [];
  for (const at of found) {
    const last = runs.at(-1);
    if (last?.text === hits[at].text && last.end === hits[at - 1].end) last.end = hits[at].end;
    else runs.push({ ...hits[at] });
  }
  // From the end, so that each split leaves the earlier places as they were.
  return runs.reverse().map(mark).reverse();
}

/** @param {Element} place */
function textIn(place) {
  const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    const title = parent?.closest(".part-title") && !parent.closest(".kind, .math, .spoiler");
    if (title || !parent?.closest(UNSEARCHED)) found.push(/** @type {Text} */ (walker.currentNode));
  }
  return found;
}

/** @param {{ text: Text, start: number, end: number }} run */
function mark({ text, start, end }) {
  const words = text.splitText(start);
  words.splitText(end - start);
  const marked = h("mark", {}, words.data);
  words.replaceWith(marked);
  return marked;
}
