// The markup of a recorder: an explorable whose counts come from a record of real rolls.

import { h } from "../../dom.js";
import { dressControls } from "../controls/controls.js";
import { controlsMarkup } from "../controls/markup.js";
import { act, alert, canvas, heading, notice, speaks, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const recorder = (spec) => {
  const { id, title, controls, defaults, view, find } = spec;
  const [sides, counts] = controls;
  const inputs = controlsMarkup(id, [sides]);
  const typing = { id: `${id}.counts`, name: "counts", rows: 2, autocomplete: "off", spellcheck: "false" };
  inputs.append(
    h(
      "fieldset",
      { class: "control recorder-taps" },
      h("legend", {}, "Tap each face as you roll it"),
      h("div", { class: "recorder-faces" }),
    ),
    h(
      "div",
      { class: "control recorder-text" },
      h("label", { for: typing.id }, "Or type your rolls, or the count of each face"),
      h("textarea", typing, counts.default.join(" ")),
      h(
        "div",
        { class: "buttons" },
        h("label", { class: "chip file" }, h("input", { type: "file" }), h("span", {}, "Open a file")),
        act("undo", "Undo"),
        act("clear", "Clear"),
      ),
    ),
  );
  const figure = h(
    "figure",
    { class: "part recorder", id, "data-explorable": id, "aria-busy": "false", "aria-labelledby": `${id}.title` },
    heading(spec, "Explore", title, act("reset", "Reset"), act("present", "Present")),
    notice(),
    inputs,
    waiting(),
    alert(),
    h("div", { class: "recorder-read", "aria-live": "polite" }),
    canvas(view),
    speaks(),
    h("p", { class: "find" }, h("b", {}, "Find out."), " ", find),
  );
  dressControls(figure, [sides], defaults);
  return [figure, ["controls", "defaults", "view"]];
};
