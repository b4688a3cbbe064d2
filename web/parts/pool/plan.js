// What importing a table would do to each class's rows.

import { classes, classNamed, folded, listWith, MOST_CLASSES, newClass } from "../../teach/class/classes.js";
import { compare, kindOf, merged, resultsOf, rowsId, rowsOf } from "./rows.js";

/** @import { Class } from "../../teach/class/classes.js" */
/** @import { Choice, Difference, Result } from "./rows.js" */
/** @typedef {Difference & { owner: Class, kind: string, choice: Choice }} Step */

/** Results with no class are the `owner`'s. `choices` override the usual one, by each step's key.
 * @param {string} pool @param {boolean} scored @param {Class} owner @param {Result[]} results
 * @param {Record<string, Choice>} [choices] */
export function plan(pool, scored, owner, results, choices = {}) {
  const known = classes();
  /** @type {Map<string, [Class, Result[]]>} */
  const shares = new Map();
  for (const result of results) {
    const name = result[0] || owner.name;
    const share = shares.get(folded(name)) ?? [classNamed(name, known) ?? newClass(name), []];
    shares.set(folded(name), share).get(folded(name))?.[1].push(result);
  }
  const added = [...shares.values()].map(([each]) => each).filter((each) => !known.includes(each));
  if (added.length && known.length + added.length > MOST_CLASSES)
    return {
      refusal: `The limit is ${MOST_CLASSES} classes. Is the class column right?`,
      steps: [],
      added,
      writes: {},
    };
  const writes = added.length ? listWith({ classes: [...known, ...added] }) : {};
  const steps = [...shares.values()].flatMap(([each, share]) => {
    const rows = rowsOf(pool, each);
    const found = compare(resultsOf(rows), share);
    const has = (/** @type {string} */ kind) => found.filter((difference) => kindOf(difference) === kind);
    const fresh = new Set(has("new").map(({ bet, now }) => `${bet}/${now}`));
    // In an updated sheet, a group that has gone as another came may be a name that was put right.
    const updated = fresh.size > 0 && has("same").length + has("changed").length > 0;
    // A shared sheet may be older than what was put right for another class.
    const theirs = each.id !== owner.id && shares.has(folded(owner.name));
    /** @type {Step[]} */
    const own = found
      .filter(({ now }) => now.length || updated)
      .map((difference) => {
        const [kind, key] = [kindOf(difference), folded(each.name) + difference.key];
        const renamed = kind === "absent" && fresh.has(`${difference.bet}/${difference.was}`);
        const usual = kind === "new" ? "add" : (kind === "changed" && !theirs) || renamed ? "replace" : "keep";
        return { ...difference, key, owner: each, kind, choice: choices[key] ?? usual };
      });
    writes[rowsId(pool, each)] = {
      rows: merged(
        rows,
        own.map((step) => [step, step.choice]),
        scored,
      ),
    };
    return own;
  });
  return { refusal: "", steps, added, writes };
}
