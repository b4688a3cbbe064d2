// A game in mid-play outlives a reload. Only its moves and their seeds are kept, for Python to play again.
// They belong to the tab, so that two tabs cannot both finish, and count, one game.

const VERSION = 1;
const MOST_MOVES = 2000;

/** @typedef {[string, number][]} Moves */

/** @param {string} id */
const slot = (id) => `wrong-turns:underway:${id}`;

/** @param {string} id @returns {Moves} */
export function movesUnderway(id) {
  try {
    const { version, moves } = JSON.parse(sessionStorage.getItem(slot(id)) ?? "{}");
    const sound = (/** @type {unknown[]} */ move) =>
      move.length === 2 && typeof move[0] === "string" && Number.isInteger(move[1]);
    return version === VERSION && moves.length <= MOST_MOVES && moves.every(sound) ? moves : [];
  } catch {
    return [];
  }
}

/** @param {string} id @param {Moves | null} moves */
export function keepUnderway(id, moves) {
  try {
    if (moves) sessionStorage.setItem(slot(id), JSON.stringify({ version: VERSION, moves }));
    else sessionStorage.removeItem(slot(id));
  } catch {
    // Storage is blocked, so the game lasts as long as its page.
  }
}
