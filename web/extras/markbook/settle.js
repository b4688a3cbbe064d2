// What the teacher is asked before a line counts: whose it is, and which of a student's lines to keep.

import { h } from "../../dom.js";
import { counted, totalOf } from "../../teach/work/result.js";
import { resembling, resultsOf } from "./marks.js";
import { dateOf } from "./report.js";
import { assign, countAgain, leaveOut, moveLines, otherClasses } from "./store.js";
import { press } from "./tables.js";

/** @import { Piece } from "./marks.js" */
/** @import { Marked } from "./store.js" */

const MOST_ASKED = 12;

/** A menu of its own would act as the arrow keys passed each name.
 * @param {string} label @param {string[]} options @param {(at: number) => void} act */
export function pickOne(label, options, act) {
  if (!options.length) return null;
  const menu = h(
    "select",
    { "aria-label": label },
    options.map((option) => h("option", {}, option)),
  );
  return h(
    "span",
    { class: "pick" },
    press(label, () => act(menu.selectedIndex)),
    " ",
    menu,
  );
}

/** @param {string} label @param {string} key @param {Piece[]} pieces */
export function moving(label, key, pieces) {
  const [others, entries] = [otherClasses(), pieces.map(({ entry }) => entry)];
  return pickOne(
    label,
    others.map(({ name }) => name),
    (at) => moveLines(key, entries, others[at]),
  );
}

/** @param {Piece} piece */
function described({ entry, work }) {
  const results = resultsOf(work);
  const tried = results.filter(({ verdict }) => verdict).length;
  const go = work.go && work.go > 1 ? `, go ${work.go}` : "";
  return `${totalOf(results).join("/")}, ${tried} of ${results.length} tried${go}, added ${dateOf(Number(entry.day) || 0)}`;
}

/** @param {Marked} marked @param {string[]} names the register */
export function toSettle({ key, rows, pieces, unmatched, repeated }, names) {
  const missing = rows.filter((row) => !row.pieces.length).map(({ name }) => name);
  /** Likeliest first. @param {Piece} piece @param {string} [not] */
  function giving({ entry, work }, not) {
    const said = work.name || (entry.near ?? "");
    const likely = [...new Set([...resembling(said, missing), ...resembling(said, names), ...missing, ...names])];
    const others = likely.filter((name) => name !== not);
    return pickOne("Give it to", others, (at) => assign(key, entry, others[at]));
  }

  /** @param {Piece} piece */
  function whose(piece) {
    const { entry, work } = piece;
    const said = entry.student ?? work.name;
    const nameless = `A line has no name${entry.near ? `, and came after “${entry.near}”` : ""}.`;
    return h(
      "div",
      { class: "notice settle" },
      h(
        "p",
        {},
        said ? `“${said}” is not on the register.` : nameless,
        names.length ? " Whose is it?" : " Save a register, to say whose it is.",
        h("small", {}, ` ${described(piece)}`),
      ),
      h(
        "div",
        { class: "buttons" },
        giving(piece),
        said && press("Add to the register", () => assign(key, entry, said)),
        moving("Move it to", key, [piece]),
        press("Leave it out", () => leaveOut(key, [entry])),
      ),
    );
  }

  /** @param {Marked["rows"][0]} row */
  function which({ name, pieces: theirs }) {
    const choices = theirs.map((piece) => {
      const others = theirs.filter((each) => each !== piece).map(({ entry }) => entry);
      const keep = press(`Count ${described(piece)}`, () => leaveOut(key, others));
      return h("div", { class: "buttons" }, keep, giving(piece, name));
    });
    const ask = `${name} has ${theirs.length} different lines, in the order that you added them. Which counts?`;
    return h("div", { class: "notice settle" }, h("p", {}, ask), choices);
  }

  const waiting = unmatched.length + repeated.length;
  const asked = [...unmatched.slice(0, MOST_ASKED).map(whose), ...repeated.slice(0, MOST_ASKED).map(which)];
  const strangers = unmatched.length > 2 && unmatched.length > pieces.length / 2;
  return [
    strangers &&
      h(
        "div",
        { class: "notice settle" },
        h(
          "p",
          {},
          `${unmatched.length} of these ${pieces.length} names are not on the register. Are they another class?`,
        ),
        h("div", { class: "buttons" }, moving(`Move all ${unmatched.length} to`, key, unmatched)),
      ),
    ...asked,
    waiting > asked.length &&
      h("p", {}, `There will be ${counted(waiting - asked.length, "more name")} to settle after these.`),
  ];
}

/** @param {Marked} marked */
export function leftOut({ key, out }) {
  const rows = out.map((piece) =>
    h(
      "li",
      {},
      `${piece.entry.student ?? (piece.work.name || "No name")}: ${described(piece)} `,
      press("Put it back", () => countAgain(key, piece.entry), "quiet"),
    ),
  );
  return (
    out.length > 0 && h("details", {}, h("summary", {}, `${counted(out.length, "line")} left out`), h("ul", {}, rows))
  );
}
