// The markup of a picture and of an explorable.

import { h } from "../../dom.js";
import { dressControls } from "../controls/controls.js";
import { controlsMarkup } from "../controls/markup.js";
import { act, alert, canvas, heading, notice, speaks, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const picture = ({ id, view }) => [h("figure", { class: "part picture", id }, canvas(view)), ["view"]];

/** @type {Markup} */
export const explorable = (spec) => {
  const { id, title, controls, defaults, view, find } = spec;
  const figure = h(
    "figure",
    { class: "part", id, "data-explorable": id, "aria-busy": "false", "aria-labelledby": `${id}.title` },
    heading(spec, "Explore", title, act("reset", "Reset"), act("present", "Present")),
    notice(),
    controlsMarkup(id, controls),
    waiting(),
    alert(),
    canvas(view),
    speaks(),
    find && h("p", { class: "find" }, h("b", {}, "Find out."), " ", find),
  );
  dressControls(figure, controls, defaults);
  return [figure, ["controls", "defaults", "view", "frames"]];
};
