// A show of hands. The teacher counts, and the page only keeps and draws the counts.

import { classes, currentClass, followPart, onClassChange, recordId } from "../../teach/class/classes.js";
import { change } from "../../teach/class/changes.js";
import { classPicker, pressable, undoLine } from "../../teach/class/picker.js";
import { all, h, inputs, one, onPress } from "../../dom.js";
import { recall } from "../../page/storage.js";

/** @import { Spec } from "../../types" */
/** @typedef {{ first: number[], second: number[] }} Hands for each option */

const MOST_HANDS = 999;

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((a, b) => a + b, 0);
/** @param {number} count */
const handsText = (count) => `${count} ${count === 1 ? "hand" : "hands"}`;

/** @param {HTMLElement} root @param {Spec} spec */
export function vote(root, { record, stage, options }) {
  const offered = /** @type {string[]} */ (options.map((/** @type {{ key: string }} */ { key }) => key));
  let keys = offered;
  const scopes = inputs(root, '[type="radio"]');
  const tell = (/** @type {string} */ said) => (one(root, ".told").textContent = said);
  const counters = stage === "result" ? [] : keys.map(counter);

  /** @param {import("../../teach/class/classes.js").Class} owner @returns {Hands} */
  function handsOf(owner) {
    const saved = /** @type {any} */ (recall(recordId(record, owner)));
    const [first, second] = [saved.first, saved.second].map((counts) =>
      keys.map((key) => (Number.isInteger(counts?.[key]) && counts[key] > 0 ? counts[key] : 0)),
    );
    return { first, second };
  }

  /** @param {(counts: object) => object} edit @param {string} [said] if it can be undone */
  function save(edit, said) {
    const [id, saved] = [recordId(record), recall(recordId(record))];
    const counts = Object.entries(edit({ .../** @type {object} */ (saved[stage]) })).filter(([, count]) => count);
    tell("");
    change(
      { [id]: { ...saved, [stage]: counts.length ? Object.fromEntries(counts) : undefined } },
      said ? { about: about(), said } : undefined,
    );
  }
  const about = () => `${recordId(record)}:${stage}`;

  /** Hands that were counted under another edition's bands keep rows of their own.
   * @param {import("../../teach/class/classes.js").Class[]} owners */
  function addOldBands(owners) {
    const saved = owners.map((each) => recall(recordId(record, each)));
    keys = [
      ...new Set([
        ...offered,
        ...saved.flatMap(({ first, second }) => Object.keys({ ...Object(first), ...Object(second) })),
      ]),
    ];
    for (const row of all(root, ".old-band")) row.remove();
    const row = (/** @type {string} */ key) =>
      h(
        "tr",
        { class: "old-band" },
        h("th", { scope: "row" }, `${key} (an earlier band)`),
        counters.length > 0 && h("td"),
      );
    one(root, "tbody").append(...keys.slice(offered.length).map(row));
  }

  /** @param {string} key @param {number} place */
  function counter(key, place) {
    const { words } = options[place];
    const field = h("input", {
      type: "number",
      "data-whole": true,
      min: 0,
      max: MOST_HANDS,
      placeholder: "0",
      autocomplete: "off",
      "aria-label": `Hands for ${words}`,
    });
    const set = (/** @type {number} */ count) => save((counts) => ({ ...counts, [key]: count }));
    const [fewer, more] = [-1, 1].map((by) => {
      const made = pressable(by < 0 ? "−" : "+", () => set(Math.min(MOST_HANDS, Math.max(0, mine()[place] + by))));
      made.setAttribute("aria-label", `One ${by < 0 ? "fewer" : "more"} for ${words}`);
      return made;
    });
    field.addEventListener("input", () => {
      if (field.validity.valid) set(Number(field.value));
      else tell(`A count of hands is a whole number from 0 to ${MOST_HANDS}.`);
    });
    field.addEventListener("blur", () => (field.value = String(mine()[place] || "")));
    all(root, "tbody tr")[place].append(h("td", { class: "counter" }, fewer, field, more));
    return field;
  }

  const mine = () => handsOf(currentClass())[stage === "first" ? "first" : "second"];

  function draw() {
    for (const chips of all(root, ".showing .chips")) chips.hidden = classes().length < 2;
    const scope = classes().length > 1 && scopes.find(({ checked }) => checked)?.value;
    const owners = scope && scope !== "class" ? classes() : [currentClass()];
    addOldBands(owners);
    const voted = owners.map((each) => ({
      name: each.name,
      ...handsOf(each),
    }));
    const total = (/** @type {keyof Hands} */ round) => keys.map((_, i) => sum(voted.map((each) => each[round][i])));
    const together = { name: "All", first: total("first"), second: stage === "first" ? [] : total("second") };
    const columns =
      scope === "classes" ? [...voted.filter(({ first, second }) => sum([...first, ...second])), together] : [together];
    all(root, "tbody tr").forEach((row, i) => {
      row.style.setProperty("--length", String(together.first[i] / Math.max(1, ...together.first)));
      for (const old of all(row, ".bars")) old.remove();
      row.append(...columns.map((hands) => bars(hands, i, columns.length === 1)));
    });
    const names =
      columns.length > 1
        ? columns.map(({ name }) => name)
        : [sum(together.second) ? "First, then second" : "First vote"];
    const counting = { first: "Hands", second: "Hands now" }[/** @type {keyof Hands} */ (stage)];
    one(root, "thead").replaceChildren(
      h(
        "tr",
        {},
        h("td"),
        [...(counting ? [counting] : []), ...names].map((name) => h("th", { scope: "col" }, name)),
      ),
    );
    counters.forEach((field, i) => {
      if (Number(field.value) !== mine()[i]) field.value = String(mine()[i] || "");
    });
    one(root, ".moved").textContent = summary(together, stage === "first" ? [] : voted);
  }

  one(root, ".class-picker").replaceWith(classPicker());
  for (const scope of scopes) scope.addEventListener("input", draw);
  undoLine(one(root, ".undo"), about, tell);
  if (counters.length)
    onPress(root, "reset", () => recall(recordId(record))[stage] && save(() => ({}), "This vote was cleared."));
  onClassChange(() => {
    tell("");
    if (scopes.length) scopes[0].checked = true;
  });
  followPart(record, draw);
}

/** One option's hands in each vote, to the scale of the most popular. @param {Hands} hands @param {number} place @param {boolean} roomy */
function bars({ first, second }, place, roomy) {
  const most = Math.max(1, ...first, ...second);
  const gain = second[place] - first[place];
  const moved = roomy && gain && sum(first) ? ` (${gain > 0 ? "+" : "−"}${Math.abs(gain)})` : "";
  /** @param {string} round @param {number} count @param {string} [more] */
  const bar = (round, count, more = "") =>
    h(
      "div",
      { class: round, style: `--length: ${count / most}` },
      h("span", { class: "unseen" }, `${round} vote: `),
      `${count}${more}`,
    );
  return h(
    "td",
    { class: roomy ? "bars roomy" : "bars" },
    bar("first", first[place]),
    sum(second) > 0 && bar("second", second[place], moved),
  );
}

/** @param {Hands} together @param {Hands[]} each class */
function summary({ first, second }, each) {
  if (!sum(second)) return `${handsText(sum(first))} in the first vote.`;
  const counted = `${handsText(sum(first))} in the first vote, and ${sum(second)} in the second.`;
  // Hands have no names: two people who swap cannot be seen, and a new hand has not moved.
  const twice = each.filter((hands) => sum(hands.first) && sum(hands.second));
  if (!twice.length || twice.some((hands) => sum(hands.first) !== sum(hands.second))) return counted;
  const moved = sum(twice.flatMap((hands) => hands.second.map((count, i) => Math.max(0, count - hands.first[i]))));
  return `${counted} ${moved ? `At least ${moved} moved.` : "The counts did not change."}`;
}
