// A chapter's work as text to hand in, and a class's worth of it read back. docs/reading.md gives the format.

import { TITLE } from "../../page/title.js";

/** One guess, flaw or exercise. The first of its `notes` is its verdict.
 * @typedef {{ label: string, answer: string, notes: string[], turns: string[] }} Item */
/** @typedef {{ name: string, chapter: string, items: Item[] }} Summary */

const VERSION = 1;
// As it will be once a mail program has had it.
const OPENING = `${TITLE.normalize().replace(/\s+/g, " ")} summary, version`;
const ENDING = "End of summary";
const FIELD = /(?:^| )(Name|Chapter|Wrong turn|(?:Guess|Flaw|Exercise) \d+):(?= |$)/;
const MOST_LETTERS = 1_000_000;

/** How an item looks: done well, a wrong turn, not done, or none of those. @param {Item} item */
export function toneOf({ notes: [verdict] }) {
  if (["right", "found"].includes(verdict)) return "exact";
  if (verdict === "wrong turn") return "wrong";
  return ["not tried", "skipped"].includes(verdict) ? "faint" : "you";
}

/** @param {Item} item */
export function itemText({ answer, notes }) {
  return [...(answer ? [`“${answer}”`] : []), ...notes].join(", ");
}

/** Text that cannot be taken for a field or an edge of a summary. @param {string} text */
function inert(text) {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/:(?= |$)/g, ";")
    .replace(/ summary(?=, version)/g, "-summary")
    .replace(/End of summary/g, "End of-summary");
}

/** @param {Summary} summary */
export function writeSummary({ name, chapter, items }) {
  const lines = items.flatMap((item) => [
    `${item.label}: ${inert(itemText(item))}`,
    ...item.turns.map((turn) => `  Wrong turn: ${inert(turn)}`),
  ]);
  return [`${OPENING} ${VERSION}`, `Name: ${inert(name)}`, `Chapter: ${inert(chapter)}`, ...lines, ENDING, ""].join(
    "\n",
  );
}

/** Every summary in `text`, and a sentence on each thing that was left out or looks odd.
 * Mail and forms wrap, join and quote lines, so line breaks mean nothing. @param {string} text */
export function readSummaries(text) {
  /** @type {Summary[]} */
  const summaries = [];
  if (text.length > MOST_LETTERS)
    return { summaries, problems: ["That is over a million letters. Paste one class at a time."] };
  const flat = text
    .normalize()
    .replace(/^[> \t]+/gm, "")
    .replace(/\s+/g, " ");
  const [before, ...blocks] = flat.split(OPENING);
  const problems = [];
  const headless = [before, ...blocks].reduce(
    (count, block, i) => count + Math.max(0, block.split(ENDING).length - (i ? 2 : 1)),
    0,
  );
  if (headless)
    problems.push(
      `${headless === 1 ? "One summary has lost its" : `${headless} summaries have lost their`} first line, so cannot be counted.`,
    );
  else if (!blocks.length && flat.trim())
    problems.push(`There is no summary here. Each one begins “${OPENING} ${VERSION}”.`);

  const seen = new Map();
  blocks.forEach((block, index) => {
    const { summary, fault } = readOne(block);
    const who = summary.name ? `${summary.name}’s summary` : `Summary ${index + 1}`;
    if (fault) return problems.push(`${who} ${fault}, so it is left out.`);
    const [key, whole] = [JSON.stringify([summary.name.toLowerCase(), summary.chapter]), JSON.stringify(summary.items)];
    const earlier = (summary.name && seen.get(key)) || [];
    if (earlier.includes(whole)) return problems.push(`${who} of ${summary.chapter} is here twice, and counts once.`);
    if (earlier.length)
      problems.push(
        `${summary.name} has different summaries of ${summary.chapter}, and each counts. If they are one person’s, delete the older.`,
      );
    seen.set(key, [...earlier, whole]);
    summaries.push(summary);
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
  for (let i = 0; i < fields.length; i += 2) {
    const [label, value] = [fields[i], fields[i + 1]];
    if (label === "Name") summary.name = value;
    else if (label === "Chapter") summary.chapter = value;
    else if (label === "Wrong turn") summary.items.at(-1)?.turns.push(value);
    else {
      const [, answer = "", notes] = /** @type {string[]} */ (value.match(/^(?:[“"]+(.*?)[”"]+, (?=[^”"]*$))?(.*)$/));
      summary.items.push({ label, answer, notes: notes.split(", "), turns: [] });
    }
  }
  const labels = new Set(summary.items.map(({ label }) => label));
  if (parseInt(version) > VERSION) return { summary, fault: "comes from a later edition of the book" };
  if (!block.includes(ENDING) || labels.size < summary.items.length) return { summary, fault: "is cut short" };
  return { summary, fault: parseInt(version) === VERSION && summary.chapter && labels.size ? "" : "has lines missing" };
}
