// A show of hands. The teacher counts, and the page only keeps and draws the counts.

import { classes, currentClass, followPart, onClassChange, recordId } from "../../teach/class/classes.js";
import { classPicker, pressable } from "../../teach/class/picker.js";
import { all, h, inputs, one, onPress } from "../../dom.js";
import { amend, recall } from "../../page/storage.js";

/** @import { Spec } from "../../types" */
/** @typedef {{ first: number[], second: number[] }} Hands for each option */

const MOST_HANDS = 999;

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((a, b) => a + b, 0);
/** @param {number} count */
const handsText = (count) => `${count} ${count === 1 ? "hand" : "hands"}`;

/** @param {HTMLElement} root @param {Spec} spec */
export function vote(root, { record, stage, options }) {
  const keys = /** @type {string[]} */ (options.map((/** @type {{ key: string }} */ { key }) => key));
  const rows = all(root, "tbody tr");
  const scopes = inputs(root, '[type="radio"]');
  const notice = one(root, ".notice");
  const counters = stage === "result" ? [] : keys.map(counter);

  /** @param {import("../../teach/class/classes.js").Class} owner @returns {Hands} */
  function handsOf(owner) {
    const saved = /** @type {any} */ (recall(recordId(record, owner)));
    const [first, second] = [saved.first, saved.second].map((counts) =>
      keys.map((key) => (Number.isInteger(counts?.[key]) && counts[key] > 0 ? counts[key] : 0)),
    );
    return { first, second };
  }

  /** @param {string} id @param {(counts: object) => object} change */
  function save(id, change) {
    const kept = amend(id, (saved) => {
      const counts = Object.entries(change({ .../** @type {object} */ (saved[stage]) })).filter(([, count]) => count);
      return { [stage]: counts.length ? Object.fromEntries(counts) : undefined };
    });
    notice.textContent = kept
      ? ""
      : "This browser will not keep the votes, so save your classes to a file before you leave.";
  }

  /** @param {string} key @param {number} place */
  function counter(key, place) {
    const { words } = options[place];
    const field = h("input", {
      type: "number",
      min: 0,
      max: MOST_HANDS,
      placeholder: "0",
      autocomplete: "off",
      "aria-label": `Hands for ${words}`,
    });
    const set = (/** @type {number} */ count) => save(recordId(record), (counts) => ({ ...counts, [key]: count }));
    const [fewer, more] = [-1, 1].map((by) => {
      const made = pressable(by < 0 ? "−" : "+", () => set(Math.min(MOST_HANDS, Math.max(0, mine()[place] + by))));
      made.setAttribute("aria-label", `One ${by < 0 ? "fewer" : "more"} for ${words}`);
      return made;
    });
    field.addEventListener("input", () => {
      if (field.validity.valid) set(Number(field.value));
      else notice.textContent = `A count of hands is a whole number from 0 to ${MOST_HANDS}.`;
    });
    field.addEventListener("blur", () => (field.value = String(mine()[place] || "")));
    rows[place].append(h("td", { class: "counter" }, fewer, field, more));
    return field;
  }

  const mine = () => handsOf(currentClass())[stage === "first" ? "first" : "second"];

  function draw() {
    for (const chips of all(root, ".showing .chips")) chips.hidden = classes().length < 2;
    const scope = classes().length > 1 && scopes.find(({ checked }) => checked)?.value;
    const voted = (scope && scope !== "class" ? classes() : [currentClass()]).map((each) => ({
      name: each.name,
      ...handsOf(each),
    }));
    const total = (/** @type {keyof Hands} */ round) => keys.map((_, i) => sum(voted.map((each) => each[round][i])));
    const together = { name: "All", first: total("first"), second: stage === "first" ? [] : total("second") };
    const columns =
      scope === "classes" ? [...voted.filter(({ first, second }) => sum([...first, ...second])), together] : [together];
    rows.forEach((row, i) => {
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
  if (counters.length)
    onPress(root, "reset", () => {
      const id = recordId(record);
      const before = /** @type {object} */ (recall(id)[stage]);
      if (!before) return;
      save(id, () => ({}));
      notice.replaceChildren(
        "This vote was cleared. ",
        pressable("Undo", () => save(id, () => before)),
      );
    });
  onClassChange(() => {
    notice.textContent = "";
    if (scopes.length) scopes[0].checked = true;
  });
  followPart(record, draw);
}

/** One option's hands in each vote, to the scale of the most popular. @param {Hands} hands @param {number} place @param {boolean} roomy */
function bars({ first, second }, place, roomy) {
  const most = Math.max(1, ...first, ...second);
  const change = second[place] - first[place];
  const moved = roomy && change && sum(first) ? ` (${change > 0 ? "+" : "−"}${Math.abs(change)})` : "";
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
