// The store of classes and rows, in tabs that share one storage. Run by test_classes_store.py.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";

const MODULES =
  "page/storage teach/class/changes teach/class/classes teach/class/file parts/pool/rows parts/pool/plan parts/pool/carry";
const [{ text: CODE }] = buildSync({
  stdin: {
    contents: MODULES.split(" ")
      .map((name) => `export * from "./${name}.js";`)
      .join(""),
    resolveDir: fileURLToPath(new URL("../../../web", import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: "book",
}).outputFiles;
const POOL = "demo-pool";

/** A `localStorage` with only so much `room`. */
function storage() {
  const held = Object.create({
    getItem: (key) => held[key] ?? null,
    removeItem: (key) => delete held[key],
    setItem(key, text) {
      if (Object.values({ ...held, [key]: text }).join("").length > held.room) throw new Error("full");
      held[key] = text;
    },
  });
  return Object.defineProperty(held, "room", { value: Infinity, writable: true });
}

function tab(localStorage) {
  const book = runInContext(`${CODE}; book`, createContext({ localStorage, structuredClone, addEventListener() {} }));
  const plan = (results, choices) => book.plan(POOL, false, book.currentClass(), results, choices);
  return {
    ...book,
    plan,
    paste: (results) => book.change(plan(results).writes, { about: "it", said: "" }),
    clear: () => book.change({ [book.rowsId(POOL)]: null }, { about: "it", said: "" }),
    undo: (about = book.LIST) => book.takeBack(book.lastUndo(about).changes),
    /** Each class's results, as sorted lines. */
    seen: () =>
      Object.fromEntries(
        book
          .classes()
          .map((each) => [
            each.name,
            [...book.resultsOf(book.rowsOf(POOL, each))].map((r) => `${r[1]} ${r[3]} ${r[4]}`).sort(),
          ]),
      ),
  };
}

for (const seed of [1, 2, 3, 4, 5]) {
  test(`a random walk across two tabs agrees with a plain model, seed ${seed}`, () => {
    let state = seed;
    const random = (n) => (state = (state * 48271) % 2147483647) % n;
    const pick = (list) => list[random(list.length)];
    const shared = storage();
    const tabs = [tab(shared), tab(shared)];
    let model = { "Class 1": [] };
    let made = 0;
    for (let turn = 0; turn < 200; turn++) {
      const here = pick(tabs);
      const name = pick(Object.keys(model));
      const other = pick(Object.keys(model));
      const owner = here.classNamed(name);
      here.chooseClass(owner);
      const before = structuredClone(model);
      const bring = (into, group) => {
        const [games, wins] = [100 + ++made, random(100)];
        model[into] = [
          ...(model[into] ?? []).filter((line) => !line.startsWith(`${group} `)),
          `${group} ${games} ${wins}`,
        ];
        return [into === name ? "" : into, group, "", games, wins];
      };
      const about = pick([
        () => (here.paste([bring(name, pick(["Red", "Blue", "Tan"])), bring(name, `G${made}`)]), "it"),
        () => (here.paste([bring(random(3) ? other : `C${made}`, pick(["Red", "Blue"]))]), "it"),
        () => (here.clear(), (model[name] = []), "it"),
        () => {
          const rows = here.rowsOf(POOL);
          if (!rows.length) return;
          const [games, wins] = rows[0].results[""];
          model[name][model[name].indexOf(`${rows[0].group} ${games} ${wins}`)] = `${rows[0].group} ${games} 0`;
          here.change({ [here.rowsId(POOL)]: { rows: rows.with(0, { ...rows[0], results: { "": [games, 0] } }) } });
        },
        () => {
          here.renameClass(owner, `N${++made}`);
          model[`N${made}`] = model[name];
          return (delete model[name], here.LIST);
        },
        () => (name === other ? "" : (here.removeClass(owner), delete model[name], here.LIST)),
        () => {
          if (name === other || !model[name].length) return;
          here.moveWork(owner, here.classNamed(other), "demo");
          model[other].push(...model[name].splice(0));
          return here.LIST;
        },
        () => void (tabs[random(2)] = tab(shared)),
      ])();
      if (about && !random(3)) {
        const survivors = Object.keys(model).filter((each) => each in before);
        model = before;
        // Newer work, in any tab, must outlive the undo.
        if (survivors.length && random(2)) {
          const [into, elsewhere] = [pick(survivors), pick(tabs)];
          elsewhere.change(elsewhere.plan([bring(into, `G${made}`).with(0, into)]).writes);
        }
        pick(tabs).undo(about);
      }
      for (const lines of Object.values(model)) lines.sort();
      for (const each of tabs) assert.deepEqual(each.seen(), model, `turn ${turn}`);
    }
  });
}

const SHEET = [
  ["9A", "Red", "", 20, 13],
  ["9B", "Blue", "", 20, 11],
];

test("a shared sheet does not bring back a typo that was put right for another class", () => {
  const book = tab(storage());
  book.paste(SHEET);
  book.chooseClass(book.classNamed("9A"));
  book.paste([["", "red", "", 20, 14]]);
  book.chooseClass(book.classNamed("9B"));
  assert.deepEqual(
    [...book.plan(SHEET).steps].map(({ kind }) => kind),
    ["changed", "same"],
  );
  book.paste(SHEET);
  book.removeClass(book.classNamed("Class 1"));
  book.renameClass(book.classNamed("9B"), "9X");
  assert.deepEqual(book.seen(), { "9A": ["Red 20 14"], "9X": ["Blue 20 11"] });
});

test("a name that is put right in the sheet counts once", () => {
  const book = tab(storage());
  for (const name of ["Rde", "Red"])
    book.paste([
      ["", name, "", 20, 13],
      ["", "Tan", "", 9, 1],
    ]);
  assert.deepEqual(book.seen(), { "Class 1": ["Red 20 13", "Tan 9 1"] });
});

test("undoing a clearance keeps a newer table, and counts no group twice", () => {
  const book = tab(storage());
  book.paste([
    ["", "Red", "", 20, 13],
    ["", "Tan", "", 9, 1],
  ]);
  book.clear();
  book.change(
    book.plan([
      ["", "Red", "", 20, 14],
      ["", "New", "", 5, 5],
    ]).writes,
  );
  assert.equal(book.undo("it"), true);
  assert.deepEqual(book.seen(), { "Class 1": ["New 5 5", "Red 20 14", "Tan 9 1"] });
});

test("a record of any kind goes with its class", () => {
  const book = tab(storage());
  const first = book.currentClass();
  book.change({
    [book.recordId("marks:demo-quiz")]: { list: [{ id: "a" }] },
    [book.recordId("demo-vote")]: { first: { A: 2 } },
  });
  book.addClass("9B");
  book.change({ [book.recordId("demo-vote")]: { first: { A: 1, B: 4 } } });
  book.moveWork(first, book.currentClass());
  assert.deepEqual(JSON.parse(JSON.stringify([first, book.currentClass()].map((each) => book.recordsOf(each)))), [
    {},
    { "demo-vote": { first: { A: 3, B: 4 } }, "marks:demo-quiz": { list: [{ id: "a" }] } },
  ]);
});

test("a load that does not fit says so, and leaves the storage as it was", async () => {
  const shared = storage();
  const book = tab(shared);
  book.paste([["", "Red", "", 20, 13]]);
  const before = { ...shared };
  shared.room = Object.values(shared).join("").length + 200;
  const records = { "rows:demo-pool": { rows: [{ id: "a", group: "x".repeat(900), results: {} }] } };
  const text = JSON.stringify({ format: "wrong-turns-classes", version: 2, classes: [{ name: "9B", records }] });
  assert.match(await book.loadClasses({ name: "c.json", size: 1, text: async () => text }), /could not be saved/);
  assert.deepEqual({ ...shared }, before);
});

/** Storage as a58ffc8 left it, and a stand-in for Python that reads `class,group,games,wins`. */
function released(text) {
  const shared = storage();
  const write = (id, data) => shared.setItem(`wrong-turns:${id}`, JSON.stringify({ version: 1, data }));
  write("class:list", {
    classes: [
      { id: "1", name: "Class 1" },
      { id: "b", name: "9B" },
    ],
  });
  write(POOL, { text });
  const read = async ({ stored }) => ({
    unsettled: [],
    results: stored.flatMap((box) =>
      box.text
        .split("\n")
        .slice(1)
        .map((line) => line.split(","))
        .map(([name, group, ...n]) => [name || box.name, group, "", ...n.map(Number)]),
    ),
  });
  return { shared, type: (more) => write(POOL, { text: more }), open: (book) => book.carry(POOL, false, read) };
}

test("old text outlives a rename and a removal that come before its pool is opened", async () => {
  const { shared, open } = released("class\n,Own,5,1\n9B,Blue,20,11\n9C,Tan,9,1");
  const book = tab(shared);
  book.renameClass(book.classNamed("9B"), "9X");
  book.removeClass(book.classNamed("Class 1"));
  await Promise.all([open(book), open(tab(shared))]);
  assert.deepEqual(book.seen(), { "9X": ["Blue 20 11"], "9C": ["Tan 9 1"] });
  book.undo();
  await open(book);
  assert.deepEqual(book.seen()["Class 1"], ["Own 5 1"]);
});

test("what a tab of the old release goes on to type is carried over, and spares newer work", async () => {
  const { shared, type, open } = released("class\n,Red,20,13\n,Blue,20,11");
  const book = tab(shared);
  await open(book);
  book.paste([
    ["", "Blue", "", 20, 12],
    ["", "Mine", "", 1, 1],
  ]);
  type("class\n,Red,20,14\n,Blue,20,10\n,Tan,9,1");
  await open(book);
  assert.deepEqual(book.seen()["Class 1"], ["Blue 20 12", "Mine 1 1", "Red 20 14", "Tan 9 1"]);
  assert.match(book.recall(book.recordId(`waiting:${POOL}`)).earlier, /Blue,20,10/);
  book.clear();
  await open(tab(shared));
  assert.deepEqual(book.seen()["Class 1"], []);
});

test("old text is carried again if the rows could not be written", async () => {
  const { shared, open } = released("class\n,Red,20,13");
  shared.room = Object.values(shared).join("").length + 120;
  const book = tab(shared);
  await open(book);
  assert.equal(book.allKept(), false);
  shared.room = Infinity;
  await open(tab(shared));
  assert.deepEqual(tab(shared).seen()["Class 1"], ["Red 20 13"]);
});
