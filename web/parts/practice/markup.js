// The markup of mixed practice.

import { h } from "../../dom.js";
import { act, alert, fold, heading, notice, section, waiting } from "../frame/markup.js";

/** @import { Markup, Spec } from "../../types" */

/** @param {Spec} spec */
function chapters({ titles, defaults }) {
  const chips = Object.entries(titles).map(([value, title]) =>
    h(
      "label",
      { class: "chip" },
      h("input", {
        type: "checkbox",
        name: "chapters",
        value,
        checked: defaults.chapters.split(",").includes(value),
        autocomplete: "off",
      }),
      h("span", {}, String(title)),
    ),
  );
  return h("fieldset", { class: "control choice" }, h("legend", {}, "Chapters"), h("div", { class: "chips" }, chips));
}

/** @type {Markup} */
export const practice = (spec) => {
  const {
    id,
    titles,
    first: { asked },
  } = spec;
  /** @param {string} name */
  const words = (name) => h("span", { "data-asked": name }, asked[name]);
  const field = {
    type: "text",
    name: "answer",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": `${id}.question ${id}.precision`,
  };
  return [
    section(
      spec,
      "practice",
      heading(spec, "Practice", "Questions with fresh numbers"),
      h("div", { class: "controls" }, chapters(spec)),
      notice(),
      h("p", { class: "asked", id: `${id}.question`, tabindex: -1 }, words("question")),
      h(
        "form",
        { class: "buttons" },
        h("label", {}, "Your answer ", h("input", field)),
        h("button", { class: "primary" }, "Check"),
        act("next", "Next question"),
      ),
      h("p", { class: "aside", id: `${id}.precision` }, words("precision")),
      waiting(),
      alert(),
      h("p", { class: "marking", role: "status" }),
      h(
        "div",
        { class: "folds" },
        fold("Hint", words("hint")),
        fold(
          "Solution",
          h("b", {}, words("answer"), "."),
          " ",
          words("solution"),
          " The idea is in ",
          h("a", { href: `${asked.chapter}.html` }, titles[asked.chapter]),
          ".",
        ),
      ),
      h("p", { class: "aside", "data-score": true }),
    ),
    ["titles", "defaults", "first"],
  ];
};
