// The experiment's countdown. It goes by the clock, through other slides and through a reload.

import { one, onPress } from "../../dom.js";
import { note, visit } from "./visit.js";

const MINUTE_MS = 60_000;
const TICK_MS = 250;

/** @param {HTMLElement} root @param {number} place among the deck's timers */
export function timer(root, place) {
  const name = `timer${place}`;
  /** @type {{ left: number, since: number }} what was left when it last started, and when that was, or 0 */
  let state = visit()[name] ?? { left: Number(root.dataset.minutes) * MINUTE_MS, since: 0 };
  const left = () => Math.max(0, state.left - (state.since && Date.now() - state.since));
  const running = () => Boolean(state.since && left());

  function show() {
    const seconds = Math.ceil(left() / 1000);
    const words = {
      '[role="timer"]': `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
      '[data-do="start"]': running() ? "Pause" : "Start",
      '[role="status"]': seconds ? "" : "Dice down.",
    };
    for (const [where, text] of Object.entries(words))
      if (one(root, where).textContent !== text) one(root, where).textContent = text;
  }

  /** @param {number} more milliseconds @param {boolean} run */
  function set(more, run) {
    state = { left: Math.max(0, left() + more), since: run ? Date.now() : 0 };
    note({ [name]: state });
    show();
  }

  onPress(root, "start", () => set(0, !running()));
  onPress(root, "less", () => set(-MINUTE_MS, running()));
  onPress(root, "more", () => set(MINUTE_MS, running()));
  setInterval(show, TICK_MS);
  show();
}
