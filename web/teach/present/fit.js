// Fit a slide or a presented part to the screen: try each layout, and keep the one that allows the
// largest type. Everything is sized in rem or by --scale, so one number enlarges it all.

import { all } from "../../dom.js";

const html = document.documentElement;

// "beside" puts the inputs next to the picture, and "split" sets a view in two columns.
const LAYOUTS = ["", "beside", "split", "beside split"];
// A later layout must do this much better to be worth its clutter.
const WORTH_CHANGING = 1.06;
// The scale on a screen of this size, at most. Below SMALLEST, scrolling is the lesser evil.
const DESIGN = { width: 1024, height: 768, scale: 2 };
const SMALLEST = 0.8;
// A pool changes with every key, so it has one scale, and a layout of its own that fills the screen.
const POOL_SCALE = 1.1;
const HALVINGS = 6;

/** @type {HTMLElement | null} */
let stage = null;
let scale = 1;
let dragging = false;

// What grows is fitted again. What shrinks is left, so that the type does not pulse with a slider.
const growth = new ResizeObserver(() => requestAnimationFrame(() => stage && !fits(stage) && refit()));
addEventListener("resize", () => stage && refit());
document.fonts.addEventListener("loadingdone", () => stage && refit());
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (dragging = type === "pointerdown"));

/** Keep `element` fitted to the window, or with null stop. @param {HTMLElement | null} element */
export function fit(element) {
  growth.disconnect();
  stage?.classList.remove("fitted");
  stage = element;
  html.classList.toggle("staged", Boolean(element));
  if (!element) return apply("", 1);
  element.classList.add("fitted");
  refit();
  for (const child of all(element, ":scope > *, .part > *, [data-view] > *")) growth.observe(child);
}

function refit() {
  const element = /** @type {HTMLElement} */ (stage);
  const room = Math.min(innerWidth / DESIGN.width, innerHeight / DESIGN.height);
  if (element.matches("[data-pool]") || element.querySelector("[data-pool]"))
    return apply("", (scale = Math.max(SMALLEST, POOL_SCALE * room)));
  const largest = Math.max(1, DESIGN.scale * room);
  let best = { layout: "", size: 0 };
  // A slider must not leave the finger that holds it.
  for (const layout of dragging ? [html.dataset.layout ?? ""] : LAYOUTS) {
    const size = largestThatFits(
      element,
      layout,
      Math.max(SMALLEST, best.size * WORTH_CHANGING),
      dragging ? scale : largest,
    );
    if (size) best = { layout, size };
  }
  apply(best.layout, (scale = best.size || 1));
}

/** The largest scale from `low` to `high` that fits, or 0.
 * @param {HTMLElement} element @param {string} layout @param {number} low @param {number} high */
function largestThatFits(element, layout, low, high) {
  const fitsAt = (/** @type {number} */ size) => (apply(layout, size), fits(element));
  if (low > high || !fitsAt(low)) return 0;
  if (fitsAt(high)) return high;
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** @param {string} layout @param {number} size */
function apply(layout, size) {
  html.dataset.layout = layout;
  html.style.setProperty("--scale", String(size));
}

/** @param {HTMLElement} element */
function fits(element) {
  const boxes = [element, ...all(element, ".part, .drawing, .row, .scrolls, .stat, .controls, .cm-scroller")];
  return element.scrollHeight <= element.clientHeight && boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
}
