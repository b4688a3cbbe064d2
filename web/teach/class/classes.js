// A teacher's classes. Each owns the records that `recordId` names for it, of whatever kind: they are
// removed, moved and saved to a file with it. See docs/class-results.md.

import { follow, followAll, recall, savedIds } from "../../page/storage.js";
import { change, combined, newId, reversal } from "./changes.js";

/** @typedef {{ id: string, name: string }} Class */
/** @typedef {Record<string, import("../../page/storage.js").Saved>} Records by name: a part's id, or `kind:id` */
/** @import { Changes, Writes } from "./changes.js" */

/** The list's own record. Changes to whole classes offer their undo under this name. */
export const LIST = "class:list";
const FIRST = { id: "1", name: "Class 1" };
export const LONGEST_NAME = 40;
export const MOST_CLASSES = 100;

/** @param {string} name */
export const tidy = (name) => name.trim().replace(/\s+/g, " ");
/** What two spellings of one name have in common. @param {string} name */
export const folded = (name) => tidy(name).toLowerCase();

/** Whether a record is a pool's text, as version 1 kept it. @param {string} name */
export const isOldText = (name) => /^[^:]+-pool$/.test(name);

/** @returns {Class[]} at least one, and no two with one name */
export function classes() {
  const listed = recall(LIST).classes;
  const found = (Array.isArray(listed) ? listed : []).filter(
    (each) => typeof each?.id === "string" && typeof each.name === "string",
  );
  if (!found.length) found.push(FIRST);
  // A page of the last release cannot see rows, and may drop a class that has some.
  for (const key of savedIds()) {
    const id = key.match(/^class:([^:]+):rows:/)?.[1];
    if (id && !found.some((each) => each.id === id)) found.push({ id, name: id === FIRST.id ? FIRST.name : "Class" });
  }
  /** @type {Class[]} */
  const named = [];
  for (const { id, name } of found) named.push({ id, name: freeName(name, named) });
  return named;
}

/** @param {string} name @param {Class[]} among */
export function freeName(name, among) {
  let free = name;
  for (let copy = 2; classNamed(free, among); copy++) free = `${name} (${copy})`;
  return free;
}

export function currentClass() {
  const [all, { current }] = [classes(), recall(LIST)];
  return all.find(({ id }) => id === current) ?? all[0];
}

/** @param {string} name */
export const classNamed = (name, among = classes()) => among.find((each) => folded(each.name) === folded(name));

/** The first class's old text is where it was before classes had names.
 * @param {string} name @param {{ id: string }} [owner] */
export function recordId(name, owner = currentClass()) {
  return owner.id === FIRST.id && isOldText(name) ? name : `class:${owner.id}:${name}`;
}

/** Everything that a class has saved, or all that it has for one lesson.
 * @param {Class} owner @param {string} [slug] @returns {Records} */
export function recordsOf(owner, slug) {
  const names = savedIds()
    .map((id) => [id, id.replace(/^class:[^:]*:/, "")])
    .filter(([id, name]) => id === recordId(name, owner) && (!slug || name.split(":").at(-1)?.startsWith(`${slug}-`)));
  return Object.fromEntries(
    names.map(([id, name]) => [name, recall(id)]).filter(([, data]) => Object.keys(data).length),
  );
}

/** A lesson's votes and results, without what is kept only for version 1's sake.
 * @param {Class} owner @param {string} [slug] */
const workOf = (owner, slug) =>
  Object.entries(recordsOf(owner, slug)).filter(([name]) => !isOldText(name) && !name.startsWith("carried:"));

/** The write that changes some fields of the list. @param {object} fields @returns {Writes} */
export const listWith = (fields) => ({ [LIST]: { ...recall(LIST), classes: classes(), ...fields } });

/** @param {{ id: string }} chosen */
export const chooseClass = ({ id }) => change(listWith({ current: id }));

/** A class that is not in the list yet. Its id is random, so that two tabs cannot make the same one.
 * @param {string} [name] @returns {Class} */
export function newClass(name) {
  for (let number = classes().length + 1; !name; number++) if (!classNamed(`Class ${number}`)) name = `Class ${number}`;
  return { id: newId(), name: tidy(name) };
}

/** Turn to the class of this name, which is made if need be. @param {string} [name] */
export function addClass(name) {
  const known = name && classNamed(name);
  if (known) return chooseClass(known);
  const added = newClass(name);
  return change(listWith({ classes: [...classes(), added], current: added.id }));
}

/** Old text names its classes in words, so the list remembers who had a name first. @param {Class} leaving */
const formerly = ({ id, name }) => ({ [folded(name)]: id, .../** @type {object} */ (recall(LIST).formerly) });

/** @param {Class} renamed @param {string} name */
export function renameClass(renamed, name) {
  const all = classes().map((each) => (each.id === renamed.id ? { ...each, name: tidy(name) } : each));
  change(listWith({ classes: all, formerly: formerly(renamed) }), {
    about: LIST,
    said: `${renamed.name} is now ${tidy(name)}.`,
  });
}

/** @param {Class} removed */
export function removeClass(removed) {
  const others = classes().filter(({ id }) => id !== removed.id);
  const writes = listWith({ classes: others.length ? others : [newClass(FIRST.name)], formerly: formerly(removed) });
  writes[LIST].current = others.find(({ id }) => id === currentClass().id)?.id;
  for (const [name, data] of Object.entries(recordsOf(removed))) {
    // Old text with a class column may hold another class's only copy of its results.
    const shared = isOldText(name) && /class|period|section/i.test(JSON.stringify(data));
    if (!shared) writes[recordId(name, removed)] = null;
  }
  const marked = Object.keys(recordsOf(removed)).some((name) => /^(register$|marks:)/.test(name));
  const lost = marked ? "votes, results and markbook" : "votes and results";
  change(writes, { about: LIST, said: `Removed ${removed.name}, with its ${lost}.` });
}

/** Add one class's work to another's: all of it, or one lesson's. A register stays. Says whether there was any.
 * @param {Class} from @param {Class} to @param {string} [slug] */
export function moveWork(from, to, slug) {
  const work = workOf(from, slug).filter(([name]) => name !== "register");
  if (!work.length || from.id === to.id) return false;
  const writes = listWith({ current: to.id });
  for (const [name, data] of work) {
    writes[recordId(name, to)] = combined(recall(recordId(name, to)), data);
    writes[recordId(name, from)] = null;
  }
  change(writes, { about: LIST, said: `Moved votes and results from ${from.name} to ${to.name}.` });
  return true;
}

/** Take changes back. Says whether anything newer was spared. @param {Changes} changes */
export function takeBack(changes) {
  const { writes, spared } = reversal(changes);
  const left = /** @type {Class[] | undefined} */ (writes[LIST] && (writes[LIST].classes ?? [FIRST]));
  /** A class that has been used since it was made stays. @param {Class} each */
  const stays = (each) =>
    !left?.some(({ id }) => id === each.id) &&
    workOf(each).some(([name, data]) => Object.values(writes[recordId(name, each)] ?? data).flat().length);
  if (left) writes[LIST] = { ...writes[LIST], classes: [...left, ...classes().filter(stays)] };
  change(writes);
  return spared;
}

/** Turn to the next class that has nothing saved for a lesson. @param {string} slug */
export function nextClass(slug) {
  const later = classes().slice(classes().findIndex(({ id }) => id === currentClass().id) + 1);
  const fresh = [...later, ...classes()].find((each) => !workOf(each, slug).length);
  return fresh ? chooseClass(fresh) : addClass();
}

/** Call `show` now, and whenever the classes or their names change. @param {() => void} show */
export const followClasses = (show) => follow(LIST, show);

/** Call `act` when another class becomes the current one, here or in another tab. @param {() => void} act */
export function onClassChange(act) {
  let { id } = currentClass();
  return followClasses(() => {
    if (id === currentClass().id) return;
    ({ id } = currentClass());
    act();
  });
}

/** Call `show` now, and whenever the classes, or any of their records of this name, change.
 * @param {string} name @param {() => void} show */
export function followPart(name, show) {
  followAll(() => [LIST, ...classes().map((each) => recordId(name, each))], show);
}
