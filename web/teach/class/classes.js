// A teacher's classes, and where each one's votes and results are kept. See docs/class-results.md.

import { amend, follow, followAll, recall, remember, savedIds } from "../../page/storage.js";

/** @typedef {{ id: string, name: string }} Class */
/** @typedef {Record<string, import("../../page/storage.js").Saved>} Records by the id of their part */

const LIST = "class:list";
const FIRST = { id: "1", name: "Class 1" };
export const LONGEST_NAME = 40;

/** @returns {Class[]} at least one */
export function classes() {
  const listed = recall(LIST).classes;
  const sound = Array.isArray(listed)
    ? listed.filter((each) => typeof each?.id === "string" && typeof each.name === "string")
    : [];
  return sound.length ? sound : [FIRST];
}

export function currentClass() {
  return classes().find(({ id }) => id === recall(LIST).current) ?? classes()[0];
}

/** @param {string} name */
export function classNamed(name) {
  return classes().find((each) => tidy(each.name).toLowerCase() === tidy(name).toLowerCase());
}

/** @param {string} name */
export const tidy = (name) => name.trim().replace(/\s+/g, " ");

/** The first class's results are where they were before classes had names.
 * @param {string} partId @param {Class} [owner] */
export function recordId(partId, owner = currentClass()) {
  return owner.id === FIRST.id && partId.endsWith("-pool") ? partId : `class:${owner.id}:${partId}`;
}

/** Everything that a class has saved. @param {Class} owner @returns {Records} */
export function recordsOf(owner) {
  const parts = savedIds()
    .map((id) => [id, id.replace(/^class:[^:]*:/, "")])
    .filter(([id, part]) => id === recordId(part, owner));
  // What is kept only for an undo is not the class's any more.
  const records = parts.map(([id, part]) => [
    part,
    Object.fromEntries(Object.entries(recall(id)).filter(([field]) => field !== "undo")),
  ]);
  return Object.fromEntries(records.filter(([, data]) => Object.keys(data).length));
}

/** @param {Class} chosen */
export function chooseClass({ id }) {
  amend(LIST, { current: id });
}

/** Add a class, unless one has that name already. @param {string} [name] @returns {Class} */
export function addClass(name) {
  for (let number = classes().length + 1; !name; number++) if (!classNamed(`Class ${number}`)) name = `Class ${number}`;
  const known = classNamed(name);
  if (known) return known;
  // A random id, so that two tabs cannot give two classes the same one.
  const added = { id: Math.random().toString(36).slice(2, 10), name: tidy(name) };
  amend(LIST, { classes: [...classes(), added] });
  return added;
}

/** @param {Class} renamed @param {string} name */
export function renameClass({ id }, name) {
  amend(LIST, { classes: classes().map((each) => (each.id === id ? { id, name: tidy(name) } : each)) });
}

/** Remove a class with all its votes and results. Returns a way to bring it back. @param {Class} removed */
export function removeClass(removed) {
  const records = Object.entries(recordsOf(removed));
  const others = classes().filter(({ id }) => id !== removed.id);
  for (const id of savedIds()) if (id === recordId(id.replace(/^class:[^:]*:/, ""), removed)) remember(id, null);
  amend(LIST, { classes: others });
  return () => {
    const back = adopt(removed.name, Object.fromEntries(records));
    if (!others.length) dropUnusedFirst();
    chooseClass(back);
  };
}

/** Give records to the class of that name. If it has different ones, they go to a class beside it.
 * @param {string} name @param {Records} records @returns {Class} */
export function adopt(name, records) {
  for (let copy = 1; ; copy++) {
    const owner = addClass(copy > 1 ? `${name} (${copy})` : name);
    const held = recordsOf(owner);
    if (Object.keys(records).some((part) => held[part] && JSON.stringify(held[part]) !== JSON.stringify(records[part])))
      continue;
    for (const [part, data] of Object.entries(records)) remember(recordId(part, owner), data);
    return owner;
  }
}

/** The class that every browser starts with is only in the way once real ones arrive. */
export function dropUnusedFirst() {
  const [first, ...others] = classes();
  if (others.length && first.name === FIRST.name && !Object.keys(recordsOf(first)).length)
    amend(LIST, { classes: others });
}

/** Turn to the next class that has nothing saved for a lesson, and give its name. @param {string} slug */
export function nextClass(slug) {
  const later = classes().slice(classes().findIndex(({ id }) => id === currentClass().id));
  const fresh = [...later, ...classes()].find(
    (each) => !Object.keys(recordsOf(each)).some((part) => part.startsWith(`${slug}-`)),
  );
  chooseClass(fresh ?? addClass());
  return currentClass().name;
}

/** Call `show` now, and whenever the classes or their names change. @param {() => void} show */
export function followClasses(show) {
  return follow(LIST, show);
}

/** Call `act` when another class becomes the current one, here or in another tab. @param {() => void} act */
export function onClassChange(act) {
  let { id } = currentClass();
  return followClasses(() => {
    if (id === currentClass().id) return;
    ({ id } = currentClass());
    act();
  });
}

/** Call `show` now, and whenever the classes, or any of their records for a part, change.
 * @param {string} partId @param {() => void} show */
export function followPart(partId, show) {
  let stop = () => {};
  followClasses(() => {
    stop();
    stop = followAll(
      classes().map((each) => recordId(partId, each)),
      show,
    );
  });
}
