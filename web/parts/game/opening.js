// The opening moves that the build played, which answer a game's first presses while Python starts.

import { freshSeed } from "../frame/seed.js";

/** @import { Scene } from "../../types" */

export class Opening {
  /** @type {[string, number][]} Each action so far and its seed, for the worker to play again. */
  played = [];
  #book;
  #deal;

  /** @param {{ deals: number, moves: Record<string, unknown[]>, shelf: object[] }} [book] from `publish/pages/openings.py` */
  constructor(book = { deals: 1, moves: {}, shelf: [] }) {
    this.#book = book;
    this.#deal = freshSeed() % book.deals;
  }

  /** The scene after `action`, if the build got that far. @param {string} action @returns {Scene | undefined} */
  play(action) {
    const scenes = this.#book.moves[[...this.played.map(([earlier]) => earlier), action].join("|")];
    const scene = this.#unshelved(scenes?.[this.#deal % scenes.length]);
    if (scene) this.played.push([action, scene.seed]);
    return scene;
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
