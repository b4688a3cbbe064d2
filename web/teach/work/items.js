// What a reader has done with each guess, flaw and exercise of a chapter, in a few words.

import { marking } from "../../parts/exercise/exercise.js";
import { guessText, picks, remarkOn } from "../../parts/questions/questions.js";
import { recall } from "../../page/storage.js";

/** @import { Spec } from "../../types" */
/** @import { Saved } from "../../page/storage.js" */
/** @import { Item } from "./summary.js" */
/** @typedef {Omit<Item, "label">} Outcome */

/** @param {number} count */
const tries = (count) => (count ? [`${count} ${count === 1 ? "try" : "tries"}`] : []);

/** @type {Record<string, (saved: Saved, spec: Spec, specs: Spec[]) => Outcome>} */
const OUTCOMES = {
  Guess({ value, skipped }, { id, control }, specs) {
    const answer = guessText(control, value);
    if (!answer) return { answer, notes: [skipped ? "skipped" : "not tried"], turns: [] };
    const reveal = specs.find((spec) => spec.kind === "Reveal" && spec.guess === id);
    const remark = reveal && remarkOn(reveal, value);
    return { answer, notes: [remark?.verdict ?? "guessed"], turns: remark?.turn ? [remark.turn] : [] };
  },

  Flaw(saved, spec) {
    const tried = picks(saved, spec);
    const found = tried.indexOf(spec.bad) + 1;
    const verdict = found
      ? "found"
      : tried.length || saved.told
        ? "not found"
        : saved.skipped
          ? "skipped"
          : "not tried";
    return {
      answer: "",
      notes: [verdict, ...tries(found || tried.length), ...(saved.told ? ["answer opened"] : [])],
      turns: [],
    };
  },

  Exercise(saved) {
    const { text, verdict, tries: count, turns } = marking(saved);
    const opened = [...(saved.hinted ? ["hint opened"] : []), ...(saved.told ? ["solution opened"] : [])];
    return { answer: text, notes: [verdict.replace("-", " ") || "not tried", ...tries(count), ...opened], turns };
  },
};

/** The parts that a summary reports on. @param {Spec[]} specs */
export function questions(specs) {
  return specs.filter(({ kind }) => kind in OUTCOMES);
}

/** @param {Spec[]} specs all of the page's @returns {(Item & { id: string })[]} */
export function itemsOf(specs) {
  return questions(specs).map((spec) => {
    const number = specs.filter(({ kind }) => kind === spec.kind).indexOf(spec) + 1;
    return { id: spec.id, label: `${spec.kind} ${number}`, ...OUTCOMES[spec.kind](recall(spec.id), spec, specs) };
  });
}
