// The composer's controls. web/extras/composer.js draws the paper under them.

import { button, h } from "../../dom.js";
import { act, alert, heading, notice, section, waiting } from "../../parts/frame/markup.js";
import { plural } from "../../plural.js";

/** @import { Markup, Spec } from "../../types" */
/** @import { Kind } from "../../extras/composer/sheet.js" */

const LEVELS = ["Support", "Core", "Stretch"];

/** @param {string} legend @param {string} name @param {string} type @param {string[][]} options @param {string} [from] */
function chips(legend, name, type, options, from) {
  const each = options.map(([value, label]) =>
    h("label", { class: "chip" }, h("input", { type, name, value, autocomplete: "off" }), h("span", {}, label)),
  );
  const frame = { class: "control choice", "data-from": from };
  return h("fieldset", frame, h("legend", {}, legend), h("div", { class: "chips" }, each));
}

/** @param {Spec} spec @param {string} name @param {string} label @param {string} [from] */
function count({ most, defaults }, name, label, from) {
  const field = { type: "number", name, min: 1, max: most[name], value: defaults[name], autocomplete: "off" };
  return h("label", { class: "control", "data-from": from }, `${label} (1 to ${most[name]})`, h("input", field));
}

/** @param {string} label @param {string} name @param {string[][]} options @param {string} [from] */
function menu(label, name, options, from) {
  const listed = options.map(([value, text]) => h("option", { value }, text));
  return h("label", { class: "control", "data-from": from }, label, h("select", { name, autocomplete: "off" }, listed));
}

/** @param {Spec} spec */
function start(spec) {
  const chapters = Object.entries(/** @type {Record<string, string>} */ (spec.titles));
  return h(
    "div",
    { class: "controls start" },
    chips("Start from", "from", "radio", [
      ["lesson", "A lesson’s sheet"],
      ["chapters", "Chapters"],
    ]),
    chips("Level", "level", "radio", [...LEVELS.map((level) => [level.toLowerCase(), level]), ["", "Mixed"]]),
    menu("Lesson", "lesson", chapters, "lesson"),
    chips("Chapters", "chapters", "checkbox", chapters, "chapters"),
    count(spec, "questions", "Questions", "chapters"),
    h("div", { class: "control", "data-from": "chapters" }, act("fresh", "New questions")),
  );
}

/** Every kind of question, by chapter, with one of its kind to read. @param {Spec} spec */
function bank({ titles, kinds }) {
  /** @param {Kind} kind */
  const row = ({ id, title, level, marks, sample }) =>
    h(
      "label",
      { class: "kind-of-question" },
      h("input", { type: "checkbox", name: "kind", value: id, "data-level": level, autocomplete: "off" }),
      h("span", {}, h("b", {}, title), " ", h("span", { class: "aside" }, `${level}, ${plural(marks, "mark")}`)),
      h("span", { class: "aside sample" }, sample),
    );
  const shelves = Object.entries(titles).map(([slug, title]) => {
    const own = LEVELS.flatMap((level) =>
      kinds.filter((/** @type {Kind} */ kind) => kind.chapter === slug && kind.level === level),
    );
    const ticked = h("span", { class: "aside", "data-ticked": true });
    return h("details", { "data-shelf": slug }, h("summary", {}, `${title} `, ticked), own.map(row));
  });
  const summary = h("summary", {}, `Tick questions from the bank (${kinds.length} kinds)`);
  return h("details", { class: "bank" }, summary, h("fieldset", { disabled: true, "aria-label": "The bank" }, shelves));
}

/** @type {Markup} */
export const composer = (spec) => {
  const sizes = ["A4", "Letter"].map((size) => [size, size]);
  const root = section(
    spec,
    "quiz",
    heading(spec, "Composer", "Start a paper, and make it yours"),
    h("p", { class: "aside", "data-last": true, hidden: true }, "Or carry on with ", h("a", { href: "" }), "."),
    start(spec),
    bank(spec),
    h(
      "div",
      { class: "controls finish" },
      h("label", { class: "control" }, "Title", h("input", { type: "text", name: "title", autocomplete: "off" })),
      count(spec, "versions", "Versions"),
      menu("Paper", "paper-size", sizes),
    ),
    h(
      "div",
      { class: "buttons" },
      act("papers", "Print the papers", "primary"),
      act("keys", "Print the keys"),
      act("homework", "Set as homework"),
      h(
        "span",
        { class: "saving" },
        button("Save for Word", { "data-download": "docx", "aria-disabled": "true" }),
        h("label", {}, h("input", { type: "checkbox", name: "with-keys", checked: true }), " with keys"),
      ),
    ),
    h("noscript", {}, h("p", {}, "The composer needs scripts. Worksheets A to C, on each lesson’s page, do not.")),
    waiting(),
    h(
      "div",
      { class: "standing" },
      h(
        "div",
        { class: "buttons" },
        h("b", { "data-total": true, role: "status" }),
        act("own", "Add your own"),
        act("undo", "Undo"),
      ),
      notice(),
      alert(),
    ),
    h("div", { class: "papers", "data-view": true }),
  );
  return [root, ["titles", "defaults", "most"]];
};
