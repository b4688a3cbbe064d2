// The search page. A result names its place and quotes nothing, so it gives no answer away.

import MiniSearch from "minisearch";
import { h, inputs, one } from "../dom.js";
import { placesOf, telling, wordsOf } from "../words.js";

/** A section, or where a term is taught or defined. `names` are what it is called.
 * @typedef {{ page: string, anchor: string, title: string, heading: string, names: string[], text: string, weight: number }} Place */

const MOST_RESULTS = 40;
/** @type {Place[]} */
const places = Reflect.get(globalThis, "wrongTurnsSections");
const words = places.map(({ text }) => wordsOf(text));
const [field] = inputs(document, '[name="q"]');

const index = new MiniSearch({
  fields: ["names", "heading", "text"],
  tokenize: wordsOf,
  searchOptions: {
    boost: { names: 30, heading: 3 },
    combineWith: "AND",
    prefix: (word) => word.length > 3,
    boostDocument: (id) => places[id].weight,
  },
});
index.addAll(places.map((place, id) => ({ ...place, id })));

/** The places that have these words as a name, or close together. Whole names come first, then phrases.
 * @param {string[]} wanted */
function look(wanted) {
  const keys = telling(wanted);
  return index
    .search(keys.join(" "))
    .flatMap(({ id }) => {
      const names = places[id].names.map(wordsOf);
      const whole = names.some((name) => String(telling(name)) === String(keys));
      if (names.some((name) => placesOf(name, wanted).length))
        return { id, rank: whole ? 2 + places[id].weight : 2, marked: "" };
      const found = placesOf(words[id], wanted);
      const phrase = found.length === wanted.length && found.every((at, i) => at === found[0] + i);
      return found.length ? { id, rank: Number(phrase), marked: found.map((at) => words[id][at]).join(" ") } : [];
    })
    .sort((a, b) => b.rank - a.rank);
}

/** Only a chapter's name or a term is taken to be misspelt: any word is near to some other.
 * @param {string[]} wanted */
function lookForSlips(wanted) {
  const fuzzy = (/** @type {string} */ word) => Number(word.length > 5) + Number(word.length > 10);
  return index
    .search(telling(wanted).join(" "), { fields: ["names"], fuzzy, prefix: false })
    .map(({ id }) => ({ id, marked: "" }));
}

/** @param {{ id: number, marked: string }} result */
function item({ id, marked }) {
  const { page, anchor, title, heading } = places[id];
  const query = marked && `?${new URLSearchParams({ highlight: marked })}`;
  const href = marked || heading ? `${page}${query}#${anchor}` : page;
  return h("li", {}, h("a", { href }, h("b", {}, title), heading && ` · ${heading}`));
}

function search() {
  const query = field.value.trim();
  const exact = look(wordsOf(query));
  const found = exact.length ? exact : lookForSlips(wordsOf(query));
  one(document, "#search-results").replaceChildren(...found.slice(0, MOST_RESULTS).map(item));
  const count =
    found.length > MOST_RESULTS
      ? `The best ${MOST_RESULTS} places`
      : `${found.length} ${found.length === 1 ? "place" : "places"}`;
  const said = found.length
    ? `${count} with ${exact.length ? "" : "something like "}“${query}”.`
    : `Nothing has “${query}”${wordsOf(query).length > 1 ? ", so try fewer words" : ""}.`;
  one(document, ".search-summary").textContent = query && said;
}

field.value = (new URLSearchParams(location.search).get("q") ?? "").slice(0, field.maxLength);
field.addEventListener("input", search);
field.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`));
if (!field.value) field.focus();
search();
