// A slider for each letter that stands for a number.

import { all, onDrag } from "../../dom.js";
import { dressControls } from "../../parts/controls/controls.js";
import { enableAiming } from "../../parts/controls/sliders.js";
import { controlsMarkup } from "../../parts/controls/markup.js";

/** @import { Settings, Slider } from "../../types" */

export class Letters {
  /** Those that the reader has moved. @type {Settings} */
  values = {};
  dragging = false;
  #id;
  #home;
  #outdated = true;
  /** @type {Slider[]} */
  #sliders = [];
  /** @type {string[]} */
  #stated = [];

  /** @param {string} id @param {HTMLElement} home @param {() => void} moved */
  constructor(id, home, moved) {
    this.#id = id;
    this.#home = home;
    home.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== "range") return;
      this.values = { ...this.values, [target.name]: target.value };
      dressControls(
        home,
        this.#sliders.filter(({ name }) => name === target.name),
        this.values,
      );
      moved();
    });
    onDrag(
      home,
      () => (this.dragging = true),
      () => (this.dragging = false),
    );
  }

  /** @param {Settings} values */
  reset(values) {
    this.values = values;
    this.#outdated = true;
  }

  /** Once the text is edited, its own "n = 4" wins over the slider. */
  forgetStated() {
    const unstated = this.#sliders.map(({ name }) => name).filter((name) => !this.#stated.includes(name));
    this.reset(Object.fromEntries(Object.entries(this.values).filter(([name]) => unstated.includes(name))));
  }

  /** Sliders are made only for a new text, so that none is replaced under a finger.
   * @param {Slider[]} sliders @param {string[]} stated */
  offer(sliders, stated) {
    if (!this.#outdated) return;
    [this.#outdated, this.#sliders, this.#stated] = [false, sliders, stated];
    for (const old of all(this.#home, ".slider")) old.remove();
    const made = all(controlsMarkup(this.#id, sliders), ".slider");
    this.#home.append(...made);
    made.forEach(enableAiming);
  }
}
