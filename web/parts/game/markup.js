// The markup of a game.

import { h } from "../../dom.js";
import { act, alert, canvas, heading, section, speaks, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

const report = () =>
  h(
    "details",
    { class: "report", hidden: true },
    h("summary", {}, "Copy for the class’s pool"),
    h(
      "div",
      { class: "buttons" },
      h("label", {}, "Your group ", h("input", { type: "text", maxlength: 40, autocomplete: "off" })),
      act("copy", "Copy"),
      h("span", { "aria-live": "polite" }),
    ),
    h("textarea", { readonly: true, rows: 2, "aria-label": "Your results, as the pool reads them" }),
    h("p", { class: "aside" }, "Only games that follow the class’s experiment are here."),
  );

/** @type {Markup} */
export const game = (spec) => [
  section(
    spec,
    "game",
    heading(spec, "Play", spec.title, act("sound", "Sound off"), act("present", "Present")),
    waiting(),
    alert(),
    canvas(spec.view),
    speaks(),
    h(
      "div",
      { class: "tally", hidden: !spec.scored },
      h("b", {}, "Your tally"),
      h("ul", {}, h("li", {}, "No games yet")),
      act("reset", "Clear"),
    ),
    spec.pooled && report(),
    spec.scored && h("p", { class: "paper aside" }, "You can play this with real dice, and keep a tally on paper."),
  ),
  ["view", "opening"],
];
