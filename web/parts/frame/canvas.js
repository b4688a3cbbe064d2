// Keeps a part's view drawn at the width that it has.

import morphdom from "morphdom";
import { h, one } from "../../dom.js";
import { glide } from "../../views/glide.js";
import { drawView } from "../../views/index.js";
import { interim, thrownIn } from "../../views/place/interim.js";
import { moment } from "../../views/place/moment.js";
import { movePieces, piecesOf } from "../../views/place/moves.js";
import { mayMove, toss } from "../../views/place/toss.js";

/** @import { Spec, View } from "../../types" */

export class Canvas {
  #element;
  #view;
  #width;
  /** Bring down at once any dice that are in the air. */
  land = () => {};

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
    this.land();
    delete this.#element.dataset.won;
    this.#element.style.minHeight = holding ? `${this.#element.getBoundingClientRect().height}px` : "";
    this.#view = view;
    if (gliding) glide(this.#element, drawView(view, this.#width));
    else this.#draw();
  }

  /** Show a move: its dice are thrown, and only once they land does the rest follow.
   * @param {View} view @param {{ threw?: boolean, won?: boolean | null, heading?: number, onLanding?: () => void }} move */
  play(view, { threw = true, won = null, heading = 1, onLanding = () => {} }) {
    this.land();
    const element = this.#element;
    const moving = mayMove(element);
    element.style.minHeight = `${element.getBoundingClientRect().height}px`;
    const finish = () => {
      const stood = this.#change(view);
      if (won !== null) element.dataset.won = String(won);
      if (moving && mayMove(element)) {
        const wait = movePieces(element, stood, true);
        if (won !== null) moment(element, won, wait);
      }
      onLanding();
    };
    if (!moving || !threw || !thrownIn(view).length) return finish();
    const stood = this.#change(interim(this.#view, view));
    this.land = toss(element, this.#view, heading, finish);
    movePieces(element, stood, false);
  }

  /** Returns where the pieces stood. @param {View} view */
  #change(view) {
    for (const animation of this.#element.getAnimations({ subtree: true })) animation.cancel();
    const stood = piecesOf(this.#element);
    this.#view = view;
    delete this.#element.dataset.won;
    this.#draw();
    return stood;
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
    this.land();
    this.#width = width;
    this.relax();
    this.#draw();
  }

  /** Only what differs is changed. So buttons stay, and a press that straddles a landing is not lost. */
  #draw() {
    const stops = () => [...this.#element.querySelectorAll("button")];
    const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
    const [place, fromEnd] = [stops().indexOf(focused), stops().reverse().indexOf(focused)];
    const action = focused?.dataset.action;
    // A glide may still be moving a stage's shapes, so none of those can be used again.
    if (this.#element.closest("[data-stages]")) this.#element.replaceChildren();
    morphdom(this.#element, h("div", {}, drawView(this.#view, this.#width)), { childrenOnly: true });
    if (place < 0) return;
    // Keep the keyboard on the same move if it is still there, and otherwise on the main one.
    const now = stops();
    const same = now.find((stop) => stop.dataset.action && stop.dataset.action === action);
    const main = now.find((stop) => stop.matches(".primary[data-action]"));
    const open = now.find((stop) => stop.dataset.action);
    (same ?? main ?? open ?? now.at(-1 - fromEnd))?.focus({ preventScroll: true });
  }
}
