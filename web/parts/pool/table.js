// The table as the pool read it: a role for each column, and a tick for each row that counts.

import morphdom from "morphdom";
import { all, h, one } from "../../dom.js";

/** @typedef {{ line: number, key: string, cells: string[], counts: boolean, faulty: boolean, remark: string }} Row */
/** @typedef {{ columns: [string, string][], rows: Row[], hidden: number }} AsRead */

/** @type {Record<string, string>} */
const SHARED = { ignore: "Not used", group: "Group", class: "Class", bet: "Bet" };
const ROLES = {
  wins: {
    ...SHARED,
    games: "Games",
    wins: "Wins",
    losses: "Losses",
    score: "A game (1 won, 0 lost)",
    "group scores": "A group (1 won, 0 lost)",
  },
  scores: { ...SHARED, score: "Score", "group scores": "A group’s scores", discarded: "Discarded" },
};
const MAY_REPEAT = ["ignore", "score", "group scores"];

/** @param {HTMLElement} root @param {boolean} scored @param {(choices: object) => void} choose
 * @returns {(table: AsRead | null) => void} draws it */
export function tableAsRead(root, scored, choose) {
  const fold = one(root, ".as-read");
  const box = one(fold, "div");

  box.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) return choose({ rows: { [target.value]: target.checked } });
    const { value: role } = /** @type {HTMLSelectElement} */ (target);
    const menus = /** @type {HTMLSelectElement[]} */ (all(box, "select"));
    const displaced = (/** @type {HTMLSelectElement} */ menu) =>
      menu !== target && menu.value === role && !MAY_REPEAT.includes(role);
    choose({
      columns: Object.fromEntries(menus.map((menu) => [menu.dataset.column, displaced(menu) ? "ignore" : menu.value])),
    });
  });

  /** @param {[string, string]} column */
  function heading([name, role]) {
    const options = Object.entries({ [role]: role, ...ROLES[scored ? "scores" : "wins"] }).sort(([a], [b]) =>
      a.localeCompare(b),
    );
    return h(
      "th",
      { scope: "col", class: role === "ignore" && "unused" },
      h("span", {}, name),
      h(
        "select",
        { "aria-label": `What “${name}” holds`, "data-column": name },
        options.map(([value, words]) => h("option", { value, selected: value === role }, words)),
      ),
    );
  }

  return (table) => {
    fold.hidden = !table?.rows.length;
    if (!table) return;
    const { columns, rows, hidden } = table;
    const lines = rows.map(({ line, key, cells, counts, faulty, remark }) =>
      h(
        "tr",
        { class: counts ? faulty && "faulty" : "left-out" },
        h(
          "th",
          { scope: "row" },
          h(
            "label",
            {},
            h("input", { type: "checkbox", value: key, checked: counts, "aria-label": `Count line ${line}` }),
            ` ${line}`,
          ),
        ),
        cells.map((cell, i) => h("td", { class: columns[i][1] === "ignore" && "unused" }, cell)),
        h("td", { class: "remark" }, remark),
      ),
    );
    const head = h("tr", {}, h("th", { scope: "col" }, "Line"), columns.map(heading), h("td"));
    const more = hidden > 0 && h("caption", {}, `${hidden.toLocaleString("en-GB")} more rows are not shown.`);
    // Changing only what differs keeps the keyboard where it was.
    morphdom(box, h("div", {}, h("table", {}, more, h("thead", {}, head), h("tbody", {}, lines))), {
      childrenOnly: true,
    });
  };
}
