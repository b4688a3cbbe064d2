// A class's rows for one experiment, and how a table's results join them.

import { recall } from "../../page/storage.js";
import { equal, newId } from "../../teach/class/changes.js";
import { folded, recordId } from "../../teach/class/classes.js";

/** @typedef {(number | string | null)[]} Numbers games and wins, or scores. What is not a number is kept as typed. */
/** @typedef {{ id: string, group: string, results: Record<string, Numbers> }} Row a group's results, by bet */
/** @typedef {[className: string, group: string, bet: string, ...numbers: number[]]} Result as Python reads it */
/** @typedef {{ key: string, group: string, bet: string, was: Numbers, now: Numbers }} Difference */
/** @typedef {"replace" | "add" | "keep"} Choice */

/** @param {string} pool @param {{ id: string }} [owner] */
export const rowsId = (pool, owner) => recordId(`rows:${pool}`, owner);

/** @param {string} pool @param {{ id: string }} [owner] @returns {Row[]} */
export function rowsOf(pool, owner) {
  const { rows } = recall(rowsId(pool, owner));
  return (Array.isArray(rows) ? rows : []).filter(
    (row) => typeof row?.group === "string" && row.results && Object.values(row.results).every(Array.isArray),
  );
}

/** @param {Row} row @param {number} place */
export const nameOf = (row, place) => (row?.group.trim() ? row.group : `Pair ${place + 1}`);
/** @param {Row | undefined} row @param {string} bet */
export const numbersOf = (row, bet) => (row && Object.hasOwn(row.results, bet) ? row.results[bet] : []);
/** @param {Numbers} numbers */
const filled = (numbers) => numbers.some((each) => each !== null);
/** @param {Row} row */
export const isPlayed = (row) => Object.values(row.results).some(filled);

/** @param {Row[]} rows @returns {Result[]} */
export const resultsOf = (rows) =>
  rows.flatMap((row, i) =>
    Object.entries(row.results)
      .filter(([, numbers]) => filled(numbers))
      .map(([bet, numbers]) => /** @type {Result} */ (["", nameOf(row, i), bet, ...numbers])),
  );

/** What each group `was` known to have for each bet, and what it has `now`.
 * @param {Result[]} older @param {Result[]} newer @returns {Difference[]} */
export function compare(older, newer) {
  /** @type {Map<string, Difference>} */
  const found = new Map();
  for (const side of /** @type {const} */ (["now", "was"])) {
    for (const [, group, bet, ...numbers] of side === "now" ? newer : older) {
      const key = JSON.stringify([folded(group), folded(bet)]);
      const each = found.get(key) ?? { key, group, bet, was: [], now: [] };
      found.set(key, each);
      each[side].push(...numbers);
    }
  }
  return [...found.values()];
}

/** @param {Difference} difference */
export const kindOf = ({ was, now }) =>
  !was.length ? "new" : !now.length ? "absent" : equal(was, now) ? "same" : "changed";

/** The rows, with each difference settled as chosen. A second round of games has a row of its own.
 * @param {Row[]} held @param {[Difference, Choice][]} chosen @param {boolean} scored */
export function merged(held, chosen, scored) {
  const rows = structuredClone(held.slice(0, held.findLastIndex((row) => row.group || isPlayed(row)) + 1));
  const ids = new Set(rows.map(({ id }) => id));
  /** @type {Map<string, Row[]>} */
  const groups = new Map();
  const rowsFor = (/** @type {string} */ name) =>
    groups.get(folded(name)) ?? groups.set(folded(name), []).get(folded(name)) ?? [];
  rows.forEach((row, i) => rowsFor(nameOf(row, i)).push(row));
  const emptied = new Set();
  for (const [{ group, bet, now }, choice] of chosen) {
    if (choice === "keep") continue;
    const own = rowsFor(group);
    for (const row of choice === "replace" ? own : []) {
      row.results = Object.fromEntries(Object.entries(row.results).filter(([name]) => folded(name) !== folded(bet)));
      emptied.add(row);
    }
    const free = own.filter((row) => scored || !filled(numbersOf(row, bet)));
    for (let at = 0, size = scored ? now.length : 2; at < now.length; at += size) {
      let row = free.shift();
      if (!row) {
        // An id from the name, so that undoing a clearance cannot bring back a second copy of a group.
        const id = `${own.length}:${folded(group)}`;
        row = { id: ids.has(id) ? newId() : id, group, results: {} };
        ids.add(row.id);
        own.push(row);
        rows.push(row);
      }
      row.results = { ...row.results, [bet]: [...(scored ? numbersOf(row, bet) : []), ...now.slice(at, at + size)] };
    }
  }
  // A row with no name is known by its place, so no row may close up under it.
  const unnamed = rows.findLastIndex((row) => !row.group);
  return rows.filter((row, i) => i < unnamed || isPlayed(row) || !emptied.has(row));
}
