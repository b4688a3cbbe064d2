// Keeps a part's view drawn at the width that it has.

import morphdom from "morphdom";
import { h, one } from "../../dom.js";
import { glide } from "../../views/glide.js";
import { drawView } from "../../views/index.js";

/** @import { Spec, View } from "../../types" */

export class Canvas {
  #element;
  #view;
  #width;

  /** @param {HTMLElement} root @param {Spec} spec whose `view` the build has drawn at its `width` */
  constructor(root, spec) {
    const element = (this.#element = one(root, "[data-view]"));
    this.#view = /** @type {View} */ (spec.view);
    this.#width = Number(spec.width);
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(element);
  }

  /** While `holding`, it never shrinks, so that the page below stays put.
   * @param {View} view @param {{ gliding?: boolean, holding?: boolean }} [options] */
  show(view, { gliding = false, holding = true } = {}) {
    this.#element.style.minHeight = holding ? `${this.#element.getBoundingClientRect().height}px` : "";
    this.#view = view;
    this.#element.classList.remove("still");
    if (gliding) glide(this.#element, drawView(view, this.#width));
    else this.#draw();
  }

  /** Let the picture take its natural height again. */
  relax() {
    this.#element.style.minHeight = "";
  }

  #fit() {
    // Presenting enlarges a part's type. Charts are drawn narrower, and stretched to match.
    const style = getComputedStyle(this.#element);
    const scale = Number(style.getPropertyValue("--scale")) || 1;
    const columns = Number(style.columnCount) || 1;
    const gaps = (columns - 1) * (parseFloat(style.columnGap) || 0);
    const width = Math.round((this.#element.clientWidth - gaps) / columns / scale);
    if (width <= 0 || Math.abs(width - this.#width) < 8) return;
    this.#width = width;
    this.relax();
    this.#element.classList.add("still");
    this.#draw();
  }

  #draw() {
    const blocks = drawView(this.#view, this.#width);
    // A game's dice must be new in order to tumble. Elsewhere, changing only what differs is quicker.
    if (this.#element.closest("[data-activity], [data-stages]")) this.#replace(blocks);
    else morphdom(this.#element, h("div", {}, blocks), { childrenOnly: true });
  }

  /** @param {Element[]} blocks */
  #replace(blocks) {
    const stops = () => [...this.#element.querySelectorAll("button")];
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
    const [place, fromEnd] = [stops().indexOf(focused), stops().reverse().indexOf(focused)];
    this.#element.replaceChildren(...blocks);
    if (place < 0) return;
    // Keep the keyboard on the same move if it is still there, and otherwise on the main one.
    const now = stops();
    const same = now.find((stop) => stop.dataset.action && stop.dataset.action === focused.dataset.action);
    const main = now.find((stop) => stop.matches(".primary[data-action]"));
    const open = now.find((stop) => stop.dataset.action);
    (same ?? main ?? open ?? now.at(-1 - fromEnd))?.focus({ preventScroll: true });
  }
}
