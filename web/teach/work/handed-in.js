// The teacher's page for a class's summaries: who did what, and which wrong turns were commonest.

import { button, h } from "../../dom.js";
import { follow, remember } from "../../page/storage.js";
import { scrolling } from "../../views/readings.js";
import { itemText, readSummaries, toneOf } from "./summary.js";

/** @import { Summary } from "./summary.js" */

const ID = "class:summaries";

export function enableHandedIn() {
  const root = document.querySelector("[data-handed-in]");
  if (!root) return;
  const box = h("textarea", { id: "summaries", rows: 8, spellcheck: "false", autocomplete: "off" });
  const clear = button("Clear");
  const status = h("span", { role: "status" });
  const report = h("div");
  let cleared = "";
  root.replaceChildren(
    h("label", { for: box.id }, "Paste the summaries here, in any order"),
    box,
    h("p", { class: "buttons" }, clear, status),
    report,
  );

  /** @param {string} text */
  function save(text) {
    if (!remember(ID, text ? { text } : null))
      status.append(" This browser will not keep them, so print the page before you leave.");
  }

  follow(ID, (saved) => {
    const text = typeof saved.text === "string" ? saved.text : "";
    if (box.value !== text) box.value = text;
    if (text) cleared = "";
    const { summaries, problems } = readSummaries(text);
    const chapters = [...new Set(summaries.map(({ chapter }) => chapter))];
    clear.textContent = cleared ? "Undo" : "Clear";
    status.textContent = text && `${summaries.length} ${summaries.length === 1 ? "summary" : "summaries"} read.`;
    report.replaceChildren(
      ...problems.map((problem) => h("p", { class: "notice" }, problem)),
      ...chapters.map((title) =>
        chapterReport(
          title,
          summaries.filter(({ chapter }) => chapter === title),
        ),
      ),
    );
  });
  box.addEventListener("input", () => save(box.value));
  clear.addEventListener("click", ({ detail }) => {
    if (detail > 1) return; // A double click would undo itself.
    const restored = cleared;
    cleared = box.value;
    save(restored);
  });
}

/** @param {string} title @param {Summary[]} summaries */
function chapterReport(title, summaries) {
  const labels = [...new Set(summaries.flatMap(({ items }) => items.map(({ label }) => label)))];
  /** @param {Summary} summary @param {string} wanted */
  const itemOf = ({ items }, wanted) => items.find(({ label }) => label === wanted);
  const rows = summaries
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((summary) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, nameOf(summary)),
        labels.map((label) => {
          const item = itemOf(summary, label);
          return item ? h("td", { class: `tone-${toneOf(item)}` }, itemText(item)) : h("td");
        }),
      ),
    );
  const totals = labels.map((label) => {
    const right = summaries.map((summary) => itemOf(summary, label)).filter((item) => item && toneOf(item) === "exact");
    return h("td", {}, `${right.length} of ${summaries.length}`);
  });
  return h(
    "section",
    {},
    h("h2", {}, title),
    h("h3", {}, "The commonest wrong turns"),
    commonest(summaries),
    h("h3", {}, "Who did what, by their own report"),
    scrolling(
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            ["Name", ...labels].map((label) => h("th", { scope: "col" }, label)),
          ),
        ),
        h("tbody", {}, rows),
        h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Right"), totals)),
      ),
    ),
  );
}

/** @param {Summary[]} summaries */
function commonest(summaries) {
  /** @type {Map<string, string[]>} */
  const takers = new Map();
  for (const summary of summaries) {
    const turns = summary.items.flatMap(({ label, turns }) => turns.map((turn) => `${label}: ${turn}`));
    for (const turn of new Set(turns)) takers.set(turn, [...(takers.get(turn) ?? []), nameOf(summary)]);
  }
  if (!takers.size) return h("p", {}, "Nobody reports one.");
  return h(
    "ol",
    { class: "turns" },
    [...takers]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([turn, names]) =>
        h(
          "li",
          {},
          h("b", {}, `${names.length} of ${summaries.length}`),
          " ",
          h("span", {}, turn),
          " ",
          h("span", { class: "aside" }, names.join(", ")),
        ),
      ),
  );
}

/** @param {Summary} summary */
function nameOf({ name }) {
  return name || "No name";
}
