// The opening moves that the build played, which answer a game's first presses while Python starts.

import { MOST_SEED, freshSeed } from "../frame/seed.js";

/** @import { Scene } from "../../types" */

/** From `publish/pages/openings.py`. For each position and action, every result's weight, seed, next position and scene.
 * @typedef {{ moves: Record<string, [number, number, number, unknown][]>, shelf: object[] }} Book */

export class Opening {
  #book;
  #position = 0;

  /** @param {Book} [book] */
  constructor(book = { moves: {}, shelf: [] }) {
    this.#book = book;
  }

  /** A result of `action`, drawn afresh, if the build got that far.
   * @param {string} action @returns {(Scene & { seed: number }) | undefined} */
  play(action) {
    const results = this.#book.moves[`${this.#position}|${action}`];
    if (!results) return undefined;
    let ticket = ((freshSeed() - 1) / MOST_SEED) * results.reduce((sum, [weight]) => sum + weight, 0);
    const [, seed, next, scene] = results.find(([weight]) => (ticket -= weight) < 0) ?? results[0];
    this.#position = next;
    return { ...this.#unshelved(scene), seed };
  }

  /** @param {any} value @returns {any} */
  #unshelved(value) {
    if (Array.isArray(value)) return value.map((item) => this.#unshelved(item));
    if (!value || typeof value !== "object") return value;
    return Object.fromEntries(
      Object.entries(this.#book.shelf[value.$]).map(([name, item]) => [name, this.#unshelved(item)]),
    );
  }
}
