// The markup of a picture in stages: the first for the screen, and the last for paper.

import { button, h } from "../../dom.js";
import { drawView } from "../../views/index.js";
import { act, alert, canvas, heading, notice, speaks, WIDTH } from "../frame/markup.js";

/** @import { Markup, View } from "../../types" */

/** @type {Markup} */
export const stages = (spec) => {
  /** @type {{ view: View, act: string }[]} */
  const steps = spec.stages;
  const stops = steps.map((step, i) =>
    button("", { "aria-label": `Step ${i + 1}: ${step.act || "the start"}`, "aria-current": i ? "false" : "step" }),
  );
  const figure = h(
    "figure",
    { class: "part", id: spec.id, "data-stages": 1, "aria-labelledby": `${spec.id}.title` },
    heading(spec, "Step through", spec.title, act("present", "Present")),
    notice(),
    alert(),
    h(
      "div",
      { class: "stage" },
      canvas(steps[0].view),
      h("div", { class: "blocks finale" }, drawView(steps[steps.length - 1].view, WIDTH)),
    ),
    h(
      "div",
      { class: "buttons" },
      button("Back", { "data-do": "back", "aria-disabled": "true" }),
      act("next", steps[1].act, "primary"),
      h("div", { class: "stops", role: "group", "aria-label": "Steps" }, stops),
    ),
    speaks(),
  );
  return [figure, ["stages", "control", "defaults"]];
};
