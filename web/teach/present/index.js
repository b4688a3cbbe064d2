// Parts in a classroom: alone, presented, on slides, or beside them as notes.

import { only, showOnly } from "./alone.js";
import { deck } from "./deck.js";
import { followSlides } from "./notes.js";
import { enablePresenting } from "./present.js";

/** @import { Engine } from "../../engine/engine.js" */

/** With ?only, the other parts stay asleep. @param {string} id */
export const isWanted = (id) => only === null || only === id;

/** @param {HTMLElement[]} roots @param {Engine} engine */
export function enableProjecting(roots, engine) {
  const [slides, plan] = [document.querySelector(".deck"), document.querySelector("[data-plan]")];
  if (slides instanceof HTMLElement) return deck(slides);
  if (plan instanceof HTMLElement) followSlides(plan);
  if (only !== null) showOnly(roots[0], engine);
  enablePresenting(roots);
}
