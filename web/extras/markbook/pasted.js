// Find the work in whatever a teacher pastes: mail, chat, or a form's whole export.

import { checksum, labelOf, readBody, VERSION } from "../../teach/work/line.js";
import { readSummaries } from "./summary.js";

/** One piece of work as it is kept: the middle of a `line`, or a `summary`. `near` is what stood before a line with no name.
 * Two students may send the same work with no name, so each `copy` after the first is numbered.
 * The teacher may have said whose it is (`student`), or to leave it `out`. `day` is when it was pasted.
 * @typedef {{ id: string, line?: string, summary?: import("./summary.js").Summary, near?: string, copy?: number, day?: number, student?: string, out?: boolean }} Entry */

export const MOST_LETTERS = 5_000_000;
// What wrapping, quoting and formatting put into a line. None of it is ever part of one.
const NOISE = /<\/?[a-z][^<>\n]{0,200}>|&(?:gt|nbsp|shy);|[ \t\r>|*_~`\\=\p{Cc}\p{Cf}]/giu;
const LINE = /WT(\d)-([a-z]{0,60})-((?:(?!WT\d-(?!END\d))[0-9a-z]){0,5000})(-END\d)?|[0-9a-z]{6}-END\d/gi;

/** @param {string} text @returns {{ entries: Entry[], problems: string[] }} */
export function readPasted(text) {
  if (text.length > MOST_LETTERS)
    return { entries: [], problems: ["That is over five million letters. Paste one class at a time."] };
  if (text.startsWith("PK\u0003\u0004"))
    return { entries: [], problems: ["That is a workbook or a zip. Open it, and paste its cells or save it as CSV."] };
  const { summaries, problems } = readSummaries(text);
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Map<string, number>} */
  const nameless = new Map();
  /** @param {Omit<Entry, "id">} found @param {string} name */
  function add(found, name) {
    const copy = nameless.get(JSON.stringify(found));
    if (!name) nameless.set(JSON.stringify(found), (copy ?? 0) + 1);
    entries.push({ id: checksum(JSON.stringify([found, copy]), 32).toString(36), ...found, copy });
  }
  for (const summary of summaries) add({ summary }, summary.name);
  const rows = text.split(/\r\n|[\r\n]/);
  const squeezed = rows.map((row) =>
    row
      .normalize("NFKD")
      .replace(NOISE, "")
      .replace(/[\s\p{M}]/gu, "")
      .replace(/[\p{Pd}−]+/gu, "-")
      .replaceAll("×", "x"),
  );
  let [row, passed, cutAt] = [0, 0, -Infinity];
  for (const found of squeezed.join("").matchAll(LINE)) {
    while (passed + squeezed[row].length <= Number(found.index)) passed += squeezed[row++].length;
    const [, version, label, middle = "", end] = found;
    // The end of a line whose start has just been reported.
    const rest = !version && row - cutAt < 8;
    cutAt = version && !end ? row : -Infinity;
    if (rest) continue;
    const line = middle.toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1");
    const { name, work } = Number(version) === VERSION ? readBody(line) : { name: "", work: undefined };
    const near = rows[row]
      .split(/WT\d/i)[0]
      .replace(/[\s",;>]+/g, " ")
      .trim()
      .slice(-80);
    const who = name || (label?.length > 1 ? label.slice(0, 20) : "");
    const whose = `${who ? `${who}’s line` : "A line"}, on row ${row + 1}${near && !who ? ` after “${near}”` : ""},`;
    if (work) {
      add({ line, near: (!name && near) || undefined }, name);
      if (label.toLowerCase() !== (labelOf(name) || "x").toLowerCase())
        problems.push(
          `${whose} has been changed to start with “${label.slice(0, 20)}”. It counts as ${name || "nobody"}’s.`,
        );
    } else {
      const damage = !version ? "has lost its start" : end ? "is damaged" : "is cut short or damaged";
      const fault = Number(version) > VERSION ? "comes from a later edition of the book" : damage;
      problems.push(`${whose} ${fault}, so it is left out. Ask for it again.`);
    }
  }
  if (!entries.length && !problems.length && text.trim())
    problems.push(
      `There is no line and no summary here. A line starts with WT${VERSION}- and ends with -END${VERSION}.`,
    );
  return { entries, problems };
}
