// A clicker's buttons arrive as keys, and must work whatever has the focus.

import { fillScreen } from "./bar.js";

/** @typedef {{ step?: number, blank?: boolean, play?: boolean }} Press */

/** @type {Record<string, Press>} */
const PRESSES = {
  ...Object.fromEntries(["PageDown", "ArrowRight", "ArrowDown", " "].map((key) => [key, { step: 1 }])),
  ...Object.fromEntries(["PageUp", "ArrowLeft", "ArrowUp"].map((key) => [key, { step: -1 }])),
  b: { blank: true },
  B: { blank: true },
  ".": { blank: true },
  // The play button sends F5 and Escape by turns. Escape has no use here, so it uncovers nothing.
  F5: { play: true },
};
const WORDS = 'textarea, input:is([type="text"], [type="search"], [type="number"]):not([data-whole], [readonly])';
const STEERED = 'input:is([type="range"], [type="radio"]), [role="slider"], .scrolls, [tabindex].framed';
// Nobody is typing in a box that has been left alone for this long.
const TYPING_MS = 4000;

let typedAt = 0;
let pointed = false;
addEventListener("focusin", () => (typedAt = Date.now()));
addEventListener(
  "input",
  (event) =>
    (typedAt =
      /** @type {InputEvent} */ (event).data?.length === 1 ||
      /^(delete|insertLine)/.test(/** @type {InputEvent} */ (event).inputType)
        ? Date.now()
        : 0),
);
addEventListener("pointerdown", () => ([pointed, typedAt] = [true, Date.now()]), true);
addEventListener("keydown", ({ key }) => key === "Tab" && (pointed = false), true);

/** Returns a way to stop. @param {(press: Press) => void} act @param {string[]} [spared] keys left to the page */
export function onClicker(act, spared = []) {
  /** @param {KeyboardEvent} event */
  function hear(event) {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (!PRESSES[key] || spared.includes(key) || altKey || ctrlKey || metaKey || (shiftKey && PRESSES[key].step))
      return;
    if (target instanceof Element && !isBlank() && takes(target, key)) return;
    event.preventDefault();
    event.stopPropagation();
    act(PRESSES[key]);
  }
  addEventListener("keydown", hear, true);
  return () => removeEventListener("keydown", hear, true);
}

/** Whether somebody at the keyboard needs `key` for the focused control. @param {Element} focused @param {string} key */
function takes(focused, key) {
  if (/^Page|^F5/.test(key)) return false;
  if (focused.closest(".cm-editor")) return true;
  if (key === " ") return focused.matches("input, textarea, select, button, summary");
  if (!focused.matches(WORDS)) return key.startsWith("Arrow") && !pointed && focused.matches(STEERED);
  if (key !== "B" && Date.now() - typedAt > TYPING_MS) return false;
  typedAt = Date.now();
  return true;
}

const html = document.documentElement;
const isBlank = () => html.classList.contains("blanked");
addEventListener("click", () => html.classList.remove("blanked"));

/** Do what a press means on any stage. Says whether it is left to turn the slide.
 * @param {HTMLElement} stage @param {Press} press */
export function obey(stage, { step, blank, play }) {
  const [wasBlank, dialog] = [isBlank(), document.querySelector("dialog")];
  html.classList.toggle("blanked", Boolean(blank) && !wasBlank);
  if (play) fillScreen();
  if (!step || wasBlank) return false;
  if (dialog?.open) return (dialog.close(), false);
  // A picture in stages is stepped through before the slide is left.
  const stop = stage.querySelector('.stops [aria-current="step"]');
  const further = step > 0 ? stop?.nextElementSibling : stop?.previousElementSibling;
  if (further instanceof HTMLElement) further.click();
  return !further;
}

/** A swipe across `area` turns the slide, unless it began on something that is dragged.
 * @param {HTMLElement} area @param {(press: Press) => void} act */
export function onSwipe(area, act) {
  /** @type {Touch | null} */
  let start = null;
  area.addEventListener(
    "touchstart",
    ({ touches, target }) => {
      const held = /** @type {Element} */ (target).closest(
        'input, textarea, .cm-editor, .control, [role="slider"], .framed',
      );
      start = touches.length === 1 && !held && (visualViewport?.scale ?? 1) < 1.05 ? touches[0] : null;
    },
    { passive: true },
  );
  area.addEventListener("touchend", ({ changedTouches: [end] }) => {
    const [across, down] = start ? [end.clientX - start.clientX, end.clientY - start.clientY] : [0, 0];
    if (Math.abs(across) > Math.max(60, 2 * Math.abs(down))) act({ step: -Math.sign(across) });
  });
}
