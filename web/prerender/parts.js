// The markup of each kind of part, complete before any script runs.

import { button, h } from "../dom.js";
import { dressControls } from "../parts/controls.js";
import { drawView } from "../views/index.js";
import { stats } from "../views/readings.js";
import { controlsMarkup } from "./controls.js";

/** @import { Spec, View } from "../types" */

// The inside of a part on a wide screen. On any other, the page redraws its charts.
const WIDTH = 672;

/** @param {string} name @param {string} label @param {string} [look] */
const act = (name, label, look) => button(label, { "data-do": name, class: look });
const speaks = () => h("div", { class: "unseen", "aria-live": "polite", "data-speaks": true });
const notice = () => h("p", { class: "notice", role: "status" });
const alert = () => h("p", { class: "complaint", role: "alert" });
const waiting = () => h("div", { class: "waiting" }, h("progress", { "aria-label": "Progress" }), h("span", { "data-waiting": true }));
/** @param {View} view */
const canvas = (view) => h("div", { class: "blocks", "data-view": true }, drawView(view, WIDTH));
/** @param {string} summary @param {...(Element | string)} body */
const fold = (summary, ...body) => h("details", {}, h("summary", {}, summary), h("p", {}, body));

/** @param {Spec} spec @param {string} kind @param {string} title @param {...Element} tools */
function heading({ id }, kind, title, ...tools) {
  return h("div", { class: "part-head" },
    h("p", { class: "part-title", id: `${id}.title` }, h("span", { class: "kind" }, kind), " ", title),
    tools.length > 0 && h("div", { class: "tools" }, tools));
}

/** @param {Spec} spec @param {string} activity @param {...(Element | false)} children */
function section({ id }, activity, ...children) {
  return h("div", { class: "part", id, role: "group", "aria-labelledby": `${id}.title`, "data-activity": activity || null }, children);
}

/** Each returns the markup, and the fields of the spec that the page's script needs.
 * @type {Record<string, (spec: Spec) => [HTMLElement, string[]]>} */
const MARKUP = {
  Picture: ({ id, view }) => [h("figure", { class: "part picture", id }, canvas(view)), ["view"]],

  Explorable(spec) {
    const { id, title, controls, defaults, view, find } = spec;
    const figure = h("figure", { class: "part", id, "data-explorable": id, "aria-busy": "false", "aria-labelledby": `${id}.title` },
      heading(spec, "Explore", title, act("reset", "Reset"), act("present", "Present")),
      notice(), controlsMarkup(id, controls), waiting(), alert(), canvas(view), speaks(),
      h("p", { class: "find" }, h("b", {}, "Find out."), " ", find));
    dressControls(figure, controls, defaults);
    return [figure, ["controls", "defaults", "view", "frames"]];
  },

  Game: (spec) => [
    section(spec, "game", heading(spec, "Play", spec.title, act("present", "Present")), waiting(), alert(), canvas(spec.view), speaks(),
      h("div", { class: "tally" }, h("b", {}, "Your tally"), h("ul", {}, h("li", {}, "No games yet")), act("reset", "Clear")),
      h("p", { class: "paper aside" }, "You can play this with real dice, and keep a tally on paper.")),
    ["view"],
  ],

  Simulation(spec) {
    const batches = /** @type {number[]} */ (spec.batches).map((games) => {
      const count = games.toLocaleString("en-GB");
      return button(count, { class: "primary", "data-games": games, "aria-label": `Play ${count} more` });
    });
    return [
      section(spec, "simulation", heading(spec, "Simulate", spec.title, act("reset", "Start afresh"), act("present", "Present")),
        notice(), h("div", { class: "buttons" }, h("b", {}, "Play more games:"), batches), waiting(), alert(), canvas(spec.view), speaks(),
        h("div", { class: "paper blocks" }, drawView(spec.paper, WIDTH))),
      ["defaults", "view", "mostGames"],
    ];
  },

  Guess: (spec) => [
    section(spec, "guess", heading(spec, "Guess", spec.question), controlsMarkup(spec.id, [spec.control], { blank: true }),
      h("div", { class: "buttons" }, act("commit", "Lock in my guess", "primary"), h("span", { role: "status" })),
      h("p", { class: "paper aside" }, "Write your guess down before you read on.")),
    ["control"],
  ],

  Reveal: (spec) => [
    section(spec, "", heading(spec, "Back to your guess", spec.question),
      stats([{ label: "Your guess", value: "–", note: "", tone: "you" }, ...spec.answers])),
    ["control", "guess"],
  ],

  Flaw(spec) {
    /** @type {{ claim: string, reply: string, flawed: boolean }[]} */
    const steps = spec.steps;
    const bad = steps.findIndex((step) => step.flawed);
    const items = steps.map(({ claim, reply, flawed }) =>
      h("li", { class: flawed && "flawed" }, button(claim, { "aria-expanded": "false" }),
        h("p", { class: "reply" }, h("b", {}, flawed ? "That is the flaw." : "This step holds."), " ", reply)));
    return [
      section(spec, "flaw", heading(spec, "Find the flaw", spec.title), h("p", { class: "aside" }, "One of these steps is bad. Which?"),
        h("ol", { class: "steps" }, items), speaks(), fold("Just tell me", `Step ${bad + 1}. ${steps[bad].reply}`)),
      [],
    ];
  },

  Exercise(spec) {
    const { id, level, question, precision, hint, answer, solution } = spec;
    const field = { type: "text", name: "answer", autocomplete: "off", autocapitalize: "off", spellcheck: "false", "aria-describedby": `${id}.precision` };
    return [
      section(spec, "exercise", heading(spec, level, question),
        h("form", { class: "buttons" }, h("label", {}, "Your answer ", h("input", field)), h("button", { class: "primary" }, "Check")),
        h("p", { class: "aside", id: `${id}.precision` }, precision), waiting(), alert(), h("p", { class: "marking", role: "status" }),
        h("div", { class: "folds" }, fold("Hint", hint), fold("Solution", h("b", {}, `${answer}.`), " ", solution))),
      [],
    ];
  },

  Code(spec) {
    const { title, task, source, output } = spec;
    const editor = { "aria-label": "Python code", rows: source.split("\n").length + 1, wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
    const stop = button("Stop", { "data-do": "stop", "aria-disabled": "true" });
    return [
      section(spec, "code", heading(spec, "Your turn to code", title, act("reset", "Reset")), h("p", {}, task),
        h("textarea", editor, source), h("pre", { class: "paper" }, source),
        h("div", { class: "buttons" }, act("run", "Run", "primary"), stop, h("span", { class: "aside" }, "Ctrl+Enter runs it too.")),
        waiting(), h("pre", { class: "output", role: "status", tabindex: 0 }, output), alert()),
      ["source", "output"],
    ];
  },

  Pool(spec) {
    const { id, title, header, bets, view } = spec;
    const lines = header.endsWith("score") ? "One line per game." : `One line per group${bets.length ? " and bet" : ""}. Do not count discarded trials as games.`;
    const naming = bets.length ? ` Under bet, write ${bets.map((/** @type {string} */ bet) => `“${bet}”`).join(" or ")}.` : "";
    const part = section(spec, "", heading(spec, "Pool the results", title, act("reset", "Clear"), act("present", "Present")),
      h("div", { class: "entry" },
        h("label", { for: `${id}.table` }, "Type or paste the results"),
        h("textarea", { id: `${id}.table`, rows: 7, wrap: "off", spellcheck: "false", autocomplete: "off", "aria-describedby": `${id}.help` }, `${header}\n`),
        h("p", { class: "aside", id: `${id}.help` }, `${lines}${naming} Nothing leaves this computer.`),
        h("div", { class: "buttons" }, h("label", { class: "file" }, "Open a file ", h("input", { type: "file" })), act("export", "Export CSV"))),
      h("div", { class: "buttons" }, h("label", { class: "chip" }, h("input", { type: "checkbox", name: "reveal" }), h("span", {}, "Reveal the answers"))),
      notice(), waiting(), alert(), canvas(view), speaks());
    part.setAttribute("data-pool", id);
    return [part, ["view"]];
  },
};

/** @param {Spec} spec */
export function partMarkup(spec) {
  const { kind, id, module } = spec;
  const [root, needed] = MARKUP[kind](spec);
  const carried = { kind, id, module, width: WIDTH, ...Object.fromEntries(needed.map((name) => [name, spec[name]])) };
  root.append(h("script", { type: "application/json", "data-spec": true }, JSON.stringify(carried).replaceAll("<", "\\u003c")));
  return root;
}
