// A student's games, written as the lines that the class's pool reads.

import { copyFrom, inputs, one, onPress } from "../../dom.js";
import { amend, follow } from "../../page/storage.js";

/** @typedef {[string, number | boolean][]} Pooled each result's bet, and its win, loss or score */

const MOST_RESULTS = 2000;

/** @param {unknown} saved @returns {Pooled} */
const sound = (saved) =>
  Array.isArray(saved)
    ? saved.filter(
        (each) => typeof each?.[0] === "string" && (typeof each[1] === "boolean" || Number.isFinite(each[1])),
      )
    : [];

/** Keep what a finished game gives the pool. @param {string} id @param {Pooled} [pooled] */
export function keepForPool(id, pooled = []) {
  if (pooled.length) amend(id, (saved) => ({ pooled: [...sound(saved.pooled), ...pooled].slice(0, MOST_RESULTS) }));
}

/** @param {HTMLElement} root @param {string} id */
export function offerReport(root, id) {
  const fold = /** @type {HTMLElement | null} */ (root.querySelector(".report"));
  if (!fold) return;
  const [name] = inputs(fold, "input");
  const box = /** @type {HTMLTextAreaElement} */ (one(fold, "textarea"));
  const said = one(fold, "span[aria-live]");
  /** @type {Pooled} */
  let results = [];

  function write() {
    box.value = lines(cell(name.value.trim()) || "Your group", results).join("\n") + "\n";
    said.textContent = "";
  }

  name.addEventListener("input", write);
  onPress(fold, "copy", () => {
    if (!name.value.trim()) {
      said.textContent = "Give your group’s name first.";
      return name.focus();
    }
    said.textContent = copyFrom(box, "Copied. Send it to your teacher.");
  });
  follow(id, ({ pooled }) => {
    results = sound(pooled);
    fold.hidden = !results.length;
    write();
  });
}

/** A line for each bet's games and wins, or for each score. @param {string} group @param {Pooled} results */
function lines(group, results) {
  const line = (/** @type {string} */ bet, /** @type {unknown[]} */ ...numbers) =>
    [group, ...(bet ? [cell(bet)] : []), ...numbers].join(", ");
  if (typeof results[0]?.[1] === "number") return results.map(([bet, score]) => line(bet, score));
  return [...new Set(results.map(([bet]) => bet))].map((bet) => {
    const games = results.filter((result) => result[0] === bet);
    return line(bet, games.length, games.filter(([, won]) => won).length);
  });
}

/** A name that stays one cell of text, in the pool or in a spreadsheet. @param {string} name */
function cell(name) {
  const guarded = /^["']*[=+\-@]/.test(name) ? `'${name}` : name;
  return /[",;\t]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
