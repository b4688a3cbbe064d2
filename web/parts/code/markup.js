// The markup of a code cell.

import { button, h } from "../../dom.js";
import { act, alert, heading, section, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const code = (spec) => {
  const { title, task, source, output } = spec;
  const editor = {
    "aria-label": "Python code",
    rows: source.split("\n").length + 1,
    translate: "no",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  };
  const stop = button("Stop", { "data-do": "stop", "aria-disabled": "true" });
  const undo = button("Undo", { "aria-label": "Undo the reset", "data-do": "undo", hidden: true });
  return [
    section(
      spec,
      "code",
      heading(spec, "Your turn to code", title, undo, act("reset", "Reset")),
      h("p", {}, task),
      h("textarea", editor, source),
      h("pre", { class: "paper" }, source),
      h(
        "div",
        { class: "buttons" },
        act("run", "Run", "primary"),
        stop,
        h("span", { class: "aside keyed" }, "Ctrl+Enter runs it too."),
      ),
      h("div", { class: "output", role: "log" }, h("pre", { tabindex: 0 }, output)),
      h("div", { class: "running" }, waiting(), alert()),
    ),
    ["source", "output"],
  ];
};
