// All that makes a paper, and its form in a link. docs/paper.md lists the parameters.

/** @typedef {{ text: string, answer: string, marks: string }} Own */
/** A question's name, a bare maker's id for any question of its kind, or a teacher's own. @typedef {string | Own} Item */
/** @typedef {{ lesson: string, level: string, chapters: string, questions: string, seed?: string }} Start */
/** Until it is `named`, a paper is whatever its `start` gives, and then the teacher's own questions.
 * @typedef {{ start: Start, named: boolean, examples: string[], items: Item[], title: string, versions: string, code: string }} Recipe */

const OWN = /^own-\d+$/;

/** @param {string | undefined} text */
const listed = (text = "") =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

/** @param {Item} item @returns {item is Own} */
export const isOwn = (item) => typeof item !== "string";

/** @param {Item} item */
export const makerOf = (item) => (isOwn(item) ? "" : item.split(".")[0]);

/** @param {Record<string, string>} given a link's settings @param {Record<string, string>} defaults
 * @returns {{ recipe: Recipe, notes: string[] }} */
export function readRecipe(given, defaults) {
  const named = "paper" in given;
  const names = named ? listed(given.paper) : Object.keys(given).filter((name) => OWN.test(name));
  const lost = names.filter((name) => OWN.test(name) && !(name in given));
  const items = names
    .filter((name) => !lost.includes(name))
    .map((name) =>
      OWN.test(name)
        ? { text: given[name], answer: given[`${name}-answer`] ?? "", marks: given[`${name}-marks`] ?? "1" }
        : name,
    );
  const lesson = listed(given.lesson).join();
  const start = {
    lesson,
    level: listed(given.level).join() || (lesson && "core"),
    chapters: listed(given.chapters ?? defaults.chapters).join(),
    questions: given.questions ?? defaults.questions,
    ...(!named && "seed" in given && { seed: given.seed }),
  };
  const { title = "", code = "", versions = lesson ? "1" : defaults.versions } = given;
  return {
    recipe: { start, named, examples: listed(given.example), items, title, versions, code },
    notes: lost.length ? ["The link has been cut short, and has lost the words of a question of your own."] : [],
  };
}

/** @param {Recipe} recipe @returns {Record<string, string>} */
export function linkSettings({ start, named, examples, items, title, versions, code }) {
  const { lesson, level, chapters, questions, seed } = start;
  const own = items.filter(isOwn);
  const names = items.map((item) => (isOwn(item) ? `own-${own.indexOf(item) + 1}` : item));
  /** @param {Record<string, string>} settings */
  const filled = (settings) => Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
  return {
    ...(lesson ? { lesson } : { chapters, questions }),
    versions,
    ...(!named && seed !== undefined && { seed }),
    // The code comes before the questions, so that it outlasts a link that is cut short.
    ...filled({ level, code, title, example: named ? examples.join() : "" }),
    ...(named && { paper: names.join() }),
    ...Object.fromEntries(
      own.flatMap(({ text, marks, answer }, i) => [
        [`own-${i + 1}`, text],
        ...Object.entries(filled({ [`own-${i + 1}-marks`]: marks, [`own-${i + 1}-answer`]: answer })),
      ]),
    ),
  };
}

/** What Python is asked for. @param {Recipe} recipe */
export function requestFor({ start, named, examples, items, versions }) {
  return named ? { examples, items, versions } : { start, items: items.filter(isOwn), versions };
}
