// The markup of a class's pool.

import { h } from "../../dom.js";
import { act, alert, canvas, heading, section, speaks, waiting } from "../frame/markup.js";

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
  const { id, title, header, view, scores } = spec;
  const help = scores ? "Type each group’s scores, with spaces between." : "Do not count discarded trials as games.";
  const part = section(
    spec,
    "",
    heading(spec, "Pool the results", title, act("reset", "Clear"), act("present", "Present")),
    waiting(),
    h(
      "div",
      { class: "desk" },
      h("div", { class: "class-picker" }),
      h("p", { class: "aside" }, `${help} Enter goes on to the next box. Nothing leaves this computer.`),
      h("div", { class: "entries framed" }, h("table", { "aria-label": "Each group’s results" })),
      h("div", { class: "buttons taps", role: "group", "aria-label": "Tally" }, h("span")),
      h(
        "div",
        { class: "buttons files" },
        h("textarea", {
          rows: 2,
          wrap: "off",
          spellcheck: "false",
          autocomplete: "off",
          "aria-label": "Paste a table, or students’ lines",
          placeholder: `Or paste: ${header}`,
        }),
        h("label", { class: "chip file" }, h("input", { type: "file" }), h("span", {}, "Open a file")),
        act("blank", "Blank sheet"),
        act("export", "Export CSV"),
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
    h(
      "div",
      { class: "news framed", tabindex: 0 },
      alert(),
      h(
        "p",
        { role: "status" },
        ["faults", "waits", "told", "undo"].map((name) => h("span", { class: name })),
      ),
    ),
    h(
      "div",
      { class: "review", role: "group", "aria-label": "The table as read", hidden: true },
      h("div", { class: "framed", tabindex: 0, "aria-live": "polite" }),
      h("div", { class: "buttons" }, act("count", "Count", "primary"), act("cancel", "Put it aside")),
    ),
    canvas(view),
    speaks(),
  );
  part.setAttribute("data-pool", id);
  return [part, ["view", "header", "bets", "scores", "whole"]];
};
