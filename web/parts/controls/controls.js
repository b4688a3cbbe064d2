// Read and set the inputs that the build wrote for each control.

import { all, inputs, one } from "../../dom.js";

/** @import { Control, Settings } from "../../types" */

/** @param {HTMLElement} root @param {Control} control */
function fields(root, control) {
  return inputs(root, `input[name="${control.name}"]`);
}

/** @param {HTMLElement} root @param {Control[]} controls @returns {Settings} */
export function readControls(root, controls) {
  return Object.fromEntries(
    controls.map((control) => {
      const chosen = fields(root, control).filter((field) => field.checked || !/radio|checkbox/.test(field.type));
      const words = chosen.flatMap((field) => field.value.split(/[\s,;]+/)).filter(Boolean);
      return [control.name, words.join(",")];
    }),
  );
}

/** @param {HTMLElement} root @param {Control[]} controls @param {Settings} settings */
export function setControls(root, controls, settings) {
  for (const control of controls) {
    const values = settings[control.name].split(",");
    for (const field of fields(root, control)) {
      if (/radio|checkbox/.test(field.type)) field.checked = values.includes(field.value);
      else field.value = values.join(" ");
    }
  }
  dressControls(root, controls, settings);
}

/** Bring what surrounds each input into line with it.
 * @param {HTMLElement} root @param {Control[]} controls @param {Settings} settings */
export function dressControls(root, controls, settings) {
  for (const control of controls) {
    const box = one(root, `[data-control="${control.name}"]`);
    const value = settings[control.name];
    if (control.kind === "Slider") {
      const [typed] = inputs(box, ".reading input");
      if (!typed.hasAttribute("data-typing")) typed.value = value.replace("-", "−");
      one(box, ".slip").textContent = "";
    } else if (control.kind === "Toggles" && control.up_to) {
      const top = Number(settings[control.up_to[0]]) * control.up_to[1];
      for (const field of fields(root, control)) field.disabled = Number(field.value) > top;
    } else if (control.kind === "Arrangement") {
      const numbers = value.split(",");
      const squares = all(box, ".square");
      for (const square of squares) square.setAttribute("aria-pressed", "false");
      if (numbers.length === squares.length)
        squares.forEach((square, i) => (square.textContent = numbers[i].slice(0, 3)));
    }
  }
}
