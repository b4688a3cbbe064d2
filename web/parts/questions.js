// A guess, its reveal, and a flaw to find. None of them needs Python.

import { all, inputs, one, onPress } from "../dom.js";
import { recall, remember } from "../storage.js";
import { dressControls, readControls, setControls } from "./controls.js";

/** @import { Choice, Slider, Spec } from "../types" */

/** A guess in words, or "" if `value` is not one that the control offers.
 * @param {Slider | Choice} control @param {unknown} value */
function guessText(control, value) {
  if (control.kind === "Choice") return control.options.find(([option]) => option === value)?.[1] ?? "";
  const sound = typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) && control.low <= Number(value) && Number(value) <= control.high;
  return sound ? value.replace("-", "−") + control.unit : "";
}

/** @param {HTMLElement} root @param {Spec} spec */
export function guess(root, { id, control }) {
  const status = one(root, '[role="status"]');
  const commit = one(root, '[data-do="commit"]');
  let locked = false;

  /** @param {string} text the guess, or "" to unlock */
  function lock(text) {
    locked = Boolean(text);
    for (const field of inputs(root, "input")) field.disabled = locked;
    commit.textContent = locked ? "Change my guess" : "Lock in my guess";
    commit.classList.toggle("primary", !locked);
    status.textContent = locked ? `Your guess: ${text}. We will come back to it.` : "";
    document.dispatchEvent(new CustomEvent(`guess:${id}`, { detail: text }));
  }

  root.addEventListener("input", () => dressControls(root, [control], readControls(root, [control])));
  onPress(root, "commit", () => {
    const value = readControls(root, [control])[control.name];
    const text = locked ? "" : guessText(control, value);
    if (!locked && !text) return void (status.textContent = "Pick an answer first.");
    remember(id, text ? { value } : null);
    lock(text);
  });

  const { value } = recall(id);
  if (!guessText(control, value)) return;
  setControls(root, [control], { [control.name]: String(value) });
  lock(guessText(control, value));
}

/** @param {HTMLElement} root @param {Spec} spec */
export function reveal(root, spec) {
  /** @param {string} text */
  function show(text) {
    const value = one(root, ".tone-you .stat-value");
    value.textContent = text || "–";
    value.classList.toggle("long", text.length > 11);
    one(root, ".tone-you .stat-note").textContent = text ? "" : "no guess made";
  }
  document.addEventListener(`guess:${spec.guess}`, (event) => show(/** @type {CustomEvent} */ (event).detail));
  show(guessText(spec.control, recall(spec.guess).value));
}

/** @param {HTMLElement} root @param {Spec} spec */
export function flaw(root, { id }) {
  const steps = all(root, ".steps > li");
  const { tried: stored } = recall(id);
  const tried = new Set(Array.isArray(stored) ? stored.filter((i) => Number.isInteger(i) && i in steps) : []);

  steps.forEach((step, i) => {
    const pick = one(step, "button");
    const open = () => {
      step.classList.add("tried");
      pick.setAttribute("aria-expanded", "true");
    };
    if (tried.has(i)) open();
    pick.addEventListener("click", () => {
      open();
      one(root, "[data-speaks]").textContent = one(step, ".reply").textContent;
      remember(id, { tried: [...tried.add(i)] });
    });
  });
}
