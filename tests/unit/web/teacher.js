// A teacher's browser under Node: the markbook's own modules, on a storage of their own.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const MODULES = [
  ...["page/storage", "teach/class/changes", "teach/class/classes", "teach/class/file", "teach/markbook/lent"],
  ...["teach/work/line", "parts/practice/attempt"],
  ...["marks", "pasted", "register", "report", "store"].map((name) => `extras/markbook/${name}`),
];
const [{ text: CODE }] = buildSync({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.js";`).join(""),
    resolveDir: fileURLToPath(new URL("../../../web", import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: "book",
}).outputFiles;

export function teacher() {
  const held = Object.create({
    getItem: (key) => held[key] ?? null,
    removeItem: (key) => delete held[key],
    setItem: (key, text) => (held[key] = text),
  });
  const book = new Function("localStorage", "addEventListener", `${CODE}; return book`)(held, () => {});
  book.borrow(book.SCHOOL);
  return book;
}
