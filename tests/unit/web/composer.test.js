// A paper's link, and what the buttons beside a question do. Run by test_under_node.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, ticked } from "../../../web/extras/composer/edits.js";
import { linkSettings, readRecipe, requestFor } from "../../../web/extras/composer/recipe.js";

const DEFAULTS = { chapters: "galileo", questions: "5", versions: "2" };
const OWN = { text: "a,b&c=d #e\n100% own-2 <b>", answer: "1 + 1", marks: "3" };
const read = (link) => readRecipe(Object.fromEntries(new URLSearchParams(link)), DEFAULTS);

test("a link gives back the paper that made it, whatever the teacher wrote", () => {
  const { recipe } = read("lesson=galileo&paper=");
  Object.assign(recipe, { examples: ["a.1"], items: [OWN, "a.2.1_3", { ...OWN }], title: "9B & 9C?", code: "00123" });
  assert.deepEqual(read(String(new URLSearchParams(linkSettings(recipe)))), { recipe, notes: [] });
});

test("a released link keeps its seed until the paper is named", () => {
  const { recipe } = read("chapters=Galileo, de-mere&questions=4&versions=3&seed=0");
  const start = { lesson: "", level: "", chapters: "galileo,de-mere", questions: "4", seed: "0" };
  assert.deepEqual(requestFor(recipe), { start, items: [], versions: "3" });
  assert.equal(linkSettings(recipe).seed, "0");
  assert.equal(linkSettings({ ...recipe, named: true }).seed, undefined);
});

test("a link that has lost a teacher's words says so, and keeps the rest", () => {
  const { recipe, notes } = read("paper=a.1,own-1");
  assert.deepEqual(recipe.items, ["a.1"]);
  assert.match(notes[0], /cut short/);
});

test("each button changes its own question and no other", () => {
  const kinds = ["a Core", "b Stretch", "c Core", "d Core"].map((each) => each.split(" "));
  const bank = [{ id: "x", chapter: "other", level: "Core" }];
  bank.push(...kinds.map(([id, level]) => ({ id, level, chapter: "one" })));
  const after = (at, edit) => edited({ examples: [], items: ["a.1", OWN, "c.1"] }, "items", at, edit, bank);
  assert.deepEqual(after(1, "up").items, [OWN, "a.1", "c.1"]);
  assert.deepEqual(after(1, "down").items, ["a.1", "c.1", OWN]);
  assert.deepEqual(after(0, "remove").items, [OWN, "c.1"]);
  assert.deepEqual(after(2, "numbers").items, ["a.1", OWN, "c"]);
  assert.deepEqual(after(0, "more").items, ["a.1", "a", OWN, "c.1"]);
  assert.deepEqual(after(0, "swap").items, ["d", OWN, "c.1"]);
  assert.deepEqual(after(2, "example"), { examples: ["c"], items: ["a.1", OWN, "c.1"] });
  assert.deepEqual(ticked(["a.1", OWN, "ab.1", "a.2"], "a", false), [OWN, "ab.1"]);
});
