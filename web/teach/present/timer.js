// The experiment's countdown. It keeps running while other slides are shown.

import { one, onPress } from "../../dom.js";

const MINUTE_MS = 60_000;
const TICK_MS = 250;

/** @param {HTMLElement} root */
export function timer(root) {
  let left = Number(root.dataset.minutes) * MINUTE_MS;
  let ticking = 0;
  let last = 0;

  function show() {
    const seconds = Math.ceil(left / 1000);
    one(root, '[role="timer"]').textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    one(root, '[data-do="start"]').textContent = ticking ? "Pause" : "Start";
    one(root, '[role="status"]').textContent = left ? "" : "Dice down.";
  }

  /** @param {boolean} running */
  function run(running) {
    clearInterval(ticking);
    last = Date.now();
    ticking = running ? window.setInterval(tick, TICK_MS) : 0;
    show();
  }

  // By the clock, since a hidden tab's ticks come late.
  function tick() {
    const now = Date.now();
    add(last - now);
    last = now;
  }

  /** @param {number} milliseconds */
  function add(milliseconds) {
    left = Math.max(0, left + milliseconds);
    if (left) show();
    else run(false);
  }

  onPress(root, "start", () => run(!ticking && left > 0));
  onPress(root, "less", () => add(-MINUTE_MS));
  onPress(root, "more", () => add(MINUTE_MS));
  show();
}
