// Run by the build: gives publish/bytecode.py the Python that readers will have, and a folder.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/tmp/sources.zip", readFileSync(join(folder, "sources.zip")));
pyodide.runPython(`${readFileSync(script, "utf8")}\nmain("/tmp")`);
for (const name of ["stdlib.zip", "dicebook.zip"]) writeFileSync(join(folder, name), pyodide.FS.readFile(`/tmp/${name}`));
