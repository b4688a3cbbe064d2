// A piece of work in its own words: its questions, and who took each wrong turn.

import { h } from "../../dom.js";
import { keyOf, questionWords } from "../../parts/practice/question.js";
import { turnsOf } from "./report.js";
import { press } from "./tables.js";

/** @import { Column, Turn } from "./report.js" */
/** @import { Marked } from "./store.js" */

const FIRST_SHOWN = 5;

/** A slide for a turn that no lesson has one for. It names nobody. @param {Column} column @param {Turn} turn */
function project({ words, part }, { question, answer, why, working }) {
  const board = h(
    "dialog",
    { class: "part turn-slide", "aria-label": "A wrong turn" },
    h("form", { method: "dialog" }, h("button", {}, "Close")),
    h("div", { class: "asked" }, question ? questionWords(question, part) : h("p", {}, words?.text)),
    h(
      "div",
      {},
      h(
        "p",
        { class: "marking" },
        question?.parts[part].kind === "line" ? "Which line is it?" : `Someone answered ${answer}. What went wrong?`,
      ),
      h("details", {}, h("summary", {}, "The wrong turn"), h("p", {}, why)),
      h("details", {}, h("summary", {}, "Solution"), question ? keyOf(question.parts[part]) : h("p", {}, working)),
    ),
  );
  board.addEventListener("close", () => board.remove());
  document.body.append(board);
  board.showModal();
}

/** @param {Marked} marked @param {Column[]} columns */
export function wrongTurns({ rows }, columns) {
  const items = turnsOf(rows, columns).map(({ column, turn, names }) =>
    h(
      "li",
      {},
      h("b", {}, String(names.size)),
      h(
        "div",
        {},
        h("p", {}, h("a", { href: `#${column.anchor}` }, column.label), `: ${turn.why}`),
        h("p", { class: "aside" }, [...names].join(" · ")),
        h(
          "p",
          { class: "answers-it" },
          turn.slide && h("a", { href: turn.slide }, "The slide that answers it"),
          turn.answer && press("Put it on the board", () => project(column, turn), "quiet"),
        ),
      ),
    ),
  );
  if (!items.length) return [h("p", {}, "Nobody reports one.")];
  const rest = items.splice(items.length > FIRST_SHOWN + 1 ? FIRST_SHOWN : items.length);
  return [
    h("ul", { class: "turns" }, items),
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("ul", { class: "turns" }, rest)),
  ];
}

/** @param {Column[]} columns @param {Record<string, string>} titles */
export function theQuestions(columns, titles) {
  return columns
    .filter(({ part }) => !part)
    .map(({ label, anchor, words }) => {
      if (!words) return h("p", { id: anchor }, h("b", {}, label), " is not in this edition of the book.");
      const { id, chapter, text, question } = words;
      const link = h("a", { href: `../${chapter}.html${question ? "" : `#${id}`}` }, titles[chapter]);
      const head = h("p", {}, h("b", {}, label.replace(/(?<=^Q\d+)a$/, "")), question ? " · " : ` ${text} `, link);
      return h("div", { id: anchor, class: "worded asked" }, head, question && questionWords(question));
    });
}
