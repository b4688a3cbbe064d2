// A game. Moves queue up and are played in order: by the build's opening, and then by Python.

import { all, one } from "../../dom.js";
import { Canvas } from "../frame/canvas.js";
import { Opening } from "./opening.js";
import { Panel } from "../frame/panel.js";
import { onFlick, onMove } from "./presses.js";
import { keepForPool, offerReport } from "./report.js";
import { freshSeed } from "../frame/seed.js";
import { offerSound } from "./sound.js";
import { countGame, savedTally, showTally } from "./tally.js";
import { keepUnderway, movesUnderway } from "./underway.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Result, Spec } from "../../types" */
/** A press. `label` is what it read, if it came while dice were in the air. One with no action resumes a game.
 * @typedef {{ action: string, hasty?: boolean, heading?: number, label?: string | null }} Move */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function game(root, spec, engine) {
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const table = one(root, "[data-view]");
  let played = movesUnderway(spec.id);
  let underway = played.length > 0;
  let opening = new Opening(underway ? undefined : spec.opening);
  let state = "";
  let over = false;
  let last = { action: "", label: "" };
  /** @type {Move[]} */
  const moves = underway ? [{ action: "" }] : [];
  let playing = false;
  let flying = false;

  const pieces = () => all(table, "[data-action]");
  const pieceFor = (/** @type {string} */ action) => pieces().find((each) => each.dataset.action === action);

  /** A hasty press may repeat a move. It may not play what has appeared in its place, put a piece
   * back, or wipe a result. Nor may one that cut a throw short wipe its result unseen.
   * @param {Move} move @param {HTMLElement} piece */
  function isMeant({ hasty, label }, piece) {
    if (!hasty) return !over || (label ?? piece.textContent) === piece.textContent;
    return (
      piece.dataset.action === last.action && piece.matches(".moves *") && (!over || piece.textContent === last.label)
    );
  }

  /** @param {string} action @returns {Promise<Result>} */
  async function answer(action) {
    const known = !state && engine.state !== "ready" && opening.play(action);
    if (known) return { reply: known };
    showPressed();
    const request = { state, opening: state ? [] : played, tally: savedTally(spec.id), action, seed: freshSeed() };
    const result = await engine.ask(spec, request).result;
    return result.reply ? { reply: { ...result.reply, seed: request.seed } } : result;
  }

  function showPressed() {
    for (const piece of pieces()) {
      if (engine.state !== "ready" && moves.some(({ action }) => action === piece.dataset.action))
        piece.setAttribute("aria-pressed", "true");
      else piece.removeAttribute("aria-pressed");
    }
  }

  /** @param {Move} move @param {any} reply */
  function show({ action, heading }, reply) {
    ({ state = "", over } = reply);
    if (reply.afresh) played = [];
    if (action) played.push([action, reply.seed]);
    underway = !over && !reply.afresh && (underway || reply.threw);
    keepUnderway(spec.id, underway ? played : null);
    panel.setFlying((flying = true));
    const onLanding = () => {
      flying = false;
      panel.announce(reply.view);
      countGame(spec.id, reply);
      keepForPool(spec.id, reply.pooled);
      panel.setFlying(false);
    };
    canvas.play(reply.view, { threw: reply.threw, won: reply.won, heading, onLanding });
  }

  async function playMoves() {
    if (playing || !moves.length) return;
    playing = true;
    panel.setBusy(true);
    for (; moves.length; moves.shift()) {
      canvas.land();
      const [move] = moves;
      const piece = pieceFor(move.action);
      if (move.action && !(piece && isMeant(move, piece))) continue;
      const label = piece?.textContent ?? "";
      const { reply, ...trouble } = await answer(move.action);
      if (engine.state !== "failed" || !reply) panel.report(trouble);
      if (trouble.fault) break; // The moves wait for a retry.
      if (!reply) continue;
      last = { action: move.action, label };
      show(move, reply);
    }
    playing = false;
    showPressed();
    panel.setBusy(false);
  }

  /** @param {Move} move */
  function hear(move) {
    // Pressing again is impatience, while nothing has been seen to happen.
    if (engine.state !== "ready" && moves.some(({ action }) => action === move.action)) return;
    moves.push(flying ? { ...move, label: pieceFor(move.action)?.textContent } : move);
    if (playing) showPressed();
    playMoves();
  }

  onMove(table, (action, hasty) => hear({ action, hasty }));
  onFlick(table, (action, heading) => hear({ action, heading }));
  table.addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("button") || canvas.land());
  showTally(root, spec, engine, () => {
    // A finished game leaves with its tally. One that is under way carries on.
    if (!over || playing || flying) return;
    [state, over, played, opening] = ["", false, [], new Opening(spec.opening)];
    canvas.show(spec.view);
    canvas.relax();
  });
  offerReport(root, spec.id);
  offerSound(root);
  panel.onRetry = playMoves;
  // The page may not have named all of its parts to the engine yet.
  queueMicrotask(playMoves);
}
