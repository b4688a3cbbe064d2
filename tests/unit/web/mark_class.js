// For test_thirty_students.py. `lines` plays each student's markings, and `mark` reads what the teacher pastes.

import { readFileSync } from "node:fs";
import { teacher } from "./teacher.js";

const book = teacher();

function attempt({ kind, outOf, steps }) {
  let held = { outOf };
  for (const { texts, marking } of steps)
    held = marking ? book.checked(held, { kind, texts, told: Boolean(held.told) }, marking) : { ...held, told: true };
  return book.resultOf(held);
}

const JOBS = {
  lines: (students) =>
    students.map(({ name, seed, questions }) => {
      const items = questions.map(({ maker, parts }) => ({ code: book.idCode(maker), parts: parts.map(attempt) }));
      return book.writeLine({ name, seed, set: 7, items });
    }),
  mark({ register, pasted, spec, worded = [] }) {
    book.saveRegister(book.readRegister(register).names);
    const { problems } = book.takeIn(pasted);
    const [work] = book.worksOf();
    const table = book.csv(book.workTable(work, book.columnsOf(work, worded)));
    return { problems, request: book.bookOf(spec).request(work), table };
  },
};
console.log(JSON.stringify(JOBS[process.argv[2]](JSON.parse(readFileSync(0, "utf8")))));
