// The keys of a keyboard or a clicker that move through slides.

/** @type {Record<string, number>} */
const STEPS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {(step: number) => void} move @param {string[]} [spared] keys left to the page */
export function onClicker(move, spared = []) {
  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    if (!STEPS[key] || spared.includes(key) || altKey || ctrlKey || metaKey || shiftKey || defaultPrevented) return;
    if (document.querySelector("dialog[open]") || (target instanceof Element && takes(target, key))) return;
    event.preventDefault();
    move(STEPS[key]);
  });
}

/** Whether the focused control has a use for `key`. A clicker's Page keys always get through.
 * @param {Element} focused @param {string} key */
function takes(focused, key) {
  if (key.startsWith("Page")) return false;
  if (key === " ") return focused.matches("input, textarea, select, button, summary");
  return focused.matches('input:not([type="checkbox"], [type="file"]), textarea, select, .scrolls');
}
