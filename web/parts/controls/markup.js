// The native, labelled inputs of each kind of control.

import { button, h } from "../../dom.js";

/** @import { Control } from "../../types" */

/** @param {string} partId @param {Control} control @param {{ blank?: boolean }} [options] `blank` preselects no choice */
function controlMarkup(partId, control, { blank = false } = {}) {
  const { name, label } = control;
  const id = `${partId}.${name}`;
  const box = { class: `control ${control.kind.toLowerCase()}`, "data-control": name };
  const field = { id, name, autocomplete: "off" };
  /** @param {string} type @param {string} value @param {string} text @param {boolean} checked */
  const chip = (type, value, text, checked) =>
    h(
      "label",
      { class: "chip" },
      h("input", { type, name, value, checked, autocomplete: "off", form: `${partId}.form` }),
      h("span", {}, text),
    );
  /** @param {Element[]} chips */
  const group = (chips) => h("fieldset", box, h("legend", {}, label), h("div", { class: "chips" }, chips));
  /** @param {number[]} numbers */
  const typed = (numbers) =>
    h("input", { type: "text", ...field, value: numbers.join(" "), spellcheck: "false", maxlength: 2000 });

  switch (control.kind) {
    case "Slider": {
      const { low, high, step, unit } = control;
      const letters = Math.max(...[low, high, high - step].map((n) => String(Number(n.toFixed(9))).length));
      // A phone's number pad has no minus sign.
      const typing = {
        type: "text",
        inputmode: low >= 0 && "decimal",
        autocomplete: "off",
        maxlength: 20,
        style: `--letters:${letters}`,
      };
      // A keyboard has its arrow keys, and need not stop here.
      const stepper = (/** @type {number} */ by) =>
        button(by < 0 ? "−" : "+", {
          "data-step": by,
          tabindex: -1,
          "aria-label": `${by < 0 ? "Decrease" : "Increase"}: ${label}`,
        });
      return h(
        "div",
        box,
        h("label", { for: id }, label),
        stepper(-1),
        h("input", { type: "range", ...field, min: low, max: high, step, value: control.default }),
        stepper(1),
        h(
          "span",
          { class: "reading" },
          h("input", {
            ...typing,
            "aria-label": `Type a value: ${label}`,
            value: String(control.default).replace("-", "−"),
          }),
          unit,
        ),
        h("span", { class: "slip", "aria-live": "polite" }),
      );
    }
    case "Choice":
      return group(
        control.options.map(([value, text]) => chip("radio", value, text, !blank && value === control.default)),
      );
    case "Toggles": {
      const numbers = Array.from({ length: control.high - control.low + 1 }, (_, i) => control.low + i);
      return group(numbers.map((n) => chip("checkbox", String(n), String(n), control.default.includes(n))));
    }
    case "Numbers":
      return h("div", box, h("label", { for: id }, label), typed(control.default));
    case "Arrangement": {
      const squares = control.default.map((n) => button(String(n), { class: "square", "aria-pressed": "false" }));
      const hint = "Press two squares to swap them, or drag one onto another.";
      return h(
        "div",
        box,
        h(
          "div",
          { class: "board", role: "group", "aria-label": `${label}. ${hint}`, style: `--columns:${control.columns}` },
          squares,
        ),
        h("div", {}, h("label", { for: id }, label), typed(control.default), h("p", { class: "aside" }, hint)),
      );
    }
  }
}

/** A part's controls. Their own form keeps radio buttons of one name apart from another part's.
 * @param {string} partId @param {Control[]} controls @param {{ blank?: boolean }} [options] */
export function controlsMarkup(partId, controls, options) {
  return h(
    "div",
    { class: "controls" },
    h("form", { id: `${partId}.form`, hidden: true }),
    controls.map((control) => controlMarkup(partId, control, options)),
  );
}
