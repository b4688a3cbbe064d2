// What the book remembers, in the reader's own browser. docs/storage.md gives the format.
// Other pages write too, so nothing keeps a copy: draw in `follow`, and write with `amend`.

/** What is saved under one id. It may be damaged, so check each field.
 * @typedef {Record<string, unknown>} Saved */

const PREFIX = "wrong-turns:";
/** A pool's rows are version 2 of what was once its text. @param {string} id */
const versionOf = (id) => (id.includes(":rows:") ? 2 : 1);

/** What the browser would not keep. It lasts until the page is closed. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Those of them that must be kept together or not at all. @type {Set<string>} */
const owed = new Set();
/** @type {Set<() => void>} */
const followers = new Set();

/** @param {string} id */
function storedText(id) {
  try {
    return localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

/** @param {string} id */
function currentText(id) {
  return unsaved.has(id) ? unsaved.get(id) : storedText(id);
}

/** @param {string | null | undefined} text @returns {{ version?: unknown, data?: unknown }} */
function parsed(text) {
  try {
    return JSON.parse(text ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** What is saved now, or nothing. @param {string} id @returns {Saved} */
export function recall(id) {
  const { version, data } = parsed(currentText(id));
  return version === versionOf(id) && data && typeof data === "object" ? { ...data } : {};
}

/** Replace a whole record, or with null forget it. Returns whether the browser kept it.
 * @param {string} id @param {object | null} data */
export function remember(id, data) {
  const text = data && JSON.stringify({ version: versionOf(id), data });
  const kept = write(id, text);
  if (kept) unsaved.delete(id);
  else unsaved.set(id, text);
  catchUp();
  return kept;
}

/** Replace several records. If the browser refuses one, it is left with none of them, and all are
 * tried again with the next. An empty record is forgotten. @param {Record<string, object | null>} records */
export function rememberAll(records) {
  for (const [id, data] of Object.entries(records)) {
    const empty = Object.values(data ?? {}).every((value) => value === undefined);
    unsaved.set(id, empty ? null : JSON.stringify({ version: versionOf(id), data }));
    owed.add(id);
  }
  const texts = [...owed].map((id) => ({ id, before: storedText(id), after: currentText(id) ?? null }));
  // Whatever frees room goes first.
  const growth = (/** @type {(typeof texts)[0]} */ { before, after }) => (after?.length ?? 0) - (before?.length ?? 0);
  const refused = texts.sort((a, b) => growth(a) - growth(b)).findIndex(({ id, after }) => !write(id, after));
  if (refused < 0) for (const id of owed) (unsaved.delete(id), owed.delete(id));
  else for (const { id, before } of texts.slice(0, refused).reverse()) write(id, before);
  catchUp();
}

/** Whether the browser has kept all that `rememberAll` was given. */
export const allKept = () => !owed.size;

/** @param {string} id @param {string | null} text */
function write(id, text) {
  const { version } = parsed(storedText(id));
  if (typeof version === "number" && version > versionOf(id)) return false; // A later edition's record.
  try {
    if (text) localStorage.setItem(PREFIX + id, text);
    else localStorage.removeItem(PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

/** Change some fields of what is saved now, and leave the rest. `undefined` removes a field.
 * @param {string} id @param {Saved | ((saved: Saved) => Saved)} change */
export function amend(id, change) {
  const saved = recall(id);
  const data = { ...saved, ...(typeof change === "function" ? change(saved) : change) };
  return remember(id, Object.values(data).some((value) => value !== undefined) ? data : null);
}

/** Call `show` now, and whenever the record changes: on this page, in another tab, or while this
 * page waited in the back/forward cache. Returns a way to stop.
 * @param {string} id @param {(saved: Saved) => void} show */
export function follow(id, show) {
  return followAll([id], () => show(recall(id)));
}

/** As `follow`, for something drawn from several records.
 * @param {string[] | (() => string[])} ids @param {() => void} show */
export function followAll(ids, show) {
  return watch(Array.isArray(ids) ? () => ids : ids, show);
}

/** As `follow`, for every record, including ones that are not there yet. @param {() => void} show */
export function followEverything(show) {
  return watch(savedIds, show);
}

/** @param {() => string[]} ids @param {() => void} show */
function watch(ids, show) {
  /** @type {unknown[] | undefined} */
  let seen;
  function check() {
    const now = ids().flatMap((id) => [id, currentText(id)]);
    if (now.length === seen?.length && seen.every((each, i) => each === now[i])) return;
    seen = now;
    show();
  }
  followers.add(check);
  check();
  return () => void followers.delete(check);
}

function catchUp() {
  for (const check of [...followers]) check();
}

addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);

/** Every id that has something saved. */
export function savedIds() {
  /** @type {string[]} */
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Storage is blocked, so there is only what this page holds.
  }
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])].filter(currentText);
}

/** Whether a record is a teacher's, and so no part of a reader's progress. @param {string} id */
export function isClassRecord(id) {
  return id.endsWith("-pool") || id.startsWith("class:");
}
