// Change a teacher's records all together or not at all, with an undo that spares newer work.

import { recall, remember, rememberAll } from "../../page/storage.js";

/** @typedef {Record<string, any>} Writes each record's new data by its id, or null to forget it */
/** @typedef {Record<string, [before: any, after: any]>} Changes by the record's id */
/** @typedef {{ about: string, said: string, changes: Changes }} Undo `about` says where it is offered */

const UNDOS = "class:undo";
const MOST_UNDOS = 20;
const MOST_UNDO_LETTERS = 500_000;

/** @param {unknown} a @param {unknown} b */
export const equal = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const newId = () => Math.random().toString(36).slice(2, 10);

/** Whatever destroys something gives the `undo` its words.
 * @param {Writes} writes @param {{ about: string, said: string }} [undo] @returns {Changes} */
export function change(writes, undo) {
  /** @type {Changes} */
  const changes = Object.fromEntries(Object.entries(writes).map(([id, data]) => [id, [recall(id), data ?? {}]]));
  rememberAll(writes);
  if (undo) offerUndo({ ...undo, changes });
  return changes;
}

/** @returns {Undo[]} the latest first */
function undos() {
  const { list } = recall(UNDOS);
  return Array.isArray(list) ? list.filter((each) => typeof each?.said === "string" && each.changes) : [];
}

/** @param {Undo} undo */
export function offerUndo(undo) {
  let letters = 0;
  const older = undos().filter((each) => (letters += JSON.stringify(each).length) < MOST_UNDO_LETTERS);
  remember(UNDOS, { list: [undo, ...older].slice(0, MOST_UNDOS) });
}

/** @param {string} about */
export const lastUndo = (about) => undos().find((each) => each.about === about);

/** @param {Undo} undo */
export const dropUndo = (undo) => remember(UNDOS, { list: undos().filter((each) => !equal(each, undo)) });

/** What takes `changes` back, and whether it leaves something that has been changed again since.
 * @param {Changes} changes */
export function reversal(changes) {
  let spared = false;

  /** A record has fields, and a field has entries. Each entry goes back whole, or stays.
   * @param {any} before @param {any} after @param {any} now @param {number} depth @returns {any} */
  function back(before, after, now, depth) {
    if (equal(before, after) || equal(now, before)) return now;
    if (equal(now, after)) return before;
    const sample = before ?? after;
    if (!depth || typeof sample !== "object") return ((spared = true), now);
    const [was, became, is] = [before, after, now].map(entriesOf);
    const keys = [...is.keys()];
    [...was.keys()].forEach((key, place) => is.has(key) || keys.splice(place, 0, key));
    const merged = keys
      .map((key) => [key, back(was.get(key), became.get(key), is.get(key), depth - 1)])
      .filter(([, value]) => value !== undefined);
    return Array.isArray(sample) ? merged.map(([, value]) => value) : Object.fromEntries(merged);
  }

  /** @type {Writes} */
  const writes = {};
  for (const [id, [before, after]] of Object.entries(changes)) writes[id] = back(before, after, recall(id), 2);
  return { writes, spared };
}

/** The entries of a list are known by their ids. @param {any} value @returns {Map<string, any>} */
const entriesOf = (value) =>
  new Map(Array.isArray(value) ? value.map((each) => [each?.id, each]) : Object.entries(value ?? {}));

/** Two records of one kind as one: lists and texts are joined, and counts are added.
 * @param {any} held @param {any} come @returns {any} */
export function combined(held, come) {
  if (held === undefined || typeof held !== typeof come) return come;
  if (typeof come === "string") return `${held}\n${come}`;
  if (typeof come !== "object") return typeof come === "number" ? held + come : come;
  if (Array.isArray(come)) {
    const taken = entriesOf(held);
    return [...taken.values(), ...come.map((each) => (taken.has(each?.id) ? { ...each, id: newId() } : each))];
  }
  return { ...held, ...Object.fromEntries(Object.entries(come ?? {}).map(([k, x]) => [k, combined(held?.[k], x)])) };
}
