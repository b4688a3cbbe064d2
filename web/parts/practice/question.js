// The markup of a question from the bank: its words, a form for each part, and a part's key.

import { h } from "../../dom.js";
import { diagram } from "../../views/diagram.js";
import { gapSheet } from "../fill-in/sheet.js";

/** @import { Diagram } from "../../types" */
/** What `dicebook._kit.bank.asked` sends. @typedef {{ text: string, html: string }} Rich
 * @typedef {{ answer: Rich, working: Rich, figure: Diagram | null }} Key
 * @typedef {{ kind: string, label: string, text: Rich, marks: number, hint: Rich, precision: string, figure: Diagram | null, gaps: import("../fill-in/sheet.js").Gap[], options: Rich[], key: Key }} Piece
 * @typedef {{ name: string, maker: string, chapter: string, marks: number, text: Rich, figure: Diagram | null, parts: Piece[] }} Question */

/** Only ever Python's own words, which it has escaped. @param {Rich} words */
export const rich = ({ html }) => Object.assign(h("span"), { innerHTML: html });

/** @param {Diagram | null} figure */
const drawn = (figure) =>
  figure &&
  h("div", { class: "drawing" }, diagram(figure), h("p", { class: "unseen" }, figure.summary, " ", figure.reading));

/** @param {Question} question */
const stem = ({ text, figure }) => [text.text ? h("p", {}, rich(text)) : null, drawn(figure)];

/** @param {Piece} part @param {string} [id] */
const wording = ({ label, text, marks }, id) =>
  h(
    "p",
    { id },
    label && h("b", {}, `(${label}) `),
    rich(text),
    " ",
    h("span", { class: "aside worth" }, `[${marks} ${marks === 1 ? "mark" : "marks"}]`),
  );

/** @param {Piece} part */
export const keyOf = ({ key: { answer, working, figure } }) => [
  h("p", {}, !figure && h("b", {}, rich(answer), /[.?]$/.test(answer.text) ? " " : ". "), rich(working)),
  drawn(figure),
];

/** To read, and not to answer. @param {Question} question @param {number} [last] the last part to show */
export const questionWords = (question, last = Infinity) => [
  ...stem(question),
  ...question.parts.slice(0, last + 1).flatMap((part) => [
    wording(part),
    drawn(part.figure),
    part.options.length > 0 &&
      h(
        part.kind === "line" ? "ol" : "ul",
        {},
        part.options.map((option) => h("li", {}, rich(option))),
      ),
  ]),
];

/** @param {string} id @param {Piece} part */
function fields(id, { kind, figure, gaps, options }) {
  if (figure) return gapSheet(id, figure, gaps);
  if (kind === "number") return null;
  return h(
    "div",
    { class: "options", role: "radiogroup", "aria-labelledby": id },
    options.map((option, at) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "answer", value: at, autocomplete: "off" }),
        kind === "line" && h("span", { class: "aside" }, `Line ${at + 1}`),
        rich(option),
      ),
    ),
  );
}

/** @param {string} partId @param {Question} question */
export function questionForms(partId, question) {
  const forms = question.parts.map((part, at) => {
    const id = `${partId}.part-${at + 1}`;
    const typing = { type: "text", name: "answer", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    return h(
      "form",
      {},
      wording(part, id),
      fields(id, part),
      h(
        "div",
        { class: "buttons" },
        part.kind === "number" &&
          h("label", {}, "Your answer ", h("input", { ...typing, "aria-describedby": `${id} ${id}.precision` })),
        h("button", { class: "primary" }, "Check"),
        h("span", { class: "aside", id: `${id}.precision` }, part.precision || "Your first choice counts."),
      ),
      h("div", { class: "marking", role: "status" }),
      h(
        "div",
        { class: "folds" },
        h("details", { "data-help": "hinted" }, h("summary", {}, "Hint"), h("p", {}, rich(part.hint))),
        h("details", { "data-help": "told" }, h("summary", {}, "Solution"), h("div", {}, keyOf(part))),
      ),
    );
  });
  return [...stem(question), ...forms].filter((node) => node !== null);
}
