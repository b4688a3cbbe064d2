// Run by the build: gives publish/engine/bytecode.py the Python that readers will have, and a folder.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.FS.mkdir("/job");
for (const name of readdirSync(folder)) pyodide.FS.writeFile(`/job/${name}`, readFileSync(join(folder, name)));
pyodide.runPython(`${readFileSync(script, "utf8")}\nmain(Path("/job"))`);
for (const name of pyodide.FS.readdir("/job"))
  if (name.endsWith(".zip")) writeFileSync(join(folder, name), pyodide.FS.readFile(`/job/${name}`));
