// All of a teacher's votes, results and markbooks as one file, to keep or to carry to another computer.

import { h } from "../../dom.js";
import { allKept, recall } from "../../page/storage.js";
import { isCarried } from "../../parts/pool/carry.js";
import { checksum } from "../work/line.js";
import { change, equal } from "./changes.js";
import {
  classes,
  classNamed,
  folded,
  isOldText,
  listWith,
  MOST_CLASSES,
  newClass,
  recordId,
  recordsOf,
  tidy,
} from "./classes.js";

/** @import { Class, Records } from "./classes.js" */

const FORMAT = "wrong-turns-classes";
const VERSION = 2;
const SUMMARIES = "class:summaries";
export const MOST_BYTES = 5_000_000;

/** @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A class's records, without old text that every class has already turned into rows. @param {Class} owner */
function toSave(owner) {
  const spent = (/** @type {string} */ name) => isOldText(name) && classes().every((each) => isCarried(name, each));
  return Object.fromEntries(Object.entries(recordsOf(owner)).filter(([name]) => !spent(name.replace(/^carried:/, ""))));
}

export function saveClasses() {
  const saved = classes().map((each) => ({ name: each.name, records: toSave(each) }));
  // Once the markbook has taken them, they are among the records.
  const { text } = recall(SUMMARIES);
  const summaries = recall(`${SUMMARIES}-taken`).of === checksum(String(text), 32) ? undefined : text;
  download(
    `${FORMAT}.json`,
    "application/json",
    JSON.stringify({ format: FORMAT, version: VERSION, classes: saved, summaries }, null, 1),
  );
}

/** Add a file's classes to those here, overwriting nothing. Returns what to tell the teacher. @param {File} file */
export async function loadClasses(file) {
  const data =
    file.size > 2 * MOST_BYTES
      ? null
      : await file
          .text()
          .then(JSON.parse)
          .catch(() => null);
  if (data?.format === FORMAT && data.version > VERSION)
    return `${file.name} is from a later edition of the book. Nothing was changed.`;
  if (
    data?.format !== FORMAT ||
    ![1, VERSION].includes(data.version) ||
    !Array.isArray(data.classes) ||
    !data.classes.length ||
    !data.classes.every(isClass)
  ) {
    return `${file.name} is not a file of classes saved from this book, or it is damaged. Nothing was changed.`;
  }
  if (data.classes.length > MOST_CLASSES)
    return `${file.name} has more than ${MOST_CLASSES} classes, which is the limit. Nothing was changed.`;
  const given = /** @type {{ name: string, records: Records }[]} */ (data.classes);
  // The class that every browser starts with is only in the way once real ones arrive.
  const all = classes().filter((each, i) => i || each.name !== "Class 1" || Object.keys(recordsOf(each)).length);
  /** @type {import("./changes.js").Writes} */
  const writes = {};
  /** @type {Class[]} */
  const loaded = [];
  for (const { name, records } of given) {
    // If the class of that name has different records, these go to a class beside it.
    let owner = classNamed(name, all) ?? newClass(name);
    for (let copy = 2; loaded.includes(owner) || clashes(recordsOf(owner), records); copy++)
      owner = classNamed(`${name} (${copy})`, all) ?? newClass(`${name} (${copy})`);
    if (!all.includes(owner)) all.push(owner);
    for (const [record, held] of Object.entries(records)) writes[recordId(record, owner)] = held;
    loaded.push(owner);
  }
  if (typeof data.summaries === "string")
    writes[SUMMARIES] = { ...recall(SUMMARIES), text: joined(String(recall(SUMMARIES).text ?? ""), data.summaries) };
  change({ ...writes, ...listWith({ classes: all, current: loaded[0].id }) });
  const names = loaded.map(({ name }) => name).join(", ");
  if (!allKept()) return `${names} can be seen on this page, but could not be saved. Keep the file.`;
  const apart = loaded.some(({ name }, i) => folded(name) !== folded(given[i].name));
  return `Loaded ${names}.${apart ? " A class with different results here was kept as well." : ""}`;
}

/** A pool's rows and its old text are two forms of one thing. @param {Records} held @param {Records} given */
function clashes(held, given) {
  const twin = (/** @type {string} */ name) => (isOldText(name) ? `rows:${name}` : name.replace(/^rows:/, ""));
  return Object.keys(given).some((name) => (held[name] ? !equal(held[name], given[name]) : held[twin(name)]));
}

/** @param {string} here @param {string} loaded */
const joined = (here, loaded) =>
  here.includes(loaded) ? here : loaded.includes(here) ? loaded : `${here}\n\n${loaded}`;

/** @param {any} value */
const isRecord = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** @param {any} value */
function isClass(value) {
  return (
    typeof value?.name === "string" &&
    tidy(value.name) &&
    isRecord(value.records) &&
    Object.values(value.records).every(isRecord)
  );
}
