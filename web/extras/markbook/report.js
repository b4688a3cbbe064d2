// The markbook's tables as plain data, which the page draws and the CSV holds.

import { idCode, turnCode } from "../../teach/work/line.js";
import { resultText, totalOf } from "../../teach/work/result.js";
import { nameKey, resultsOf, workIn } from "./marks.js";
import { DAY_MS } from "./store.js";

/** @import { Handed, Row } from "./marks.js" */
/** @import { Marked } from "./store.js" */
/** A question's words, from Python: `dicebook._runtime.tools.markbook`. A turn is known by the code of its `key`.
 * @typedef {import("../../parts/practice/question.js").Question} Question
 * @typedef {{ key: string, why: string, slide: string, question?: Question, answer?: string, working?: string }} Turn
 * @typedef {{ id: string, chapter: string, label?: string, text: string, question?: Question, parts: Turn[][] }} Worded */
/** @typedef {ReturnType<typeof columnsOf>[0]} Column */

/** What the codes in a line stand for. @param {{ titles: Record<string, string>, makers: Record<string, string> }} spec */
export function bookOf({ titles, makers }) {
  /** @param {object} byId */
  const coded = (byId) => new Map(Object.keys(byId).map((id) => [idCode(id), id]));
  const [slugs, ids] = [coded(titles), coded(makers)];
  return {
    /** What to ask Python, for the words of this work's questions. @param {Marked} marked */
    request({ pieces }) {
      const { chapter, items } = pieces[0].work;
      if (chapter !== undefined) return { chapter: slugs.get(chapter) ?? "" };
      /** The first student's numbers, and those of each who took a turn that nobody before them did. @param {number} at */
      function seedsFor(at) {
        const seen = new Set();
        const fresh = pieces.filter(({ work }, i) => {
          const known = seen.size;
          work.items[at].parts.forEach(({ turns }, part) => turns.forEach((turn) => seen.add(`${part} ${turn}`)));
          return !i || seen.size > known;
        });
        return fresh.map(({ work }) => work.seed);
      }
      return { makers: items.map(({ code }) => ids.get(code) ?? ""), seeds: items.map((_, at) => seedsFor(at)) };
    },
    /** @param {Marked} marked */
    title({ title, pieces: [{ work }] }) {
      if (title) return title;
      if (work.chapter !== undefined) return titles[slugs.get(work.chapter) ?? ""] ?? work.title ?? "A chapter";
      const about = [...new Set(work.items.flatMap(({ code }) => titles[makers[ids.get(code) ?? ""]] ?? []))];
      const more = about.length > 2 ? " and more" : "";
      return `Homework${work.set ? ` ${work.set}` : ""}${about.length ? ": " : ""}${about.slice(0, 2).join(", ")}${more}`;
    },
  };
}

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** A column for each part of each question. A chapter's are found by their codes, since editions differ.
 * @param {Marked} marked @param {(Worded | null)[]} worded */
export function columnsOf({ pieces }, worded) {
  const works = pieces.map(({ work }) => work);
  if (works[0].chapter === undefined) {
    return works[0].items.flatMap((_, at) => {
      const count = Math.max(...works.map(({ items }) => items[at].parts.length));
      return Array.from({ length: count }, (_, part) => ({
        label: `Q${at + 1}${count > 1 ? String.fromCharCode(97 + part) : ""}`,
        anchor: `markbook.question-${at + 1}`,
        words: worded[at] ?? undefined,
        part,
        item: (/** @type {Handed} */ work) => /** @type {Handed["items"][0] | undefined} */ (work.items[at]),
      }));
    });
  }
  const items = works.flatMap((work) => work.items);
  return [...new Set(items.map(({ code }) => code))].map((code, at) => {
    const words = worded.find((each) => idCode(each?.id ?? "") === code) ?? undefined;
    const old = items.find((item) => item.code === code && item.label)?.label;
    return {
      label: words?.label ?? (old && worded.length ? `${old} (earlier edition)` : (old ?? `Q${at + 1}`)),
      anchor: `markbook.question-${at + 1}`,
      words,
      part: 0,
      item: (/** @type {Handed} */ work) => work.items.find((item) => item.code === code),
    };
  });
}

/** @param {Row} row @param {Column} column */
export function cellOf(row, { item, part, label }) {
  const work = workIn(row);
  const found = work && item(work);
  const result = found?.parts[part];
  return result && { result, text: resultText(result, { label, answer: found.answer }), turns: found.turns ?? [] };
}

/** Who took each wrong turn, commonest first.
 * @param {Row[]} rows @param {Column[]} columns */
export function turnsOf(rows, columns) {
  /** @type {Map<string, { column: Column, turn: Turn, names: Set<string> }>} */
  const groups = new Map();
  for (const [at, column] of columns.entries()) {
    const known = new Map(column.words?.parts[column.part]?.map((turn) => [turnCode(turn.key), turn]));
    /** @param {number} code @param {string} why */
    const named = (code, why) => known.get(code) ?? { key: "", why, slide: "" };
    for (const row of rows) {
      const cell = cellOf(row, column);
      const coded = cell?.result.turns.map((code) => named(code, "A wrong turn that this edition does not have."));
      for (const turn of [...(coded ?? []), ...(cell?.turns ?? []).map((why) => named(turnCode(why), why))]) {
        const alike = `${at} ${turn.why}`;
        const group = groups.get(alike) ?? { column, turn, names: new Set() };
        groups.set(alike, group);
        group.names.add(row.name);
      }
    }
  }
  return [...groups.values()].sort((a, b) => b.names.size - a.names.size);
}

/** The students whose homework has one seed. @param {Row[]} rows */
export function sharingNumbers(rows) {
  /** @type {Map<number | undefined, string[]>} */
  const bySeed = new Map();
  for (const row of rows) bySeed.set(workIn(row)?.seed, [...(bySeed.get(workIn(row)?.seed) ?? []), row.name]);
  return [...bySeed].filter(([seed, names]) => seed !== undefined && names.length > 1).map(([, names]) => names);
}

/** A row's marks and what they are out of, or why it has none. @param {Row} [row] */
export function standing(row) {
  const work = workIn(row);
  return work ? totalOf(resultsOf(work)) : row?.pieces.length ? "to settle" : "missing";
}

/** Each student's standing in each piece of work, and in all that they handed in.
 * @param {Marked[]} works @param {string[]} registered */
export function yearOf(works, registered) {
  const key = registered.length ? (/** @type {string} */ name) => name : nameKey;
  const byName = works.map(({ rows }) => new Map(rows.map((row) => [key(row.name), row])));
  const everyone = new Map(works.flatMap(({ rows }) => rows.map(({ name }) => [key(name), name])));
  const names = registered.length ? registered : [...everyone.values()].sort((a, b) => a.localeCompare(b));
  return names.map((name) => {
    const rows = byName.map((each) => each.get(key(name)));
    const total = totalOf(rows.flatMap((row) => workIn(row) ?? []).flatMap(resultsOf));
    return { name, total, cells: rows.map(standing) };
  });
}

/** @param {ReturnType<typeof standing>} stands @returns {(string | number)[]} */
const twoCells = (stands) => (typeof stands === "string" ? [stands, ""] : stands);

/** @param {Marked[]} works @param {string[]} registered @param {(work: Marked) => string} title */
export const yearTable = (works, registered, title) => [
  ["Name", "Marks", "Out of", ...works.flatMap((work) => [`${title(work)} (${dateOf(work.day)})`, "Out of"])],
  ...yearOf(works, registered).map(({ name, total, cells }) => [name, ...total, ...cells.flatMap(twoCells)]),
];

/** Lines whose names are not settled come last, so that the file drops nobody. @param {Marked} marked @param {Column[]} columns */
export function workTable({ rows, unmatched }, columns) {
  const strangers = unmatched.map((piece) => ({ name: `${piece.work.name} (not on the register)`, pieces: [piece] }));
  const turns = turnsOf([...rows, ...strangers], columns);
  return [
    ["Name", "Marks", "Out of", ...columns.flatMap(({ label }) => [label, `${label} notes`]), "Wrong turns"],
    ...[...rows, ...strangers].map((row) => [
      row.name,
      ...twoCells(standing(row)),
      ...columns.map((column) => cellOf(row, column)).flatMap((cell) => [cell?.result.marks ?? "", cell?.text ?? ""]),
      turns.flatMap(({ column, turn, names }) => (names.has(row.name) ? `${column.label}: ${turn.why}` : [])).join(" "),
    ]),
  ];
}

/** Text that a spreadsheet would run, even one that splits cells at semicolons, gets an apostrophe.
 * @param {(string | number)[][]} table */
export function csv(table) {
  /** @param {string | number} cell */
  const written = (cell) =>
    typeof cell === "number"
      ? cell
      : `"${cell.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'").replaceAll('"', '""')}"`;
  return `\ufeff${table.map((row) => `${row.map(written).join(",")}\r\n`).join("")}`;
}
