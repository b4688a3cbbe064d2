// The markup of a guess, its reveal and a flaw.

import { button, h } from "../../dom.js";
import { stats } from "../../views/readings.js";
import { controlsMarkup } from "../controls/markup.js";
import { act, fold, heading, section, speaks } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Markup} */
export const guess = (spec) => [
  section(
    spec,
    "guess",
    heading(spec, "Guess", spec.question),
    controlsMarkup(spec.id, [spec.control], { blank: true }),
    h("div", { class: "buttons" }, act("commit", "Lock in my guess", "primary"), h("span", { role: "status" })),
    h("p", { class: "paper aside" }, "Write your guess down before you read on."),
  ),
  ["control"],
];

/** @type {Markup} */
export const reveal = (spec) => [
  section(
    spec,
    "",
    heading(spec, "The answer", spec.question),
    h("p", { class: "remark" }),
    stats([{ label: "Your guess", value: "–", note: "", tone: "you" }, ...spec.answers]),
  ),
  ["control", "guess", "remarks"],
];

/** @type {Markup} */
export const flaw = (spec) => {
  /** @type {{ claim: string, reply: string, flawed: boolean }[]} */
  const steps = spec.steps;
  const { bad } = spec;
  const items = steps.map(({ claim, reply, flawed }) =>
    h(
      "li",
      { class: flawed && "flawed" },
      button(claim, { "aria-expanded": "false" }),
      h("p", { class: "reply" }, h("b", {}, flawed ? "That is the flaw." : "This step holds."), " ", reply),
    ),
  );
  return [
    section(
      spec,
      "flaw",
      heading(spec, "Find the flaw", spec.title),
      h("p", { class: "aside" }, "One of these steps is bad. Which?"),
      h("ol", { class: "steps" }, items),
      speaks(),
      h(
        "div",
        { class: "folds" },
        fold("Just tell me", `Step ${bad + 1}. `, steps[bad].reply),
        act("again", "Start again", "quiet"),
      ),
    ),
    ["bad", "length"],
  ];
};
