// A picture in stages. The build has drawn them all, so it needs no Python.

import { all, one, onPress } from "../../dom.js";
import { followLink, readLink, writeLink } from "../../page/links.js";
import { spoken } from "../../views/index.js";
import { Canvas } from "../frame/canvas.js";

/** @import { Spec } from "../../types" */

/** @param {HTMLElement} root @param {Spec} spec */
export function stages(root, spec) {
  const { id, control, defaults, stages: steps } = spec;
  const canvas = new Canvas(root, { ...spec, view: steps[0].view });
  const onward = one(root, '[data-do="next"]');
  const stops = all(root, ".stops button");
  let at = 0;

  /** @param {number} step counted from 0 @param {boolean} [pressed] */
  function go(step, pressed = true) {
    writeLink(id, { step: String(step + 1) }, defaults);
    one(root, ".notice").textContent = "";
    if (step === at) return;
    at = step;
    canvas.show(steps[at].view, { gliding: pressed });
    onward.textContent = steps[at + 1]?.act ?? "Start again";
    onward.classList.toggle("primary", at + 1 < steps.length);
    one(root, '[data-do="back"]').setAttribute("aria-disabled", String(at === 0));
    stops.forEach((stop, i) => stop.setAttribute("aria-current", i === at ? "step" : "false"));
    root.dataset.stages = String(at + 1);
    if (pressed)
      one(root, "[data-speaks]").textContent = `Step ${at + 1} of ${steps.length}. ${spoken(steps[at].view)}`;
  }

  onPress(root, "back", () => go(Math.max(0, at - 1)));
  // A run of quick presses stops at the end, and does not start again.
  onward.addEventListener("click", ({ detail }) => (at + 1 < steps.length ? go(at + 1) : detail < 2 && go(0)));
  stops.forEach((stop, i) => stop.addEventListener("click", () => go(i)));

  /** @param {boolean} pressed */
  function obeyLink(pressed) {
    const { settings, changes } = readLink(id, [control], defaults);
    if (changes.length || Number(settings.step) !== at + 1) go(Number(settings.step) - 1, pressed);
    one(root, ".notice").textContent = changes.join(" ");
  }

  followLink(id, () => obeyLink(true));
  obeyLink(false);
}
