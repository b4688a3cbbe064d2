// Aim any slider on the page: type its value, step it, or scroll past it without moving it.

import { inputs, one } from "../../dom.js";
import { nearest } from "./nearest.js";

const SIDEWAYS_PX = 6;

/** @param {HTMLElement} box */
export function enableAiming(box) {
  const [slider] = inputs(box, '[type="range"]');
  const [typed] = inputs(box, ".reading input");
  const [low, high, step] = [slider.min, slider.max, slider.step].map(Number);
  const unit = one(box, ".reading").textContent ?? "";
  const read = () => nearest({ kind: "Slider", name: "", label: "", default: low, low, high, step, unit }, typed.value);

  /** @param {string} value */
  function set(value) {
    const before = slider.value;
    slider.value = value;
    if (slider.value !== before) slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  box.addEventListener("click", ({ target }) => {
    const by = target instanceof HTMLElement && Number(target.dataset.step);
    if (by && !slider.disabled) set((Number(slider.value) + by * step).toFixed(9));
  });
  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("input", (event) => {
    event.stopPropagation();
    const [value, faithful] = read();
    typed.toggleAttribute("data-typing", true);
    if (value && faithful) set(value);
    typed.toggleAttribute("data-typing", false);
  });
  typed.addEventListener("change", () => {
    const [value, faithful] = read();
    if (value) set(value);
    typed.value = slider.value.replace("-", "−");
    const taken = value && unit.trim() === "%" ? `Taken as ${value}%. ` : "";
    const allowed = `From ${low} to ${high}${step === 1 ? "" : `, in steps of ${step}`}.`;
    one(box, ".slip").textContent = faithful ? "" : (taken + allowed).replaceAll("-", "−");
  });
  ignoreScrolls(slider, set);
}

/** Chromium moves a slider as soon as a finger lands on it. Hold that back until the finger has
 * gone sideways, or lifted where it landed. @param {HTMLInputElement} slider @param {(value: string) => void} set */
function ignoreScrolls(slider, set) {
  /** @type {{ x: number, y: number, kept: string, aimed: string, scrolling: boolean } | null} */
  let touch = null;

  function release() {
    const held = touch;
    touch = null;
    if (held && !held.scrolling) set(held.aimed);
  }

  slider.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === "mouse" ? null : { x, y, kept: slider.value, aimed: slider.value, scrolling: false };
  });
  slider.addEventListener("input", (event) => {
    if (!touch || !event.isTrusted) return;
    event.stopPropagation();
    touch.aimed = slider.value;
    slider.value = touch.kept;
  });
  slider.addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (touch && Math.abs(x - touch.x) > Math.max(SIDEWAYS_PX, Math.abs(y - touch.y))) release();
  });
  slider.addEventListener("pointercancel", () => touch && (touch.scrolling = true));
  // A scroll cancels the pointer, but its touch goes on to the end.
  for (const end of ["pointerup", "touchend", "touchcancel"]) slider.addEventListener(end, release);
}
