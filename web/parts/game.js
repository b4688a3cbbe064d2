// A game. Moves queue up and are played in order, so no click is lost while Python starts.

import { h, one, onPress } from "../dom.js";
import { recall, remember } from "../storage.js";
import { Canvas } from "./canvas.js";
import { Panel } from "./panel.js";
import { freshSeed } from "./seed.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Spec } from "../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function game(root, spec, engine) {
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  let { tally, lines } = recall(spec.id);
  let state = "";
  /** @type {string[]} */
  const moves = [];
  let playing = false;

  function showTally() {
    const kept = Array.isArray(lines) ? lines.filter((line) => typeof line === "string") : [];
    one(root, ".tally ul").replaceChildren(...(kept.length ? kept : ["No games yet"]).map((line) => h("li", {}, line)));
  }

  async function playMoves() {
    if (playing || !moves.length) return;
    playing = true;
    panel.setBusy(true);
    while (moves.length) {
      const result = await engine.ask(spec, { state, tally: tally ?? {}, action: moves[0], seed: freshSeed() }).result;
      panel.report(result);
      if (result.fault) break; // The moves wait for a retry.
      moves.shift();
      if (!result.reply) continue;
      ({ state, tally, lines } = result.reply);
      remember(spec.id, { tally, lines });
      canvas.show(result.reply.view);
      panel.announce(result.reply.view);
      showTally();
    }
    playing = false;
    panel.setBusy(false);
  }

  one(root, "[data-view]").addEventListener("click", ({ target }) => {
    const action = target instanceof Element && target.closest("[data-action]")?.getAttribute("data-action");
    if (!action) return;
    moves.push(action);
    playMoves();
  });
  onPress(root, "reset", () => {
    tally = lines = undefined;
    remember(spec.id, null);
    showTally();
  });
  panel.onRetry = playMoves;
  showTally();
}
