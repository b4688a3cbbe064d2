// The markup of a diagram with blanks: a native input lies over each of its boxes.

import { h } from "../../dom.js";
import { diagram } from "../../views/diagram.js";
import { drawView } from "../../views/index.js";
import { act, alert, fold, heading, section, waiting, WIDTH } from "../frame/markup.js";

/** @import { Markup } from "../../types" */
/** @typedef {{ x: number, y: number, width: number, name: string, asks: string }} Gap */

/** @type {Markup} */
export const fillIn = (spec) => {
  const { id, question, precision, hint, figure, answers } = spec;

  /** @param {Gap} gap @param {number} i */
  const box = ({ x, y, width, name, asks }, i) =>
    h(
      "span",
      { class: "gap", style: `--x:${x.toFixed(1)};--y:${y.toFixed(1)};--across:${width.toFixed(1)}` },
      h("input", {
        type: "text",
        name: `blank-${i + 1}`,
        inputmode: asks === "count" && "numeric",
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        "aria-label": name,
        "aria-describedby": `${id}.mark-${i + 1}`,
      }),
      h("span", { class: "unseen", id: `${id}.mark-${i + 1}` }),
    );

  const sheet = h(
    "div",
    { class: "diagram gaps", style: `--width:${figure.width};--height:${figure.height}` },
    diagram(figure),
    h("span", { class: "unseen" }, figure.reading),
    spec.gaps.map(box),
  );
  const form = h(
    "form",
    {},
    h("div", { class: "drawing" }, sheet, h("p", { class: "summary" }, figure.summary)),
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
