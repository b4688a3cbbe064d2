// A game's tally. The page only counts; Python works out the shares and words them.

import { h, one, onPress } from "../../dom.js";
import { amend, follow, recall, remember } from "../../page/storage.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Scene, Spec, Tally } from "../../types" */

/** What can be trusted of the tally that is saved now. @param {string} id @returns {Tally} */
export function savedTally(id) {
  const entries = Object.entries(recall(id).tally ?? {});
  return Object.fromEntries(
    entries.filter(
      ([, n]) => Array.isArray(n) && n.length === 2 && Number.isInteger(n[0]) && n[0] > 0 && Number.isFinite(n[1]),
    ),
  );
}

/** @param {Tally} one @param {Tally} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Add the games that a move ended to the tally as it is now, since another tab may have played.
 * @param {string} id @param {Scene} scene */
export function countGame(id, { ended, tally: expected, lines }) {
  const tally = savedTally(id);
  let added = 0;
  for (const [bet, [games, total]] of Object.entries(ended)) {
    const before = tally[bet] ?? [0, 0];
    tally[bet] = [before[0] + games, before[1] + total];
    added += games;
  }
  if (!added) return;
  amend(id, ({ unworded }) =>
    same(tally, expected)
      ? { tally, lines, unworded: undefined }
      : { tally, unworded: (Number(unworded) || 0) + added },
  );
}

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine @param {() => void} onCleared */
export function showTally(root, spec, engine, onCleared) {
  const { id } = spec;
  let wording = false;

  async function word() {
    if (wording || engine.state !== "ready" || !recall(id).unworded) return;
    wording = true;
    const tally = savedTally(id);
    const { reply } = await engine.ask(spec, { state: "", tally, action: "" }).result;
    wording = false;
    if (reply && same(tally, savedTally(id))) amend(id, { lines: reply.lines, unworded: undefined });
    else if (reply) word();
  }

  engine.addEventListener("change", word);
  onPress(one(root, ".tally"), "reset", () => remember(id, null));
  follow(id, ({ lines, unworded }) => {
    const shown = Array.isArray(lines) ? lines.filter((line) => typeof line === "string") : [];
    if (typeof unworded === "number")
      shown.push(`${unworded} more ${unworded === 1 ? "game" : "games"}, to be added when Python starts`);
    one(root, ".tally ul").replaceChildren(
      ...(shown.length ? shown : ["No games yet"]).map((line) => h("li", {}, line)),
    );
    if (!shown.length) onCleared();
    word();
  });
}
