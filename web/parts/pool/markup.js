// The markup of a class's pool.

import { h } from "../../dom.js";
import { act, alert, canvas, heading, notice, section, speaks, waiting } from "../frame/markup.js";

/** @import { Markup } from "../../types" */

/** The choice between one class and all of them. @param {string} id */
export function whoseChips(id) {
  const options = Object.entries({ class: "This class", classes: "Side by side", pooled: "Pooled" });
  return h(
    "div",
    { class: "chips", role: "radiogroup", "aria-label": "Which classes to show", hidden: true },
    options.map(([value, words], i) =>
      h(
        "label",
        { class: "chip" },
        h("input", { type: "radio", name: `${id}.show`, value, checked: !i, autocomplete: "off" }),
        h("span", {}, words),
      ),
    ),
  );
}

/** @type {Markup} */
export const pool = (spec) => {
  const { id, title, header, bets, view } = spec;
  const lines = header.endsWith("score")
    ? "One line per game."
    : `One line per group${bets.length ? " and bet" : ""}. Do not count discarded trials as games.`;
  const naming = bets.length
    ? ` Under bet, write ${bets.map((/** @type {string} */ bet) => `“${bet}”`).join(" or ")}.`
    : "";
  const part = section(
    spec,
    "",
    heading(spec, "Pool the results", title, act("reset", "Clear"), act("present", "Present")),
    waiting(),
    h(
      "div",
      { class: "desk" },
      h(
        "div",
        { class: "entry" },
        h("div", { class: "class-picker" }),
        h("label", { for: `${id}.table` }, "Type or paste the results"),
        h(
          "textarea",
          {
            id: `${id}.table`,
            rows: 7,
            wrap: "off",
            spellcheck: "false",
            autocomplete: "off",
            "aria-describedby": `${id}.help`,
          },
          `${header}\n`,
        ),
        h("p", { class: "aside", id: `${id}.help` }, `${lines}${naming} Nothing leaves this computer.`),
        h(
          "div",
          { class: "buttons files" },
          h("label", { class: "chip file" }, h("input", { type: "file" }), h("span", {}, "Open a file")),
          act("blank", "Blank sheet"),
          act("export", "Export CSV"),
        ),
      ),
      notice(),
      alert(),
      h("div", { class: "asks", "aria-live": "polite" }),
      h(
        "details",
        { class: "as-read", hidden: true, open: true },
        h("summary", {}, "The table as read"),
        h("div", { tabindex: 0 }),
      ),
      h(
        "div",
        { class: "buttons showing" },
        h(
          "label",
          { class: "chip" },
          h("input", { type: "checkbox", name: "reveal" }),
          h("span", {}, "Reveal the answers"),
        ),
        whoseChips(id),
      ),
    ),
    canvas(view),
    speaks(),
  );
  part.setAttribute("data-pool", id);
  return [part, ["view", "header"]];
};
