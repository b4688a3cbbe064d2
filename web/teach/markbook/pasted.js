// Find the work in whatever a teacher pastes: mail, chat, or a form's whole export.

import { checksum, labelOf, readBody, VERSION } from "../work/line.js";
import { readSummaries } from "./summary.js";

/** One piece of work as it is kept: the middle of a `line`, or a `summary`. `near` is what stood before a line with no name.
 * The teacher may have said whose it is (`student`), or to leave it `out`. `day` is when it was pasted.
 * @typedef {{ id: string, line?: string, summary?: import("./summary.js").Summary, near?: string, day?: number, student?: string, out?: boolean }} Entry */

export const MOST_LETTERS = 5_000_000;
// What wrapping, quoting and formatting put into a line. None of it is ever part of one.
const NOISE = /<\/?[a-z][^<>\n]{0,200}>|&(?:gt|nbsp|shy);|[ \t\r>|*_~`\\=\p{Cf}]/giu;
const LINE = /WT(\d)-([a-z]*)-((?:(?!WT\d-(?!END\d))[0-9a-z])*)(-END\d)?|[0-9a-z]{6}-END\d/gi;

/** @param {string} text @returns {{ entries: Entry[], problems: string[] }} */
export function readPasted(text) {
  if (text.length > MOST_LETTERS)
    return { entries: [], problems: ["That is over five million letters. Paste one class at a time."] };
  const { summaries, problems } = readSummaries(text);
  /** @type {Entry[]} */
  const entries = summaries.map((summary) => ({ id: checksum(JSON.stringify(summary), 32).toString(36), summary }));
  const rows = text.split(/\r\n|[\r\n]/);
  const squeezed = rows.map((row) =>
    row
      .normalize("NFKD")
      .replace(NOISE, "")
      .replace(/[\s\p{M}]/gu, "")
      .replace(/[\p{Pd}−]+/gu, "-")
      .replaceAll("×", "x"),
  );
  let [row, passed] = [0, 0];
  for (const found of squeezed.join("").matchAll(LINE)) {
    while (passed + squeezed[row].length <= Number(found.index)) passed += squeezed[row++].length;
    const [, version, label, middle = "", end] = found;
    const line = middle.toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1");
    const { name, work } = Number(version) === VERSION ? readBody(line) : { name: "", work: undefined };
    const near = rows[row].split(/WT\d/i)[0].replace(/[\s",;>]+/g, " ").trim().slice(-80);
    const who = name || (label?.length > 1 ? label.slice(0, 20) : "");
    const whose = `${who ? `${who}’s line` : "A line"}, on row ${row + 1}${near && !who ? ` after “${near}”` : ""},`;
    if (work) {
      entries.push({ id: line.slice(-6), line, ...(!name && near ? { near } : {}) });
      if (label.toLowerCase() !== (labelOf(name) || "x").toLowerCase())
        problems.push(`${whose} has been changed to start with “${label.slice(0, 20)}”. It counts as ${name || "nobody"}’s.`);
    } else {
      const damage = !version ? "has lost its start" : end ? "is damaged" : "is cut short or damaged";
      const fault = Number(version) > VERSION ? "comes from a later edition of the book" : damage;
      problems.push(`${whose} ${fault}, so it is left out. Ask for it again.`);
    }
  }
  if (!entries.length && !problems.length && text.trim())
    problems.push(`There is no line and no summary here. A line starts with WT${VERSION}- and ends with -END${VERSION}.`);
  return { entries, problems };
}
