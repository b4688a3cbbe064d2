// The search page. A result names its place and quotes nothing, so it gives no answer away.

import MiniSearch from "minisearch";
import { h, inputs, one } from "../dom.js";
import { folded, WORD } from "../words.js";

/** @typedef {{ page: string, anchor: string, title: string, heading: string, text: string, chapter: boolean }} Section */

const MOST_RESULTS = 40;
/** @type {Section[]} */
const sections = Reflect.get(globalThis, "wrongTurnsSections");
const [field] = inputs(document, '[name="q"]');

const index = new MiniSearch({
  fields: ["name", "heading", "text"],
  tokenize: (text) => text.replace(/['’]s\b/g, "").match(WORD) ?? [],
  processTerm: folded,
  searchOptions: {
    boost: { name: 30, heading: 3 },
    combineWith: "AND",
    prefix: (word) => word.length > 2,
    boostDocument: (id) => (sections[id].chapter ? 3 : 1),
  },
});
index.addAll(sections.map((section, id) => ({ ...section, id, name: section.heading ? "" : section.title })));

/** @param {import("minisearch").SearchResult} result */
function item({ id, terms, queryTerms, match }) {
  const { page, anchor, title, heading } = sections[id];
  const named = terms.filter((term) => match[term].includes("name")).length >= queryTerms.length;
  const href = named ? page : `${page}?${new URLSearchParams({ highlight: terms.join(" ") })}#${anchor}`;
  return h("li", {}, h("a", { href }, h("b", {}, title), heading && ` · ${heading}`));
}

function search() {
  const query = field.value.trim();
  const exact = index.search(query);
  const found = exact.length ? exact : index.search(query, { fuzzy: 0.25 });
  one(document, "#search-results").replaceChildren(...found.slice(0, MOST_RESULTS).map(item));
  const count =
    found.length > MOST_RESULTS
      ? `The best ${MOST_RESULTS} places`
      : `${found.length} ${found.length === 1 ? "place" : "places"}`;
  const said = found.length
    ? `${count} with ${exact.length ? "" : "something like "}“${query}”.`
    : `Nothing has “${query}”. Try fewer words.`;
  one(document, ".search-summary").textContent = query && said;
}

field.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
field.addEventListener("input", search);
field.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`));
if (!field.value) field.focus();
search();
