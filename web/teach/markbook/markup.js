// The markup of the markbook, which its script fills.

import { h } from "../../dom.js";
import { act, alert, heading, section, waiting } from "../../parts/frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const markbook = (spec) => {
  /** @param {string} name @param {number} rows @param {string} label */
  const box = (name, rows, label) => [
    h("p", {}, h("label", { for: `${spec.id}.${name}` }, label)),
    h("textarea", { id: `${spec.id}.${name}`, name, rows, spellcheck: "false", autocomplete: "off" }),
  ];
  return [
    section(
      spec,
      "markbook",
      heading(spec, "Markbook", "Self-reported, and kept in this browser"),
      h("noscript", {}, h("p", {}, "The markbook needs scripts.")),
      h("div", { "data-picker": true }),
      h(
        "details",
        { class: "register" },
        h("summary", {}, "Register"),
        box("register", 6, "The class’s names, one to a row"),
        h("div", { class: "buttons" }, act("register", "Save the register")),
      ),
      h(
        "div",
        { class: "intake" },
        box("lines", 3, "Paste their lines, their mail, or a form’s whole export"),
        h(
          "div",
          { class: "buttons" },
          act("add", "Add to the markbook", "primary"),
          h(
            "label",
            { class: "chip file" },
            h("input", { type: "file", multiple: true }),
            h("span", {}, "Open a file"),
          ),
        ),
      ),
      h("div", { class: "told", role: "status" }),
      h("p", { class: "aside undo", "aria-live": "polite" }),
      waiting(),
      alert(),
      h("div", { class: "marked", tabindex: -1 }),
      h("div", { "data-earlier": true }),
    ),
    ["titles", "makers"],
  ];
};
