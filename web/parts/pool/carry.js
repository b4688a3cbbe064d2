// Version 1 kept a pool as text. Each class takes from it, once, the rows that it showed. The text is
// left as it is, so a page of that release still works, and what is typed there is carried over too.

import { recall, savedIds } from "../../page/storage.js";
import { change, equal } from "../../teach/class/changes.js";
import {
  classes,
  classNamed,
  folded,
  LIST,
  listWith,
  MOST_CLASSES,
  newClass,
  recordId,
} from "../../teach/class/classes.js";
import { compare, merged, resultsOf, rowsId, rowsOf } from "./rows.js";

/** @import { Choice, Difference, Result } from "./rows.js" */

/** @param {unknown} choices @param {string} type */
const sound = (choices, type) =>
  Object.fromEntries(Object.entries(choices ?? {}).filter(([, value]) => typeof value === type));

/** Enough to tell that something has changed. @param {unknown} value */
const mark = (value) => [...JSON.stringify(value)].reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) | 0, 7);

/** The text under each class, even one that has been removed. @param {string} pool */
function boxesOf(pool) {
  return savedIds()
    .sort()
    .flatMap((key) => {
      const id = key.match(/^class:([^:]+):/)?.[1] ?? "1";
      const { text, columns, rows, bets } =
        key === recordId(pool, { id }) ? recall(key) : { text: null, columns: {}, rows: {}, bets: {} };
      if (typeof text !== "string") return [];
      return { id, text, columns: sound(columns, "string"), rows: sound(rows, "boolean"), bets: sound(bets, "string") };
    });
}

/** Whether a class has taken all that the old text holds for it. @param {string} pool @param {{ id: string }} owner */
export function isCarried(pool, owner, boxes = boxesOf(pool)) {
  return (recall(recordId(`carried:${pool}`, owner)).from ?? mark([])) === mark(boxes);
}

/** Carry over whatever is not carried yet. `read` asks Python, and gives nothing if it cannot answer.
 * @param {string} pool @param {boolean} scored @param {(request: object) => Promise<any>} read */
export async function carry(pool, scored, read) {
  const boxes = boxesOf(pool);
  const due = () => classes().filter((each) => !isCarried(pool, each, boxes));
  if (!due().length) return;
  const former = Object.entries(sound(recall(LIST).formerly, "string"));
  const named = boxes.map((box) => {
    const was = former.find(([name, id]) => id === box.id && (classNamed(name)?.id ?? id) === id)?.[0];
    return { ...box, name: was ?? classes().find(({ id }) => id === box.id)?.name ?? box.id };
  });
  const reply = await read({ stored: named });
  // Another tab may have done it meanwhile, or the text may have changed, which calls this again.
  if (!reply || !equal(boxes, boxesOf(pool))) return;
  const [all, owing] = [classes(), due()];
  const before = all.length;
  /** @type {Map<string, string>} each name's class */
  const ids = new Map(
    [...all.map(({ id, name }) => [name, id]), ...former, ...named.map(({ id, name }) => [name, id])].map(
      ([name, id]) => [folded(name), id],
    ),
  );
  for (const [name] of /** @type {Result[]} */ (reply.results)) {
    if (ids.has(folded(name)) || !owing.length) continue;
    const added = all.length < MOST_CLASSES ? newClass(name) : null;
    if (added) [all, owing].forEach((list) => list.push(added));
    ids.set(folded(name), added?.id ?? boxes[0].id);
  }
  const writes = all.length > before ? listWith({ classes: all }) : {};
  for (const owner of owing) {
    const [id, place] = [recordId(`carried:${pool}`, owner), boxes.findIndex((box) => box.id === owner.id)];
    const [last, rows] = [recall(id), rowsOf(pool, owner)];
    const results = reply.results.filter((/** @type {Result} */ [name]) => ids.get(folded(name)) === owner.id);
    const held = new Map(compare(resultsOf(rows), []).map(({ key, was }) => [key, was]));
    let clash = false;
    /** @type {[Difference, Choice][]} */
    const chosen = compare(Array.isArray(last.results) ? last.results : [], results).map((each) => {
      const here = held.get(each.key) ?? [];
      if (equal(each.was, each.now) || equal(here, each.now)) return [each, "keep"];
      if (!each.was.length || equal(here, each.was)) return [each, each.was.length ? "replace" : "add"];
      clash = true; // It has been changed on both sides, so the teacher must choose.
      return [each, "keep"];
    });
    const own = place < 0 ? 0 : mark(boxes[place]);
    if (chosen.some(([, choice]) => choice !== "keep"))
      writes[rowsId(pool, owner)] = { rows: merged(rows, chosen, scored) };
    writes[id] = { from: mark(boxes), own, results };
    if (own && own !== last.own) {
      const waiting = recordId(`waiting:${pool}`, owner);
      writes[waiting] = {
        ...recall(waiting),
        earlier: reply.unsettled[place] || clash ? boxes[place].text : undefined,
      };
    }
  }
  change(writes);
  return all.slice(before);
}
