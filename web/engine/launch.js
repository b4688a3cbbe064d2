// Start a worker: from the site's files, or from the copy that the offline book carries.

import { h } from "../dom.js";

/** @import { EngineFiles } from "../types" */

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
/** @type {EngineFiles} */
const FILES = JSON.parse(script.dataset.engine ?? "{}");
const address = (/** @type {string} */ file) => new URL(file, script.src).href;

// A page opened from disk may not fetch, or start a worker from a file. It may run a classic
// script, and start a worker from a short data: address, to which it hands the real source.
const BOOTSTRAP = "data:text/javascript,onmessage=e=>new Function(e.data)()";

/** @type {Promise<Record<string, string>> | undefined} */
let carried;

/** @param {string[]} modules Python modules to import before reporting ready */
export async function launch(modules) {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is switched off in this browser");
  if (location.protocol !== "file:") {
    const worker = new Worker(address(FILES.worker), { type: "module" });
    const start = { wasm: address(FILES.wasm), stdlib: address(FILES.stdlib), dicebook: address(FILES.dicebook) };
    worker.postMessage({ start, modules });
    return worker;
  }
  const files = await (carried ??= loadCarried());
  const worker = new Worker(BOOTSTRAP, { type: "module" });
  const start = { wasm: bytes(files.wasm), stdlib: bytes(files.stdlib), dicebook: bytes(files.dicebook) };
  worker.postMessage(files.worker);
  worker.postMessage({ start, modules }, Object.values(start));
  return worker;
}

/** @returns {Promise<Record<string, string>>} */
function loadCarried() {
  return new Promise((resolve, reject) => {
    const carrier = h("script", { src: address(FILES.offline) });
    carrier.onload = () => resolve(Reflect.get(globalThis, "wrongTurnsEngine"));
    carrier.onerror = () => {
      carried = undefined;
      reject(new Error("a file is missing; to read from disk, unzip the whole of wrong-turns-offline.zip"));
    };
    document.head.append(carrier);
  });
}

/** @param {string} base64 */
function bytes(base64) {
  const text = atob(base64);
  const decoded = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) decoded[i] = text.charCodeAt(i);
  return decoded.buffer;
}
