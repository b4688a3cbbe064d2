// A paper and its key, as they are printed.

import { h } from "../../dom.js";
import { TITLE } from "../../page/title.js";
import { diagram } from "../../views/diagram.js";
import { plural } from "../../plural.js";

/** @import { Diagram } from "../../types" */
/** @import { Own } from "./recipe.js" */
/** @typedef {{ text: string, html: string }} Rich */
/** @typedef {{ answer: Rich, working: Rich, figure: Diagram | null, turns: { answer: Rich, why: Rich }[] }} Key */
/** @typedef {{ kind: string, text: Rich, marks: number, room: number, precision: string, figure: Diagram | null, options: Rich[], key: Key }} Part */
/** @typedef {{ name: string, own?: Own, chapter: string, title: string, level: string, marks: number, text: Rich, figure: Diagram | null, parts: Part[] }} Question */
/** @typedef {{ code: string, questions: Question[] }} Paper */
/** @typedef {{ id: string, chapter: string, title: string, level: string, marks: number, sample: string }} Kind */
/** A `released` paper is printed in plain type, as its first copies were.
 * @typedef {{ title: string, examples: Question[], titles: Record<string, string>, released?: boolean }} Setting */

/** @param {{ marks: number }[]} questions */
export const totalMarks = (questions) => questions.reduce((sum, { marks }) => sum + marks, 0);

/** Python has escaped the `html`. @param {Rich} rich @param {Setting} setting */
function words({ text, html }, { released }) {
  if (released) return h("span", { "data-typeset": html }, text);
  const span = h("span");
  span.innerHTML = html;
  return span;
}

/** @param {Diagram | null} figure */
const drawn = (figure) =>
  figure &&
  h("div", { class: "figure" }, diagram(figure), h("span", { class: "unseen" }, Reflect.get(figure, "reading")));

/** @param {number} marks */
const margin = (marks) => h("span", { class: "marks" }, `[${marks}]`);

/** @param {number} lines */
const room = (lines) =>
  lines > 0 &&
  h(
    "div",
    { class: "room", style: `--lines:${lines}` },
    Array.from({ length: lines }, () => h("span")),
  );

/** @param {Question} question @param {(part: Part) => (Element | false | null)[]} draw */
function lettered({ parts }, draw) {
  if (parts.length === 1) return draw(parts[0]);
  return [
    h(
      "ol",
      { class: "parts" },
      parts.map((part) => h("li", {}, draw(part))),
    ),
  ];
}

/** A figure, with what is said of it at its side if there is room.
 * @param {Diagram | null} figure @param {(Element | false | null)[]} said */
const beside = (figure, said) => (figure ? [h("div", { class: "beside" }, drawn(figure), h("div", {}, said))] : said);

/** @param {Question} question @param {Setting} setting */
const stem = ({ text }, setting) => text.text !== "" && h("p", {}, words(text, setting));

/** Someone's working to find the fault in, or answers to choose from. @param {Part} part @param {Setting} setting */
function options({ kind, options }, setting) {
  const each = options.map((option, i) =>
    h("p", {}, h("span", { class: "before" }, kind === "line" ? `Line ${i + 1}` : "☐"), words(option, setting)),
  );
  return each.length > 0 && h("div", { class: kind === "line" ? "options boxed" : "options" }, each);
}

/** @param {Question} question @param {Setting} setting */
function asked(question, setting) {
  const parts = lettered(question, (part) => [
    h(
      "p",
      { class: "marked" },
      words(part.text, setting),
      setting.released && h("span", { class: "aside" }, ` ${part.precision}`),
      margin(part.marks),
    ),
    drawn(part.figure),
    options(part, setting),
    room(part.room),
  ]);
  return h("li", { class: question.own && "own" }, stem(question, setting), beside(question.figure, parts));
}

/** The answer and then its working. A filled figure is its own answer. @param {Part} part @param {Setting} setting */
function solved({ kind, key }, setting) {
  const answer = kind !== "figure" && key.answer.text !== "";
  return [answer && h("b", {}, words(key.answer, setting), key.working.text && ". "), words(key.working, setting)];
}

/** Here the working leads to the answer. @param {Question} question @param {Setting} setting */
function example(question, setting) {
  const parts = lettered(question, (part) => {
    const { figure, working, answer } = part.key;
    const told = figure || working.text.endsWith(` ${answer.text.split(/ [=≈(]/)[0]}.`);
    const conclusion = !told && h("b", {}, " Answer: ", words(answer, setting));
    return [
      h("p", {}, words(part.text, setting)),
      options(part, setting),
      ...beside(figure, [h("p", { class: "answer" }, words(working, setting), conclusion)]),
    ];
  });
  const head = h("h3", {}, "Worked example");
  return h("section", { class: "example boxed" }, head, stem(question, setting), beside(question.figure, parts));
}

/** @param {Paper} paper @param {number} version @param {Setting} setting */
export function paperSheet({ code, questions }, version, setting) {
  const { title, examples, released } = setting;
  const blanks = ["Name", "Class", "Date"].map((blank) => h("span", {}, blank));
  const rubric = released ? "" : "Give answers exactly, or to 3 decimal places. ";
  return h(
    "article",
    { class: "sheet quiz-paper", "data-name": title },
    h(
      "header",
      {},
      h("p", { class: "kicker" }, `${title}, version ${version} · paper ${code} · ${TITLE}`),
      h("p", { class: "blanks" }, blanks),
    ),
    h("h2", {}, title),
    examples.map((each) => example(each, setting)),
    h(
      "p",
      { class: "marked rubric" },
      `Show your working. ${rubric}You may use a calculator.`,
      h("b", { class: "marks" }, plural(totalMarks(questions), "mark")),
    ),
    h(
      "ol",
      { class: "questions" },
      questions.map((question) => asked(question, setting)),
    ),
  );
}

/** @param {Paper} paper @param {number} version @param {Setting} setting */
export function keySheet({ code, questions }, version, setting) {
  /** @param {Key["turns"][number]} taken */
  const turn = ({ answer, why }) =>
    h("p", { class: "aside" }, "If they wrote ", words(answer, setting), ": ", words(why, setting));

  /** @param {Question} question */
  function marking(question) {
    const { own, title, level, chapter } = question;
    const parts = lettered(question, (part) => [
      h("p", { class: "marked" }, solved(part, setting), margin(part.marks)),
      // A bad line's one wrong turn is its working.
      ...beside(part.key.figure, part.kind === "line" ? [] : part.key.turns.map(turn)),
    ]);
    const about = own ? "Your own question" : `${title} (${setting.titles[chapter]}, ${level})`;
    return h("li", { class: own && "own" }, h("p", { class: "aside" }, h("i", {}, about)), parts);
  }
  const head = `Key to version ${version} · paper ${code} · ${plural(totalMarks(questions), "mark")} · ${setting.title}`;
  return h(
    "article",
    { class: "sheet quiz-key" },
    h("header", {}, h("h3", {}, head)),
    h("ol", { class: "questions" }, questions.map(marking)),
  );
}
