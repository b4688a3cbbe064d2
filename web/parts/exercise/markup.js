// The markup of an exercise.

import { h } from "../../dom.js";
import { act, alert, fold, heading, section, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const exercise = (spec) => {
  const { id, level, question, precision, hint, answer, solution } = spec;
  const field = {
    type: "text",
    name: "answer",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": `${id}.precision`,
  };
  return [
    section(
      spec,
      "exercise",
      heading(spec, level, question),
      h(
        "form",
        { class: "buttons" },
        h("label", {}, "Your answer ", h("input", field)),
        h("button", { class: "primary" }, "Check"),
      ),
      h("p", { class: "aside", id: `${id}.precision` }, precision),
      waiting(),
      alert(),
      h("p", { class: "marking", role: "status" }),
      h(
        "div",
        { class: "folds" },
        fold("Hint", hint),
        act("show", "Show me the solution", "quiet"),
        fold("Solution", h("b", {}, `${answer}.`), " ", solution),
        act("again", "Start again", "quiet"),
      ),
    ),
    ["marked"],
  ];
};
