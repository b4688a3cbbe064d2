// Run by the build: gives publish/engine/bytecode.py the Python that readers will have, and a folder.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import "./brief-wasm.js";

// Given a library that is compiled already, Pyodide starts in a third of the time.
const [script, folder, stdLibURL] = process.argv.slice(2);
// The columns of each instruction are a tenth of the weight, and only underline a traceback's source.
const pyodide = await loadPyodide({
  ...(stdLibURL && { stdLibURL }),
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.FS.mkdir("/job");
for (const name of readdirSync(folder)) pyodide.FS.writeFile(`/job/${name}`, readFileSync(join(folder, name)));
pyodide.runPython(`${readFileSync(script, "utf8")}\nmain(Path("/job"))`);
for (const name of pyodide.FS.readdir("/job"))
  if (name.endsWith(".zip")) writeFileSync(join(folder, name), pyodide.FS.readFile(`/job/${name}`));
