// A game. Moves queue up and are played in order: by the build's opening, and then by Python.

import { all, one } from "../../dom.js";
import { Canvas } from "../frame/canvas.js";
import { Opening } from "./opening.js";
import { Panel } from "../frame/panel.js";
import { onMove } from "./presses.js";
import { keepForPool, offerReport } from "./report.js";
import { freshSeed } from "../frame/seed.js";
import { countGame, savedTally, showTally } from "./tally.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Result, Spec } from "../../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function game(root, spec, engine) {
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const table = one(root, "[data-view]");
  let opening = new Opening(spec.opening);
  let state = "";
  let over = false;
  let last = { action: "", label: "" };
  /** @type {{ action: string, hasty: boolean }[]} */
  const moves = [];
  let playing = false;

  const pieces = () => all(table, "[data-action]");

  /** A hasty press may repeat a move. It may not play what has appeared in its place, put a piece
   * back, or wipe a result. @param {HTMLElement} piece */
  function repeats(piece) {
    return (
      piece.dataset.action === last.action && piece.matches(".moves *") && (!over || piece.textContent === last.label)
    );
  }

  /** @param {string} action @returns {Promise<Result>} */
  async function answer(action) {
    const known = !state && engine.state !== "ready" && opening.play(action);
    if (known) return { reply: known };
    showPressed();
    return engine.ask(spec, {
      state,
      opening: state ? [] : opening.played,
      tally: savedTally(spec.id),
      action,
      seed: freshSeed(),
    }).result;
  }

  function showPressed() {
    for (const piece of pieces()) {
      if (engine.state !== "ready" && moves.some(({ action }) => action === piece.dataset.action))
        piece.setAttribute("aria-pressed", "true");
      else piece.removeAttribute("aria-pressed");
    }
  }

  async function playMoves() {
    if (playing || !moves.length) return;
    playing = true;
    panel.setBusy(true);
    for (; moves.length; moves.shift()) {
      const { action, hasty } = moves[0];
      const piece = pieces().find((each) => each.dataset.action === action);
      if (!piece || (hasty && !repeats(piece))) continue;
      const { reply, ...trouble } = await answer(action);
      if (engine.state !== "failed" || !reply) panel.report(trouble);
      if (trouble.fault) break; // The moves wait for a retry.
      if (!reply) continue;
      ({ state = "", over } = reply);
      last = { action, label: piece.textContent ?? "" };
      canvas.show(reply.view);
      panel.announce(reply.view);
      countGame(spec.id, reply);
      keepForPool(spec.id, reply.pooled);
    }
    playing = false;
    showPressed();
    panel.setBusy(false);
  }

  onMove(table, (action, hasty) => {
    // Pressing again is impatience, while nothing has been seen to happen.
    if (engine.state !== "ready" && moves.some((move) => move.action === action)) return;
    moves.push({ action, hasty });
    if (playing) showPressed();
    playMoves();
  });
  showTally(root, spec, engine, () => {
    // A finished game leaves with its tally. One that is under way carries on.
    if (!over || playing) return;
    [state, over, opening] = ["", false, new Opening(spec.opening)];
    canvas.show(spec.view);
    canvas.relax();
  });
  offerReport(root, spec.id);
  panel.onRetry = playMoves;
}
