// The markup of a show of hands.

import { h } from "../../dom.js";
import { stats } from "../../views/readings.js";
import { act, heading, section } from "../frame/markup.js";
import { whoseChips } from "../pool/markup.js";

/** @import { Markup } from "../../types" */

/** @type {Record<string, string>} */
const KINDS = { first: "Hands up", second: "Talk it over, and vote again", result: "How we voted" };

/** @type {Markup} */
export const vote = (spec) => {
  const { id, stage, question, options, answers, why } = spec;
  const rows = options.map((/** @type {{ words: string, tags: string[][] }} */ { words, tags }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        words,
        tags.map(([name, tone]) => h("b", { class: `tag tone-${tone}` }, ` ${name}`)),
      ),
    ),
  );
  const tools = [...(stage === "result" ? [] : [act("reset", "Clear")]), act("present", "Present")];
  const part = section(
    spec,
    "",
    heading(spec, KINDS[stage], question, ...tools),
    answers.length > 0 && stats(answers),
    h("div", { class: "scrolls", tabindex: 0 }, h("table", { class: "hands" }, h("thead"), h("tbody", {}, rows))),
    Boolean(why) && h("p", {}, why),
    h("p", { class: "moved", "aria-live": "polite" }),
    h("p", { class: "vote-news", role: "status" }, h("span", { class: "told" }), h("span", { class: "undo" })),
    h("div", { class: "buttons showing" }, h("div", { class: "class-picker" }), stage === "result" && whoseChips(id)),
  );
  part.setAttribute("data-vote", stage);
  part.classList.toggle(
    "wordy",
    options.some((/** @type {{ words: string }} */ { words }) => words.length > 30),
  );
  return [part, ["record", "stage", "options"]];
};
