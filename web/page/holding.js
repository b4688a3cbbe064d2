// Open a chapter as its reader gets through it. `publish/pages/holding.py` wraps what can be held back,
// and `theme/holding.html` hides it before the first paint. Nothing closes under a reader's eyes.

import { all, one, onPress } from "../dom.js";
import { gatesPassed } from "./gates.js";
import { chapterSlug, readingId } from "./progress.js";
import { amend, follow, followAll, recall } from "./storage.js";

const html = document.documentElement;
const gates = all(document, ".gate");

/** Open all that follows the first `count` gates. Returns whether that showed anything new.
 * @param {number} count */
function open(count) {
  if (!(count > Number(html.dataset.open))) return false;
  html.dataset.open = String(count);
  gates.forEach((gate, index) => (gate.hidden = index !== count));
  for (const later of all(document, "[data-after][hidden]"))
    if (Number(later.dataset.after) <= count) later.hidden = false;
  document.dispatchEvent(new Event("opened"));
  return true;
}

/** Open the chapter as far as `element`. @param {Element} element */
export function reach(element) {
  return open(Number(element.closest(".held")?.getAttribute("data-after")));
}

export function enableHolding() {
  followAll(
    gates.map((gate) => String(gate.dataset.gate)),
    () => {
      const [before, passed] = [Number(html.dataset.open), gatesPassed(gates, recall)];
      if (!open(passed)) return;
      heldAfter(gates[before])?.classList.add("arriving");
      announce(`The page goes on below. That was stop ${passed} of ${gates.length}.`);
    },
  );
  for (const gate of gates) {
    onPress(gate, "skip", () => {
      amend(String(gate.dataset.gate), { skipped: true, toured: Boolean(gate.closest(".stop")) || undefined });
      moveTo(heldAfter(gate));
    });
  }
  for (const form of all(document, "form[data-whole]")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      amend(readingId(chapterSlug), { whole: true });
      announce("The whole chapter is shown.");
      moveTo(form.closest(".gate") ? heldAfter(form) : one(document, "h1"));
    });
  }
  follow(readingId(chapterSlug), ({ whole }) => whole === true && open(gates.length));

  document.addEventListener("beforematch", ({ target }) => target instanceof Element && reach(target));
  addEventListener("hashchange", () => {
    const target = document.getElementById(location.hash.slice(1));
    if (target && reach(target)) target.scrollIntoView();
  });
  // Where the browser's find cannot look into hidden text, open it all first.
  if (!("onbeforematch" in html))
    addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "f" && open(gates.length));
}

/** @param {string} words */
function announce(words) {
  one(document, "[data-opened]").textContent = words;
}

/** @param {HTMLElement} place */
function heldAfter(place) {
  return all(document, ".held").find((held) => place.compareDocumentPosition(held) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/** The button that was pressed has gone, so the keyboard goes on to what took its place.
 * @param {HTMLElement | undefined} next */
function moveTo(next) {
  if (!next) return;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.addEventListener("blur", () => next.removeAttribute("tabindex"), { once: true });
}
