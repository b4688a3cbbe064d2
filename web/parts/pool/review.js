// A table before it counts: what each column holds, which rows count, and what they would change.

import morphdom from "morphdom";
import { all, button, h, one } from "../../dom.js";

/** @import { Step } from "./plan.js" */
/** @import { Numbers } from "./rows.js" */
/** @typedef {{ line: number, cells: string[], counts: boolean, faulty: boolean, remark: string }} Line */
/** @typedef {{ notes: string[], offers: [string, object][], roles: string[], columns: [string, string][], rows: Line[], hidden: number }} AsRead */

const MAY_REPEAT = ["ignore", "score", "group scores", "games", "wins"];
const MOST_LISTED = 40;
/** @type {Record<string, Record<string, string>>} */
const CHOICES = {
  changed: { replace: "Take the new", keep: "Keep the old", add: "Count both" },
  absent: { keep: "Keep it", replace: "Remove it" },
};

/** @param {Step[]} steps @param {string} kind */
export const ofKind = (steps, kind) => steps.filter((step) => step.kind === kind);

/** @param {HTMLElement} root @param {boolean} scored @param {(choices: object) => void} choose
 * @returns {(table: AsRead, steps: Step[], notes: string[]) => void} draws it */
export function review(root, scored, choose) {
  const box = one(root, ".review > .framed");

  box.addEventListener("click", ({ target, detail }) => {
    if (target instanceof HTMLButtonElement && detail < 2) choose(JSON.parse(target.value));
  });
  box.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) return choose({ rows: { [target.value]: target.checked } });
    const { value, dataset } = /** @type {HTMLSelectElement} */ (target);
    if (dataset.step) return choose({ steps: { [dataset.step]: value } });
    const menus = /** @type {HTMLSelectElement[]} */ (all(box, "[data-column]"));
    const role = (/** @type {HTMLSelectElement} */ menu) =>
      menu !== target && menu.value === value && !MAY_REPEAT.includes(value) ? "ignore" : menu.value;
    choose({ columns: Object.fromEntries(menus.map((menu) => [menu.dataset.column, role(menu)])) });
  });

  /** @param {string[][]} options @param {string} chosen @param {import("../../dom.js").Attributes} attributes */
  const menu = (options, chosen, attributes) =>
    h(
      "select",
      attributes,
      options.map(([value, words]) => h("option", { value, selected: value === chosen }, words)),
    );
  /** @param {Numbers} numbers */
  const told = (numbers) =>
    numbers
      .slice(0, 20)
      .flatMap((each, i) => (scored ? each : i % 2 ? `${each} of ${numbers[i - 1]}` : []))
      .join(", ") + (numbers.length > 20 ? "…" : "");

  return ({ notes, offers, roles, columns, rows, hidden }, steps, more) => {
    const several = new Set(steps.map(({ owner }) => owner.name)).size > 1;
    const whose = (/** @type {Step} */ { owner, group, bet }) =>
      [several && owner.name, group, bet].filter(Boolean).join(" · ");
    const named = (/** @type {string} */ words, /** @type {Step[]} */ some) =>
      some.length > 0 &&
      h(
        "p",
        {},
        h("b", {}, `${words}: `),
        some.slice(0, MOST_LISTED).map(whose).join(", "),
        some.length > MOST_LISTED && ` and ${some.length - MOST_LISTED} more`,
      );
    const open = [...ofKind(steps, "changed"), ...ofKind(steps, "absent")];
    const changed = ofKind(steps, "changed").length;
    const asked = open.slice(0, MOST_LISTED).map((step) =>
      h(
        "p",
        {},
        h("b", {}, step.now.length ? "Changed: " : "Not in this table: "),
        `${whose(step)}, ${step.now.length ? `from ${told(step.was)} to ${told(step.now)}` : told(step.was)} `,
        menu(Object.entries(CHOICES[step.kind]), step.choice, {
          "data-step": step.key,
          "aria-label": `What to do with ${whose(step)}`,
        }),
      ),
    );
    const options = roles.map((role) => [role, role === "ignore" ? "left out" : role]);
    const heads = columns.map(([name, role]) =>
      h(
        "th",
        { scope: "col" },
        h("span", {}, name),
        menu(options, role, { "aria-label": `What “${name}” holds`, "data-column": name }),
      ),
    );
    const lines = rows.map(({ line, cells, counts, faulty, remark }) => {
      const tick = h("input", {
        type: "checkbox",
        value: line,
        checked: counts,
        disabled: faulty,
        "aria-label": `Count line ${line}`,
      });
      return h(
        "tr",
        { class: !counts && "left-out" },
        h("th", { scope: "row" }, h("label", {}, tick, ` ${line}`)),
        cells.map((cell, i) => h("td", { class: columns[i][1] === "ignore" && "unused" }, cell)),
        h("td", { class: "remark" }, remark),
      );
    });
    const table = h(
      "table",
      {},
      hidden > 0 && h("caption", {}, `${hidden.toLocaleString("en-GB")} more rows are not shown.`),
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Line"), heads, h("td"))),
      h("tbody", {}, lines),
    );
    const said = h(
      "div",
      {},
      [...notes, ...more].map((note) => h("p", {}, note)),
      offers.map(([words, choices]) => button(words, { value: JSON.stringify(choices) })),
      named("New", ofKind(steps, "new")),
      asked.slice(0, changed),
      named("Also different", open.slice(MOST_LISTED)),
      named("Already there", ofKind(steps, "same")),
    );
    // Changing only what differs keeps the keyboard where it was.
    morphdom(box, h("div", {}, said, table, h("div", {}, asked.slice(changed))), { childrenOnly: true });
  };
}
