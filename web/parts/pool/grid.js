// The grid: a row for each group, and the boxes that this experiment needs for each bet.

import { all, h, inputs, one } from "../../dom.js";
import { change, equal, newId, offerUndo } from "../../teach/class/changes.js";
import { currentClass } from "../../teach/class/classes.js";
import { pressable } from "../../teach/class/picker.js";
import { nameOf, numbersOf, rowsId, rowsOf } from "./rows.js";

/** @import { Numbers, Row } from "./rows.js" */
/** @typedef {[className: string, row: string, bet: string, why: string]} Fault */

const FEWEST_ROWS = 15;
const MOST_ROWS = 200;
const MOST_BETS = 8;
const MOST_TAPS = 21;

/** @param {string} word */
function number(word) {
  const plain = word.trim().replace(/^[−–]/, "-");
  return !plain ? null : /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : plain;
}

/** @param {HTMLElement} root @param {import("../../types").Spec} spec */
export function grid(root, { id, bets: named, scores, whole }) {
  const [table, tally] = [one(root, ".entries table"), one(root, ".taps")];
  const kinds = scores ? ["scores"] : ["games", "wins"];
  /** @type {string[]} */
  let bets = [];
  /** @type {Fault[]} */
  let faults = [];
  let aim = { place: 0, bet: named[0] ?? "" };
  let entered = "";

  /** Where a box is. The name's has no bet. @param {HTMLInputElement} box */
  function spot(box) {
    const [place, column] = [Number(box.dataset.place), Number(box.dataset.column)];
    return { place, bet: bets[Math.floor(column / kinds.length)], part: column % kinds.length };
  }

  /** @param {HTMLInputElement} box @param {Row | undefined} row */
  function textOf(box, row) {
    const { bet, part } = spot(box);
    return bet === undefined
      ? (row?.group ?? "")
      : scores
        ? numbersOf(row, bet).join(" ")
        : String(numbersOf(row, bet)[part] ?? "");
  }

  /** The rows as they would be with `text` in a box. @param {HTMLInputElement} box @param {string} text */
  function typed(box, text) {
    const { place, bet, part } = spot(box);
    if (bet === undefined) return edited(place, (row) => ({ ...row, group: text }));
    // Where a score need not be whole, “2,5” could be one score or two, so it is left to be pointed out.
    const words = text.split(whole ? /[\s,;]+/ : /[,;]?\s+|;/).filter(Boolean);
    return withNumbers(place, bet, (old) =>
      scores ? words.map(number) : [0, 1].map((i) => (i === part ? number(text) : (old[i] ?? null))),
    );
  }

  /** @param {number} place @param {(row: Row) => Row} edit */
  function edited(place, edit) {
    const rows = rowsOf(id);
    while (rows.length <= place) rows.push({ id: newId(), group: "", results: {} });
    return rows.with(place, edit(rows[place]));
  }

  /** @param {number} place @param {string} bet @param {(old: Numbers) => Numbers} edit */
  const withNumbers = (place, bet, edit) =>
    edited(place, (row) => ({ ...row, results: { ...row.results, [bet]: edit(numbersOf(row, bet)) } }));
  /** @param {Row[]} rows */
  const save = (rows) => change({ [rowsId(id)]: { rows } });

  /** @param {number} place */
  function line(place) {
    const box = (/** @type {number} */ column) =>
      h("input", {
        type: "text",
        autocomplete: "off",
        enterkeyhint: "next",
        inputmode: column >= 0 && !scores && "numeric",
        placeholder: column < 0 && `Pair ${place + 1}`,
        "data-place": place,
        "data-column": column,
        "data-whole": column >= 0 && whole,
      });
    const cells = Array.from({ length: bets.length * kinds.length }, (_, i) => h("td", {}, box(i)));
    return h("tr", {}, h("td", {}, box(-1)), cells);
  }

  /** @param {Fault[]} [found] by Python, in the rows as they last were */
  function draw(found = faults) {
    faults = found;
    const [rows, { name }] = [rowsOf(id), currentClass()];
    const used = [...new Set([...named, ...rows.flatMap((row) => Object.keys(row.results))])].slice(0, MOST_BETS);
    if (!equal(bets, (bets = used.length ? used : [""]))) {
      const heads = (/** @type {string[]} */ names, colspan = 1) =>
        names.map((each) => h("th", { scope: "col", colspan }, each || "No bet"));
      const group = h("th", { scope: "col", class: "whose", rowspan: bets.some(Boolean) && 2 });
      const top = bets.some(Boolean) ? [h("tr", {}, group, heads(bets, kinds.length))] : [];
      table.replaceChildren(
        h("thead", {}, top, h("tr", {}, !top.length && group, heads(bets.flatMap(() => kinds)))),
        h("tbody"),
      );
      root.style.setProperty("--boxes", String(bets.length * (scores ? 3 : 2)));
    }
    const [body, size] = [one(table, "tbody"), Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, rows.length + 1))];
    while (body.children.length < size) body.append(line(body.children.length));
    while (body.children.length > size) body.lastElementChild?.remove();
    one(table, ".whose").textContent = name;
    // The row that is being typed is not wrong yet.
    const active = rows[Number(/** @type {HTMLElement} */ (table.querySelector(":focus"))?.dataset.place)]?.id;
    const shown = faults.filter(([owner, row]) => owner !== name || row !== active);
    for (const box of inputs(table, "input")) {
      const { place, bet, part } = spot(box);
      const row = rows[place];
      const kept = box === document.activeElement && textOf(box, typed(box, box.value)[place]) === textOf(box, row);
      if (!kept) box.value = textOf(box, row);
      const what =
        bet === undefined
          ? `Name of pair ${place + 1}`
          : [nameOf(row, place), bet, kinds[part]].filter(Boolean).join(", ");
      box.setAttribute("aria-label", what);
      box.setAttribute("aria-invalid", String(shown.some((fault) => equal(fault.slice(0, 3), [name, row?.id, bet]))));
      box.classList.toggle("aimed", place === aim.place && bet === aim.bet);
    }
    one(tally, "span").textContent = [nameOf(rows[aim.place], aim.place), aim.bet].filter(Boolean).join(", ");
    one(root, ".faults").textContent = [
      shown.length && `Not counted: ${shown[0][3]}${shown.length > 1 ? ` And ${shown.length - 1} more.` : ""}`,
      rows.length > MOST_ROWS &&
        `All ${rows.length.toLocaleString("en-GB")} rows count, but the grid shows only ${MOST_ROWS}.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** @param {string} type @param {(box: HTMLInputElement, event: any) => void} act */
  const on = (type, act) =>
    table.addEventListener(type, (event) => event.target instanceof HTMLInputElement && act(event.target, event));
  on("input", (box) => save(typed(box, box.value)));
  on("focusin", (box) => {
    const { place, bet = aim.bet } = spot(box);
    [aim, entered] = [{ place, bet }, box.value];
    draw();
  });
  on("focusout", () => setTimeout(draw));
  on("change", (box) => {
    if (entered && !`${box.value} `.startsWith(`${entered} `)) {
      const [said, after] = [`${box.getAttribute("aria-label")} was “${entered.slice(0, 20)}”.`, { rows: rowsOf(id) }];
      offerUndo({ about: rowsId(id), said, changes: { [rowsId(id)]: [{ rows: typed(box, entered) }, after] } });
    }
    entered = box.value;
  });
  on("keydown", (box, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const boxes = inputs(table, "input").filter((each) => each === box || spot(each).bet !== undefined);
    const next = boxes[boxes.indexOf(box) + (event.shiftKey ? -1 : 1)];
    next?.focus();
    if (!scores) next?.select();
  });

  /** @param {string} words @param {(old: Numbers) => Numbers} edit */
  const tap = (words, edit) => pressable(words, () => save(withNumbers(aim.place, aim.bet, edit)));
  const count = (/** @type {number} */ won) => (/** @type {Numbers} */ old) =>
    [1, won].map((more, i) => (typeof old[i] === "string" ? old[i] : Number(old[i] ?? 0) + more));
  const [low, high] = [Math.ceil(scores?.[0] ?? 0), scores?.[1] ?? Infinity];
  const values = Array.from({ length: high - low < MOST_TAPS ? high - low + 1 : 12 }, (_, i) => low + i);
  if (!scores) tally.append(tap("Won", count(1)), tap("Lost", count(0)));
  else tally.append(...values.map((score) => tap(String(score).replace("-", "−"), (old) => [...old, score])));
  for (const each of all(tally, "button")) each.setAttribute("aria-label", `Tally: ${each.textContent}`);
  return draw;
}
