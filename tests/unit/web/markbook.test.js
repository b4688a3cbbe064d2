// Lines, summaries, registers and the markbook's store.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { teacher } from "./teacher.js";

// As version 1 and version 2 wrote them. Later versions must still read these.
const ZOE = readFileSync(new URL("../../data/summary-v1.txt", import.meta.url), "utf8");
const LINE = readFileSync(new URL("../../data/line-v2.txt", import.meta.url), "utf8").trim();
const { writeLine, readPasted, readRegister, handed, resultsOf, checked, csv } = teacher();

function line(name, marks, set = 1) {
  const result = { marks, outOf: 9, verdict: "close", tries: 1, hinted: false, told: false, turns: [] };
  return writeLine({ name, set, seed: marks, items: [{ code: 5, parts: [result] }] });
}
const standings = (book, at = 0) => book.worksOf()[at].rows.map((row) => `${row.name} ${book.standing(row)}`);
const undo = (book) => book.takeBack(book.lastUndo(book.undoName()).changes);

test("a line of version 2 still reads", () => {
  const work = handed(readPasted(LINE).entries[0]);
  assert.deepEqual([work.name, work.set], ["Zoë O’Neil", 7]);
  assert.deepEqual(
    resultsOf(work).map(({ marks }) => marks),
    [0, 0, 2, 2, 0, 0, 0, 2, 0, 0, 0],
  );
});

test("a line with any letter changed, lost or doubled is named and left out, and spares its neighbours", () => {
  const start = "WT2-ZoeONeil-".length;
  for (let at = start; at < LINE.length - "-END2".length; at++) {
    for (const instead of [LINE[at] === "7" ? "8" : "7", "", LINE[at].repeat(2), "#"]) {
      const damaged = LINE.slice(0, at) + instead + LINE.slice(at + 1);
      const { entries, problems } = readPasted(`${line("Al", 1)}\n${damaged}\n${line("Bo", 2)}`);
      assert.deepEqual(
        entries.map((entry) => handed(entry).name),
        ["Al", "Bo"],
        damaged,
      );
      assert.match(
        String(problems),
        /^(Zoë O’Neil|ZoeONeil)’s line, on row 2, is [a-z ]*damaged, so it is left out\. Ask for it again\.$/,
      );
    }
  }
});

test("what cannot be counted says why", () => {
  for (const [text, said, counted] of [
    [LINE.slice(0, 70) + line("Al", 1), /Zoë O’Neil’s line, on row 1, is cut short/, 1],
    [`Zoë\t${LINE.slice(20)}`, /lost its start/, 0],
    [LINE.replace("WT2", "WT3"), /later edition/, 0],
    [LINE.replace("ZoeONeil", "Al"), /counts as Zoë O’Neil’s/, 1],
    [`${ZOE.slice(0, 120)}\n${ZOE}`, /Zoë’s summary is cut short/, 1],
    [ZOE + ZOE.slice(40), /lost its first line/, 1],
    [ZOE.replace("version 1", "version 2"), /later edition/, 0],
    [ZOE.replace("Chapter: Outfoxed", ""), /lines missing/, 0],
    [ZOE.replace("right, 1 try", "rihgt, 1 try"), /garbled at Exercise 1/, 0],
    ["group, games, wins", /no line and no summary/, 0],
    ["PK\u0003\u0004", /save it as CSV/, 0],
    ["x".repeat(5_000_001), /five million/, 0],
  ]) {
    const { entries, problems } = readPasted(text);
    assert.match(problems.join(" "), said);
    assert.equal(entries.length, counted, String(said));
  }
});

test("a summary reads the same when it is quoted, rewrapped, or has its quotation marks mangled", () => {
  const rewrapped = `> ${ZOE.replaceAll("\n", " > ")}`.replace(/(.{25,}?) /g, "$1\n> ");
  const marks = [
    ['"', '"'],
    ["â€œ", "â€\u009d"],
    ["â€œ", "â€"],
    ["?", "?"],
    ["???", "???"],
    ["&ldquo;", "&rdquo;"],
    ["", ""],
  ];
  for (const text of [
    ZOE,
    rewrapped,
    `Dear Miss,\r\n${ZOE.replaceAll("\n", "\r\n")}Sent from my phone`,
    `Timestamp\tWork\n1/2/2026 9:01\t"${ZOE}"\n`,
    ZOE.replaceAll(" ", "\u00a0"),
    ...marks.map(([open, close]) => ZOE.replaceAll("“", open).replaceAll("”", close)),
  ]) {
    const { entries, problems } = readPasted(text);
    const { name, items } = handed(entries[0]);
    assert.deepEqual([name, problems, entries.length], ["Zoë", [], 1]);
    const seen = items.map(({ answer, parts: [{ verdict, marks }] }) => `${answer} ${verdict} ${marks}`);
    assert.deepEqual(seen, ["50% wrong-turn 0", " right 0", " wrong 0", "15/16 right 1", "  0"]);
  }
  const [peeked] = readPasted(ZOE.replace("hint opened", "solution opened")).entries;
  assert.equal(resultsOf(handed(peeked))[3].marks, 0);
});

test("a right answer stands, and one that waited for Python is not spoilt by the solution", () => {
  const say = (attempt, text, verdict, told = false) =>
    checked(attempt, { kind: "number", texts: [text], told }, { verdict, marks: verdict === "right" ? 2 : 0 });
  const unread = say({}, "a half", "unread");
  const right = say(say(say(unread, "1", "wrong"), "1", "wrong"), "1/2", "right");
  const after = say(right, "3", "wrong");
  assert.deepEqual([unread.tries, after.tries, after.marks, after.verdict], [undefined, 2, 2, "right"]);
  const waited = say({ told: true }, "1/2", "right");
  assert.deepEqual([waited.marks, waited.told, say({ told: true }, "1/2", "right", true).marks], [2, false, 0]);
});

test("a register is read as it is typed or copied", () => {
  for (const [text, names, note] of [
    ["Al Khan\r\n\r\n  Bo  Li ", ["Al Khan", "Bo Li"]],
    ["Khan, Al\nLi, Bo", ["Khan, Al", "Li, Bo"]],
    ["1. Al\n2) Bo", ["Al", "Bo"]],
    ["Al, Bo, Cy", ["Al", "Bo", "Cy"]],
    ["1042\n1043", ["1042", "1043"]],
    ["Khan\tAl\t9B\tal@school.example", ["Khan Al"], /such as “9B”/],
    ["Year 9\nSurname;First name;Sex\nKhan;Al;M", ["Khan Al"], /“Surname” and “First name”/],
    ['ID,Name,Tutor\n7,"Khan, Al",Ms Roe', ["Khan, Al"], /under “Name”/],
    ["Al\nBo\nAl", ["Al (1)", "Bo", "Al (2)"], /called Al/],
  ]) {
    const read = readRegister(text);
    assert.deepEqual(read.names, names);
    assert.match(read.notes.join(" "), note ?? /^$/);
  }
  assert.match(readRegister(LINE).refusal, /not a name/);
  assert.match(readRegister("Al\n".repeat(501)).refusal, /at most 500/);
});

test("unmatched and repeated names count for nobody until they are settled", () => {
  const book = teacher();
  book.saveRegister(["Khan, Al", "Bo Li", "Cy (1)", "Cy (2)", "Dee Roe"]);
  const pasted = [line("al KHAN", 1), line("Bo Li", 2), line("Bo Li", 3), line("Cy", 4), line("Deedee", 5)].join("");
  book.takeIn(pasted);
  assert.deepEqual(standings(book), [
    "Khan, Al 1,9",
    "Bo Li to settle",
    "Cy (1) missing",
    "Cy (2) missing",
    "Dee Roe missing",
  ]);
  const [{ key, unmatched, repeated }] = book.worksOf();
  book.leaveOut(key, [repeated[0].pieces[0].entry]);
  book.assign(key, unmatched[0].entry, "Cy (2)");
  book.assign(key, unmatched[1].entry, "Dee Roe");
  assert.deepEqual([book.takeIn(pasted).added, book.takeIn(pasted).known], [0, 5]);
  assert.deepEqual(standings(book).slice(1), ["Bo Li 3,9", "Cy (1) missing", "Cy (2) 4,9", "Dee Roe 5,9"]);

  const next = book.takeIn(line("Cy", 6, 2) + line("Deedee", 7, 2)).key;
  const at = () => book.worksOf().findIndex((work) => work.key === next);
  assert.deepEqual(standings(book, at()).slice(2), ["Cy (1) missing", "Cy (2) missing", "Dee Roe 7,9"]);
  const year = book.yearTable(book.worksOf(), book.registerOf().names, () => "It");
  assert.deepEqual(year.at(-1).slice(0, 3), ["Dee Roe", 12, 18]);
  undo(book);
  assert.equal(at(), -1);
});

test("a markbook goes with its class when that is renamed, removed, or carried in a file", async () => {
  const book = teacher();
  book.saveRegister(["Al"]);
  book.takeIn(line("Al", 1) + line("Bo", 2));
  const first = book.currentClass();
  book.renameClass(first, "9A");
  book.addClass("9B");
  book.saveRegister(["Bo"]);
  assert.deepEqual(book.worksOf(), []);
  const second = book.currentClass();
  book.chooseClass(first);
  const [{ key, unmatched }] = book.worksOf();
  book.moveLines(key, [unmatched[0].entry], second);
  assert.deepEqual([standings(book), book.worksOf()[0].unmatched], [["Al 1,9"], []]);

  const saved = book.classes().map((each) => ({ name: each.name, records: book.recordsOf(each) }));
  const text = async () => JSON.stringify({ format: "wrong-turns-classes", version: 2, classes: saved });
  const elsewhere = teacher();
  assert.equal(await elsewhere.loadClasses({ size: 1, text }), "Loaded 9A, 9B.");
  assert.deepEqual(standings(elsewhere), ["Al 1,9"]);

  book.removeClass(book.currentClass());
  assert.match(book.lastUndo(book.LIST).said, /9A, with its votes, results and markbook/);
  assert.deepEqual([standings(book), book.worksOf(first)], [["Bo 2,9"], []]);
  book.takeBack(book.lastUndo(book.LIST).changes);
  book.moveWork(first, second);
  assert.deepEqual([book.registerOf(first).names, book.registerOf(second).names], [["Al"], ["Bo"]]);
  assert.equal(book.worksOf(second)[0].pieces.length, 2);
});

test("what the handed-in table stored is taken once, whole", () => {
  const book = teacher();
  const nameless = ZOE.replace("Zoë", "");
  const text = ZOE + nameless + nameless + ZOE.replace("Outfoxed", "Galileo’s dice");
  book.remember("class:summaries", { text });
  book.carryOldText();
  assert.deepEqual(
    book
      .worksOf()
      .map(({ pieces }) => pieces.length)
      .sort(),
    [1, 3],
  );
  book.removeWork(book.worksOf()[0].key, "it");
  book.carryOldText();
  assert.deepEqual([book.worksOf().length, book.recall("class:summaries").text], [1, text]);
});

test("a name stays text in a spreadsheet", () => {
  assert.equal(csv([["=1+1", ' @a;-"b"', "Al-Li", -1]]), `\ufeff"'=1+1","' @a;'-""b""","Al-Li",-1\r\n`);
});
