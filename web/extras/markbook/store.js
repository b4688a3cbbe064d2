// A class's markbook in storage: its register, and a record for each piece of work. See docs/homework.md.

import { checksum } from "../../teach/work/line.js";
import { finder, handed, nameKey, resembling, sheetOf, workKey } from "./marks.js";
import { readPasted } from "./pasted.js";

/** @import { Class } from "../../teach/class/classes.js" */
/** @import { Writes } from "../../teach/class/changes.js" */
/** @import { Register } from "./marks.js" */
/** @import { Entry } from "./pasted.js" */

export const OLD_TEXT = "class:summaries";
const OLD_TAKEN = "class:summaries-taken";
export const DAY_MS = 86_400_000;

/** @type {typeof import("../../teach/markbook/lent.js").SCHOOL} */
let school;
/** Call this first. @param {typeof school} lent */
export const borrow = (lent) => void (school = lent);

/** @param {unknown} list @returns {any[]} */
const listOf = (list) => (Array.isArray(list) ? list.filter((each) => typeof each?.id === "string") : []);
/** @param {string} key @param {Class} owner */
const marksId = (key, owner) => school.recordId(`marks:${key}`, owner);
/** @param {Entry} entry */
const content = ({ line, summary, near, copy }) => JSON.stringify([line ?? summary, near, copy]);

export const otherClasses = () => school.classes().filter(({ id }) => id !== school.currentClass().id);

/** The records that the current class's markbook is drawn from. */
export function followed() {
  const start = marksId("", school.currentClass());
  return [
    school.LIST,
    school.recordId("register"),
    ...school
      .savedIds()
      .filter((id) => id.startsWith(start))
      .sort(),
  ];
}

/** Where a class's markbook offers its undo. */
export const undoName = (owner = school.currentClass()) => `marks ${owner.id}`;
/** @param {Writes} writes @param {string} said */
const undoably = (writes, said) => school.change(writes, { about: undoName(), said });

/** @returns {Register} */
export function registerOf(owner = school.currentClass()) {
  const { students, aliases } = school.recall(school.recordId("register", owner));
  return {
    names: [...new Set(listOf(students).map(({ name }) => String(name)))],
    aliases: Object.fromEntries(listOf(aliases).map(({ id, name }) => [id, name])),
  };
}

/** @param {Register} register @returns {Writes} */
const registerWith = ({ names, aliases }) => ({
  [school.recordId("register")]: {
    students: names.map((name) => ({ id: name, name })),
    aliases: Object.entries(aliases).map(([id, name]) => ({ id, name })),
  },
});

/** @param {string[]} names */
export const saveRegister = (names) => undoably(registerWith({ ...registerOf(), names }), "The register is saved.");

/** Merging two classes may bring one line twice. @param {string} key @param {Class} owner @returns {Entry[]} */
const entriesOf = (key, owner) => [
  ...new Map(listOf(school.recall(marksId(key, owner)).lines).map((entry) => [content(entry), entry])).values(),
];

/** @param {string} key @param {Entry[]} lines @param {Class} owner @returns {Writes} */
const marksWith = (key, lines, owner) => ({
  [marksId(key, owner)]: lines.length ? { ...school.recall(marksId(key, owner)), lines } : null,
});

/** Each piece of work that a class has handed in, oldest first. */
export function worksOf(owner = school.currentClass()) {
  const [start, register] = [marksId("", owner), registerOf(owner)];
  const find = finder(register);
  return school
    .savedIds()
    .filter((id) => id.startsWith(start))
    .map((id) => {
      const key = id.slice(start.length);
      const [{ title, lines }, sheet] = [school.recall(id), sheetOf(entriesOf(key, owner), register, find)];
      return { key, title: typeof title === "string" ? title : "", day: Number(listOf(lines)[0]?.day) || 0, ...sheet };
    })
    .filter(({ pieces }) => pieces.length)
    .sort((a, b) => a.day - b.day || a.key.localeCompare(b.key));
}

/** @typedef {ReturnType<typeof worksOf>[0]} Marked */

/** The writes that add whichever of `entries` are new. @param {Entry[]} entries @param {Class} owner */
function adding(entries, owner) {
  const day = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);
  /** @type {Map<string, Map<string | undefined, Entry>>} */
  const held = new Map();
  /** @type {string[]} */
  const keys = [];
  for (const entry of entries) {
    const key = workKey(/** @type {import("./marks.js").Handed} */ (handed(entry)));
    const lines = held.get(key) ?? new Map(entriesOf(key, owner).map((each) => [content(each), each]));
    held.set(key, lines);
    if (lines.has(content(entry))) continue;
    lines.set(content(entry), { day, ...entry });
    keys.push(key);
  }
  const changed = [...held].filter(([key]) => keys.includes(key));
  /** @type {Writes} */
  const writes = Object.assign({}, ...changed.map(([key, lines]) => marksWith(key, [...lines.values()], owner)));
  return { writes, added: keys.length, key: keys.at(-1) ?? [...held.keys()].at(-1) };
}

/** Add what is in `text` to the current class. `key` is the work to turn to. @param {string} text */
export function takeIn(text) {
  const { entries, problems } = readPasted(text);
  const { writes, added, key } = adding(entries, school.currentClass());
  if (added) undoably(writes, `Added ${added} to ${school.currentClass().name}’s markbook.`);
  return { added, known: entries.length - added, problems, key };
}

/** Change some of a piece of work's entries. @param {string} key @param {Entry[]} which @param {Partial<Entry>} fields */
function amended(key, which, fields, owner = school.currentClass()) {
  const ids = which.map(content);
  const lines = entriesOf(key, owner).map((each) => (ids.includes(content(each)) ? { ...each, ...fields } : each));
  return marksWith(key, lines, owner);
}

/** Lines that are left out are kept, so that pasting the same export again does not bring them back.
 * @param {string} key @param {Entry[]} which */
export const leaveOut = (key, which) => undoably(amended(key, which, { out: true }), `Left out ${which.length}.`);

/** Say whose a line is. A name that could be nobody else's is remembered for later work.
 * @param {string} key @param {Entry} entry @param {string} student */
export function assign(key, entry, student) {
  const [register, typed] = [registerOf(), handed(entry)?.name ?? ""];
  const { names, aliases } = register;
  if (typed && !finder(register)(typed) && String(resembling(typed, names)) === student)
    aliases[nameKey(typed)] = student;
  if (names.length && !names.includes(student)) names.push(student);
  const writes = { ...registerWith(register), ...amended(key, [entry], { student, out: undefined }) };
  undoably(writes, `That line is ${student}’s.`);
}

/** @param {string} key @param {Entry} entry */
export const countAgain = (key, entry) => undoably(amended(key, [entry], { out: undefined }), "It is back in.");

/** @param {string} key @param {Entry[]} which @param {Class} to */
export function moveLines(key, which, to) {
  const staying = entriesOf(key, school.currentClass()).filter((each) => !which.map(content).includes(content(each)));
  const writes = {
    ...marksWith(key, staying, school.currentClass()),
    ...adding(
      which.map((each) => ({ ...each, student: undefined })),
      to,
    ).writes,
  };
  undoably(writes, `Moved ${which.length} to ${to.name}.`);
}

/** @param {string} key @param {string} title */
export function retitle(key, title) {
  const id = marksId(key, school.currentClass());
  school.change({ [id]: { ...school.recall(id), title: title.trim() || undefined } });
}

/** @param {string} key @param {string} title */
export const removeWork = (key, title) =>
  undoably({ [marksId(key, school.currentClass())]: null }, `Removed ${title}.`);

export const dropOldText = () => undoably({ [OLD_TEXT]: null }, "Deleted the earlier copy.");

/** All classes once shared one text of summaries. It is never rewritten. Each summary is taken from it once: by the
 * one class whose register has that name, or else by the current class. */
export function carryOldText() {
  const { text } = school.recall(OLD_TEXT);
  const { of, ids } = school.recall(OLD_TAKEN);
  if (typeof text !== "string" || of === checksum(text, 32)) return;
  const { entries } = readPasted(text);
  const everyone = school.classes().map((owner) => ({ owner, find: finder(registerOf(owner)) }));
  const held = everyone.flatMap(({ owner }) => worksOf(owner).flatMap(({ pieces }) => pieces));
  const taken = new Set([...(Array.isArray(ids) ? ids : []), ...held.map(({ entry }) => entry.id)]);
  const current = school.currentClass();
  /** @param {Entry} entry */
  function ownerOf(entry) {
    const having = everyone.filter(({ find }) => find(handed(entry)?.name ?? ""));
    return having.length === 1 ? having[0].owner : current;
  }
  /** @type {Writes} */
  const writes = { [OLD_TAKEN]: { of: checksum(text, 32), ids: entries.map(({ id }) => id) } };
  for (const { owner } of everyone) {
    const theirs = entries.filter((entry) => !taken.has(entry.id) && ownerOf(entry).id === owner.id);
    Object.assign(writes, adding(theirs, owner).writes);
  }
  school.change(writes);
}
