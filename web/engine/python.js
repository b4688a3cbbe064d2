// Start Python in a worker, from the book's own files.

import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide ships no types for its Emscripten half.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { WASM } from "./files.js";

/** @import { Files } from "./files.js" */

// Pyodide asks for its files here, and is answered from memory. The name can never resolve.
const NOWHERE = "https://engine.invalid/";
const MOST_BYTES = 2 ** 30;
const PAGE_BYTES = 2 ** 16;

/** @param {Files} files @param {string[]} modules those that the page will need @returns {Promise<any>} */
export async function startPython(files, modules) {
  const early = [
    "stdlib",
    "dicebook",
    ...files.names.filter((name) => modules.some((module) => module.startsWith(`${name}.`))),
  ];
  // Pyodide only warns, and then waits for ever, if a file is missing or will not compile.
  const [compiled, ...zips] = await Promise.all([files.compile(), ...early.map((name) => files.read(name))]);
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? zips[0] : null, { headers: WASM });
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(compiled, imports).catch((error) => {
      postMessage({ broken: error.message });
      throw error;
    });
    return { module: compiled, instance };
  };
  limitMemory();
  const lockFileContents = JSON.stringify({ info: lock.info, packages: {} });
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    createPyodideModule,
    lockFileContents,
  });
  Reflect.set(self, "pyodide", pyodide); // For a debugger, and the test of memory.

  const saved = new Set();
  /** @param {string} name */
  function save(name) {
    const path = `/${name}.zip`;
    if (saved.has(name)) return path;
    if (!early.includes(name)) postMessage({ fetching: true });
    pyodide.FS.writeFile(path, zips[early.indexOf(name)] ?? files.readNow(name));
    saved.add(name);
    return path;
  }
  pyodide.runPython(`import sys; sys.path.append("${save("dicebook")}")`);
  pyodide.pyimport("dicebook._runtime.fetching").install(files.names.join(" "), save);
  return pyodide.pyimport("dicebook._runtime.engine");
}

/** Left alone, a runaway list takes 4 GB, which is more than a tablet can give. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
