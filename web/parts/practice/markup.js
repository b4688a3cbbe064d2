// The markup of mixed practice.

import { h } from "../../dom.js";
import { act, alert, heading, notice, section, waiting } from "../frame/markup.js";
import { questionForms } from "./question.js";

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
export const practice = (spec) => [
  section(
    spec,
    "practice",
    heading(spec, "Practice", "Questions with fresh numbers"),
    h("div", { class: "controls" }, chapters(spec)),
    notice(),
    h("div", { class: "by-number", role: "group", "aria-label": "Questions" }),
    h("div", { class: "asked", tabindex: -1 }, questionForms(spec.id, spec.question)),
    h(
      "div",
      { class: "finish", tabindex: -1, hidden: true },
      h("p", { "data-left": true }),
      h(
        "p",
        { class: "buttons" },
        h("label", {}, "Your name ", h("input", { type: "text", name: "student", maxlength: 60, autocomplete: "off" })),
        act("copy", "Copy my line", "primary"),
        h("span", { role: "status" }),
      ),
      h("textarea", { readonly: true, rows: 4, class: "hand-in", "aria-label": "Your line" }),
      h(
        "p",
        { class: "aside" },
        "The line holds your name and how you did. This page sends nothing, so send it in the way that your teacher asks.",
      ),
      h("ul", { class: "work" }),
      h("p", {}, act("again", "Start again, with new numbers", "quiet")),
    ),
    waiting(),
    alert(),
    h(
      "div",
      { class: "buttons go-on" },
      act("next", "Next question"),
      h("span", { class: "aside", "data-score": true }),
    ),
  ),
  ["titles", "defaults", "first", "question"],
];
