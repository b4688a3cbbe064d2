// All of a teacher's votes and results as one file, to keep or to carry to another computer.

import { h } from "../../dom.js";
import { amend, recall } from "../../page/storage.js";
import { adopt, chooseClass, classes, dropUnusedFirst, recordsOf, tidy } from "./classes.js";

const FORMAT = "wrong-turns-classes";
const VERSION = 1;
const SUMMARIES = "class:summaries";
const MOST_CLASSES = 100;
export const MOST_BYTES = 5_000_000;

/** @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveClasses() {
  const saved = classes().map((each) => ({ name: each.name, records: recordsOf(each) }));
  download(
    `${FORMAT}.json`,
    "application/json",
    JSON.stringify({ format: FORMAT, version: VERSION, classes: saved, summaries: recall(SUMMARIES).text }, null, 1),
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
    data.version !== VERSION ||
    !Array.isArray(data.classes) ||
    !data.classes.length ||
    !data.classes.every(isClass)
  ) {
    return `${file.name} is not a file of classes saved from this book, or it is damaged. Nothing was changed.`;
  }
  if (data.classes.length > MOST_CLASSES)
    return `${file.name} has more than ${MOST_CLASSES} classes, which is the limit. Nothing was changed.`;
  const given = /** @type {{ name: string, records: import("./classes.js").Records }[]} */ (data.classes);
  const loaded = given.map(({ name, records }) => adopt(name, records));
  if (typeof data.summaries === "string")
    amend(SUMMARIES, ({ text = "" }) => ({ text: joined(String(text), data.summaries) }));
  dropUnusedFirst();
  chooseClass(loaded[0]);
  const apart = loaded.some(({ name }, i) => name.toLowerCase() !== tidy(given[i].name).toLowerCase());
  return `Loaded ${loaded.map(({ name }) => name).join(", ")}.${apart ? " A class with different results here was kept as well." : ""}`;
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
