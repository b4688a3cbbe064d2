// Version 1 of handing in, which was a summary in words. docs/homework.md gives the format.

import { idCode } from "../../teach/work/line.js";
import NUMBERED from "./numbered.json" with { type: "json" };

/** One guess, flaw or exercise. The first of its `notes` is its verdict.
 * @typedef {{ label: string, answer: string, notes: string[], turns: string[] }} Item */
/** @typedef {{ name: string, chapter: string, items: Item[] }} Summary */

const OPENING = "summary, version";
const ENDING = "End of summary";
const FIELD = /(?:^| )(Name|Chapter|Wrong turn|(?:Guess|Flaw|Exercise) \d+):(?= |$)/;
const NOTES =
  /^(?:(.*), )?((?:right|close|too high|too low|wrong turn|wrong|guessed|found|not found|skipped|not tried)(?:, (?:\d+ tr(?:y|ies)|\w+ opened))*)$/i;
// A curly quotation mark, and what mail programs make of one.
const QUOTE = /“|”|„|«|»|"|'|â€[œ\u009d]?|â\u0080[\u009c\u009d]|‚Ä[úù]|&\w+;|&#\d+;|=E2=80=9[CD]|\?|\ufffd/.source;
const QUOTES = new RegExp(`^(?:${QUOTE})+|(?:${QUOTE})+$`, "g");
const KINDS = ["Guess", "Flaw", "Exercise"];
/** @type {Record<string, string>} */
const VERDICTS = { found: "right", "not found": "wrong", "wrong turn": "wrong-turn", "not tried": "" };

/** Every summary in `text`, and a sentence on each that was left out.
 * Mail and forms wrap, join and quote lines, so line breaks mean nothing. @param {string} text */
export function readSummaries(text) {
  const flat = text
    .normalize()
    .replace(/(^|\s)>+/g, " ")
    .replace(/\s+/g, " ");
  const [before, ...blocks] = flat.split(new RegExp(`${OPENING}(?= \\d)`));
  const headless = [before, ...blocks].reduce(
    (count, block, i) => count + Math.max(0, block.split(ENDING).length - (i ? 2 : 1)),
    0,
  );
  const lost = headless === 1 ? "One summary has lost its" : `${headless} summaries have lost their`;
  const problems = headless ? [`${lost} first line, so cannot be counted.`] : [];
  /** @type {Summary[]} */
  const summaries = [];
  blocks.forEach((block, index) => {
    const { summary, fault } = readOne(block);
    const who = summary.name ? `${summary.name.slice(0, 60)}’s summary` : `Summary ${index + 1}`;
    if (fault) problems.push(`${who} ${fault}, so it is left out.`);
    else summaries.push(summary);
  });
  return { summaries, problems };
}

/** @param {string} block what follows one opening @returns {{ summary: Summary, fault: string }} */
function readOne(block) {
  const [version, ...fields] = block
    .split(ENDING)[0]
    .split(FIELD)
    .map((piece) => piece.trim());
  /** @type {Summary} */
  const summary = { name: "", chapter: "", items: [] };
  let garbled = "";
  for (let i = 0; i < fields.length; i += 2) {
    const [label, value] = [fields[i], fields[i + 1]];
    if (label === "Name") summary.name = value;
    else if (label === "Chapter") summary.chapter = value;
    else if (label === "Wrong turn") summary.items.at(-1)?.turns.push(value);
    else {
      const [, answer = "", notes = ""] = value.match(NOTES) ?? [];
      if (!notes) garbled ||= label;
      summary.items.push({
        label,
        answer: answer.replace(QUOTES, ""),
        notes: notes.toLowerCase().split(", "),
        turns: [],
      });
    }
  }
  const labels = new Set(summary.items.map(({ label }) => label));
  if (parseInt(version) > 1) return { summary, fault: "comes from a later edition of the book" };
  if (!block.includes(ENDING) || labels.size < summary.items.length) return { summary, fault: "is cut short" };
  if (garbled) return { summary, fault: `is garbled at ${garbled}` };
  return { summary, fault: parseInt(version) === 1 && summary.chapter && labels.size ? "" : "has lines missing" };
}

/** The letters of a title that no mail program changes. @param {string} title */
const bare = (title) => title.replace(/â€™|‚Äô/g, "").replace(/[^a-z]/gi, "");

/** A summary numbers its questions as its edition did. `numbered.json` has their ids, for each title.
 * @param {Summary} summary @returns {import("./marks.js").Handed} */
export function workOf({ name, chapter: title, items }) {
  const [slug = title, ...kinds] = Object.entries(NUMBERED).find(([each]) => bare(each) === bare(title))?.[1] ?? [];
  return {
    name,
    title,
    chapter: idCode(slug),
    items: items.map(({ label, answer, notes, turns }) => {
      const [kind, number] = label.split(" ");
      const id = kinds[KINDS.indexOf(kind)]?.split(" ")[Number(number) - 1] ?? label;
      const verdict = VERDICTS[notes[0]] ?? notes[0];
      const tries = parseInt(notes.find((note) => /^\d/.test(note)) ?? "0");
      const told = notes.includes("solution opened") || notes.includes("answer opened");
      const outOf = Number(kind !== "Guess");
      const marks = outOf * Number(verdict === "right" && !told && (kind !== "Flaw" || tries === 1));
      const result = { marks, outOf, verdict, tries, hinted: notes.includes("hint opened"), told, turns: [] };
      return { code: idCode(`${slug}-${id}`), parts: [result], label, answer, turns };
    }),
  };
}
