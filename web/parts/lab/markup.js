// The markup of the dice lab.

import { h } from "../../dom.js";
import { controlsMarkup } from "../controls/markup.js";
import { act, alert, canvas, heading, notice, speaks, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const lab = (spec) => {
  const { id, defaults, measure, words, view } = spec;
  const typing = {
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    translate: "no",
  };
  const options = controlsMarkup(id, [measure]);
  options.append(
    h(
      "label",
      { class: "lab-first" },
      h("input", { type: "checkbox", name: "hunch", autocomplete: "off" }),
      " Hunch first",
    ),
  );
  options.className = "lab-options";
  const figure = h(
    "figure",
    { class: "part lab", id, "data-explorable": id, "aria-busy": "false", "aria-labelledby": `${id}.title` },
    heading(spec, "Explore", "Ask the dice", act("reset", "Reset"), act("present", "Present")),
    notice(),
    h(
      "div",
      { class: "controls" },
      h(
        "div",
        { class: "control lab-question" },
        h("label", { for: `${id}.question` }, "Your question"),
        h(
          "textarea",
          { id: `${id}.question`, name: "question", rows: 1, "aria-describedby": `${id}.words`, ...typing },
          defaults.question,
        ),
      ),
    ),
    waiting(),
    h(
      "div",
      { class: "lab-said" },
      h(
        "div",
        { id: `${id}.words`, "data-words": true, tabindex: -1 },
        words.map((/** @type {string} */ line) => h("p", {}, line)),
      ),
      alert(),
      h("div", { class: "lab-offers" }),
    ),
    options,
    h(
      "form",
      { class: "lab-hunch", hidden: true },
      h("label", { for: `${id}.guess` }),
      h("input", { type: "text", id: `${id}.guess`, maxlength: 100, required: true, ...typing }),
      h("button", { class: "primary" }, "Lock it in"),
    ),
    canvas(view),
    speaks(),
    h("div", { class: "buttons lab-saving" }, act("csv", "Save the table (CSV)"), act("image", "Save the chart (PNG)")),
  );
  return [
    figure,
    [
      "defaults",
      "imports",
      "offers",
      "measure",
      "most",
      "words",
      "notes",
      "sliders",
      "stated",
      "ordered",
      "prompt",
      "view",
    ],
  ];
};
