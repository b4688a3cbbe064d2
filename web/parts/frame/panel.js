// The frame round a live part: its busy sign, its complaints and its announcements.

import { button, one } from "../../dom.js";
import { spoken } from "../../views/index.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Result, View } from "../../types" */

const SPEAK_DELAY_MS = 400;
const SLOW_MS = 200;

export class Panel {
  #root;
  #engine;
  #busy = false;
  #flying = false;
  #speaking = 0;
  #slowing = 0;
  /** What to do again once a failed engine has been restarted. */
  onRetry = () => {};
  /** How to drop slow work, if it can be dropped. @type {(() => void) | null} */
  onStop = null;
  #stop = button("Stop", { "data-do": "stop", hidden: true });

  /** @param {HTMLElement} root @param {Engine} engine */
  constructor(root, engine) {
    this.#root = root;
    this.#engine = engine;
    one(root, ".waiting").append(this.#stop);
    this.#stop.addEventListener("click", () => this.#halt());
    let failed = false;
    engine.addEventListener("change", () => {
      this.#showStatus();
      if (engine.state === "failed") this.#showFault(engine.fault);
      else if (failed) {
        this.complain("");
        this.onRetry();
      }
      failed = engine.state === "failed";
    });
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    // Only a slow answer shows the busy sign, which would cost a quick one a repaint.
    if (busy && !this.#busy) this.#slowing = window.setTimeout(() => this.#root.classList.add("slow"), SLOW_MS);
    if (!busy) {
      clearTimeout(this.#slowing);
      this.#root.classList.remove("slow");
      this.progress(null);
    }
    this.#busy = busy;
    this.setFlying(this.#flying);
    this.#showStatus();
  }

  /** Dice in the air are no reason for the busy sign, but the result is not yet drawn. @param {boolean} flying */
  setFlying(flying) {
    this.#flying = flying;
    this.#root.setAttribute("aria-busy", String(this.#busy || flying));
  }

  /** @param {number | null} share */
  progress = (share) => {
    const bar = one(this.#root, "progress");
    if (share === null) bar.removeAttribute("value");
    else bar.setAttribute("value", String(share));
  };

  /** @param {string} text */
  complain(text) {
    one(this.#root, '[role="alert"]').textContent = text;
  }

  /** Show what went wrong with a request, or clear the last complaint. @param {Result} result */
  report({ complaint, fault }) {
    if (fault) this.#showFault(fault);
    else this.complain(complaint ?? "");
  }

  /** Tell a screen reader the gist, once the changes pause. @param {View} view */
  announce(view) {
    clearTimeout(this.#speaking);
    const speak = () => (one(this.#root, "[data-speaks]").textContent = spoken(view));
    this.#speaking = window.setTimeout(speak, SPEAK_DELAY_MS);
  }

  #halt() {
    this.onStop?.();
    this.setBusy(false);
    this.#showFault("Stopped. Your settings are kept, but the picture is for earlier ones.", "Carry on");
    one(this.#root, '[data-do="retry"]').focus({ preventScroll: true });
  }

  /** @param {string} fault @param {string} [offer] */
  #showFault(fault, offer = "Try again") {
    const retry = button(offer, { "data-do": "retry" });
    retry.addEventListener("click", () => {
      if (this.#engine.state === "failed") this.#engine.start();
      else {
        this.complain("");
        this.onRetry();
      }
    });
    one(this.#root, '[role="alert"]').replaceChildren(`${fault} `, retry);
  }

  #showStatus() {
    const doing = this.#engine.state === "ready" ? "Working…" : "Waiting for Python to start…";
    one(this.#root, "[data-waiting]").textContent = this.#busy ? doing : "";
    this.#stop.hidden = !this.onStop || this.#engine.state !== "ready";
  }
}
