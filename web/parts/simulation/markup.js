// The markup of a simulation.

import { button, h } from "../../dom.js";
import { drawView } from "../../views/index.js";
import { act, alert, canvas, heading, notice, section, speaks, waiting, WIDTH } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const simulation = (spec) => {
  const batches = /** @type {number[]} */ (spec.batches).map((games) => {
    const count = games.toLocaleString("en-GB");
    return button(count, { class: "primary", "data-games": games, "aria-label": `Play ${count} more` });
  });
  return [
    section(
      spec,
      "simulation",
      heading(spec, "Simulate", spec.title, act("reset", "Start afresh"), act("present", "Present")),
      notice(),
      h("div", { class: "buttons" }, h("b", {}, "Play more games:"), batches),
      waiting(),
      alert(),
      canvas(spec.view),
      speaks(),
      h("div", { class: "buttons unveil" }, act("exact", "Show the exact answer")),
      h("div", { class: "paper blocks" }, drawView(spec.paper, WIDTH)),
    ),
    ["defaults", "view", "mostGames", "veiled"],
  ];
};
