// Open a chapter as its reader gets through it. `publish/pages/holding.py` wraps what can be held back,
// and `theme/holding.html` hides it before the first paint. Nothing closes under a reader's eyes.

import { all, one, onPress } from "../dom.js";
import { chapterSlug, readingId } from "./progress.js";
import { amend, follow } from "./storage.js";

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
  gates.forEach(enableGate);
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

/** @param {HTMLElement} gate @param {number} index */
function enableGate(gate, index) {
  const id = String(gate.dataset.gate);
  /** @param {string} words */
  const announce = (words) => (one(document, "[data-opened]").textContent = words);
  const next = all(document, ".held").find(
    (held) => gate.compareDocumentPosition(held) & Node.DOCUMENT_POSITION_FOLLOWING,
  );

  /** The button that was pressed has gone, so the keyboard goes on to what took its place. */
  function moveOn() {
    if (!next) return;
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
    next.addEventListener("blur", () => next.removeAttribute("tabindex"), { once: true });
  }

  follow(id, ({ value, tried, told, skipped }) => {
    const answered = typeof value === "string" || (Array.isArray(tried) && tried.includes(Number(gate.dataset.bad)));
    if (!(answered || told || skipped) || !open(index + 1)) return;
    next?.classList.add("arriving");
    announce(`The chapter goes on below. That was stop ${index + 1} of ${gates.length}.`);
  });
  onPress(gate, "skip", () => {
    amend(id, { skipped: true });
    moveOn();
  });
  one(gate, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    amend(readingId(chapterSlug), { whole: true });
    announce("The whole chapter is shown.");
    moveOn();
  });
}
