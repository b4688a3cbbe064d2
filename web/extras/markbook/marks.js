// From the lines that a class handed in to who has which marks, and what must be asked first.

import { checksum, readBody } from "../../teach/work/line.js";
import { workOf } from "./summary.js";

/** @import { Entry } from "./pasted.js" */
/** @import { Item, Work } from "../../teach/work/line.js" */
/** A summary also has words of its own.
 * @typedef {Omit<Work, "items"> & { title?: string, items: (Item & { label?: string, answer?: string, turns?: string[] })[] }} Handed */
/** `aliases` has the name on the register, by the `nameKey` of one that a student typed.
 * @typedef {{ names: string[], aliases: Record<string, string> }} Register */
/** @typedef {{ entry: Entry, work: Handed }} Piece */
/** More than one of `pieces` is a question for the teacher. @typedef {{ name: string, pieces: Piece[] }} Row */

/** @type {Map<string, Handed | undefined>} */
const decoded = new Map();

/** Nothing, if the stored entry is damaged. @param {Entry} entry @returns {Handed | undefined} */
export function handed({ line, summary }) {
  if (typeof line !== "string") return Array.isArray(summary?.items) ? workOf(summary) : undefined;
  if (!decoded.has(line)) decoded.set(line, readBody(line).work);
  return decoded.get(line);
}

/** What all the lines for one chapter, or for one homework, have in common. @param {Handed} work */
export function workKey({ chapter, set, items }) {
  return checksum(String(chapter ?? [set, ...items.map(({ code }) => code)]), 32).toString(36);
}

/** @param {string} name */
const wordsIn = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name];

/** A name without its capitals, accents and spaces. @param {string} name */
export const nameKey = (name) => wordsIn(name).join("");
/** @param {string} name */
const anyOrder = (name) => wordsIn(name).sort().join("");

/** Finds who on the register a name surely is, or "". @param {Register} register */
export function finder({ names, aliases }) {
  const [exact, turned] = [nameKey, anyOrder].map((key) => {
    /** @type {Map<string, string>} */
    const found = new Map();
    for (const name of names) found.set(key(name), found.has(key(name)) ? "" : name);
    return found;
  });
  return (/** @type {string} */ name) => {
    if (names.includes(name)) return name;
    const alias = aliases[nameKey(name)];
    return exact.get(nameKey(name)) || turned.get(anyOrder(name)) || (names.includes(alias) ? alias : "");
  };
}

/** The names that share the start of a word with this one, likeliest first. @param {string} name @param {string[]} names */
export function resembling(name, names) {
  /** @param {string} other */
  const shared = (other) =>
    wordsIn(name).filter((word) => wordsIn(other).some((each) => each.startsWith(word.slice(0, 3)))).length;
  const most = Math.max(1, ...names.map(shared));
  return name ? names.filter((other) => shared(other) === most) : [];
}

/** One piece of work's rows, in the register's order. With no register, everyone is who they say.
 * @param {Entry[]} entries @param {Register} register */
export function sheetOf(entries, register, find = finder(register)) {
  /** @type {Map<string, Row>} */
  const rows = new Map(register.names.map((name) => [name, { name, pieces: [] }]));
  /** @type {Piece[][]} */
  const [pieces, unmatched, out] = [[], [], []];
  for (const entry of entries) {
    const work = handed(entry);
    if (!work) continue;
    const piece = { entry, work };
    const said = entry.student ?? work.name;
    const key = register.names.length ? find(said) : nameKey(said);
    pieces.push(piece);
    if (entry.out) out.push(piece);
    else if (!key) unmatched.push(piece);
    else rows.set(key, { name: rows.get(key)?.name ?? said, pieces: [...(rows.get(key)?.pieces ?? []), piece] });
  }
  const listed = [...rows.values()];
  if (!register.names.length) listed.sort((a, b) => a.name.localeCompare(b.name));
  return { rows: listed, pieces, unmatched, out, repeated: listed.filter((row) => row.pieces.length > 1) };
}

/** @typedef {ReturnType<typeof sheetOf>} Sheet */

/** The work that counts for a row. @param {Row} [row] */
export const workIn = (row) => (row?.pieces.length === 1 ? row.pieces[0].work : undefined);

/** @param {Handed} work */
export const resultsOf = (work) => work.items.flatMap(({ parts }) => parts);
