// Start a worker: from the site's files, or from the copy that the offline book carries.

import { address, FILES, loadScript } from "../page/load.js";

// A page opened from disk may not fetch, or start a worker from a file. It may run a classic
// script, and start a worker from a short data: address, to which it hands the real source.
const BOOTSTRAP = "data:text/javascript,onmessage=e=>new Function(e.data)()";

/** @param {string[]} modules Python modules to import before reporting ready */
export async function launch(modules) {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is switched off in this browser");
  if (location.protocol !== "file:") {
    const worker = new Worker(address(FILES.worker), { type: "module" });
    const start = Object.fromEntries(Object.entries(FILES.python).map(([name, file]) => [name, address(file)]));
    worker.postMessage({ start, modules });
    return worker;
  }
  await loadScript(FILES.offline).catch(() => {
    throw new Error("a file is missing; to read from disk, unzip the whole of the offline copy");
  });
  const carried = Reflect.get(globalThis, "wrongTurnsEngine");
  const worker = new Worker(BOOTSTRAP, { type: "module" });
  worker.postMessage(carried.worker);
  worker.postMessage({ start: carried.python, modules, carried: true });
  return worker;
}
