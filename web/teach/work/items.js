// What a reader has done with each guess, flaw, diagram and exercise of a chapter.

import { marking } from "../../parts/exercise/exercise.js";
import { strings } from "../../parts/fill-in/sheet.js";
import { guessText, picks, remarkOn } from "../../parts/questions/questions.js";
import { recall } from "../../page/storage.js";
import { turnCode } from "./line.js";

/** @import { Spec } from "../../types" */
/** @import { Saved } from "../../page/storage.js" */
/** @import { Result } from "./line.js" */
/** `mark` is whether a right answer earns one. A guess has none to earn.
 * @typedef {{ verdict: string, answer?: string, tries?: number, turns: string[], mark?: boolean }} Outcome */

/** @type {Record<string, (saved: Saved, spec: Spec, specs: Spec[]) => Outcome>} */
const OUTCOMES = {
  Guess({ value, skipped }, { id, control }, specs) {
    const answer = guessText(control, value);
    if (!answer) return { verdict: skipped ? "skipped" : "", turns: [] };
    const reveal = specs.find((spec) => spec.kind === "Reveal" && spec.guess === id);
    const { verdict = "guessed", turn = "" } = (reveal && remarkOn(reveal, value)) ?? {};
    return { answer, verdict: turn ? "wrong-turn" : verdict, turns: turn ? [turn] : [] };
  },

  Flaw(saved, spec) {
    const tried = picks(saved, spec);
    const found = tried.indexOf(spec.bad) + 1;
    const verdict = found ? "right" : tried.length ? "wrong" : saved.skipped ? "skipped" : "";
    const blamed = found === 1 ? [] : tried.slice(0, 1);
    return { verdict, tries: found || tried.length, turns: blamed.map(String), mark: found === 1 };
  },

  FillIn({ verdict, tries, turns }) {
    const checks = verdict ? Math.max(1, Math.trunc(Number(tries)) || 1) : 0;
    const said = verdict === "right" ? "right" : verdict ? "wrong" : "";
    return { verdict: said, tries: checks, turns: strings(turns), mark: true };
  },

  Exercise(saved) {
    const { text, verdict, tries, turns } = marking(saved);
    return { answer: text, verdict, tries, turns, mark: true };
  },
};

/** The parts that are handed in. @param {Spec[]} specs */
export function questions(specs) {
  return specs.filter(({ kind }) => kind in OUTCOMES);
}

/** @param {Spec[]} specs all of the page's @returns {{ id: string, label: string, answer?: string, result: Result }[]} */
export function itemsOf(specs) {
  return questions(specs).map((spec) => {
    const { id, kind } = spec;
    const saved = recall(id);
    const { answer, verdict, tries = 0, turns, mark } = OUTCOMES[kind](saved, spec, specs);
    const [hinted, told] = [Boolean(saved.hinted), Boolean(saved.told || saved.toldBefore)];
    const score = { marks: Number(Boolean(mark) && verdict === "right" && !told), outOf: Number(mark !== undefined) };
    const number = specs.filter((each) => each.kind === kind).indexOf(spec) + 1;
    const label = `${kind === "FillIn" ? "Diagram" : kind} ${number}`;
    return { id, label, answer, result: { ...score, verdict, tries, hinted, told, turns: turns.map(turnCode) } };
  });
}
