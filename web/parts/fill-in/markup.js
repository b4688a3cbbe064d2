// The markup of a diagram with blanks.

import { h } from "../../dom.js";
import { drawView } from "../../views/index.js";
import { act, alert, fold, heading, section, waiting, WIDTH } from "../frame/markup.js";
import { gapSheet } from "./sheet.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const fillIn = (spec) => {
  const { id, question, precision, hint, figure, answers } = spec;

  const form = h(
    "form",
    {},
    gapSheet(id, figure, spec.gaps),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "primary" }, "Check"),
      h("span", { class: "aside" }, precision),
    ),
  );
  const folds = h(
    "div",
    { class: "folds" },
    fold("Hint", hint),
    h("details", {}, h("summary", {}, "Answers"), drawView([answers], WIDTH)),
    act("again", "Start again", "quiet"),
  );
  const marking = h("div", { class: "marking", role: "status" });
  return [section(spec, "fill-in", heading(spec, "Fill in", question), form, waiting(), alert(), marking, folds), []];
};
