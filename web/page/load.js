// The book's other files, which a page fetches only when it needs them.

import { h } from "../dom.js";

/** @import { EngineFiles } from "../types" */

const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[data-engine]"));
/** @type {EngineFiles} */
export const FILES = JSON.parse(script.dataset.engine ?? "{}");

/** @type {Map<string, Promise<void>>} */
const loading = new Map();

/** @param {string} file */
export function address(file) {
  return new URL(file, script.src).href;
}

/** Run a classic script, once. Unlike a fetch or a module, that works from disk too.
 * @param {string} file @returns {Promise<void>} */
export function loadScript(file) {
  const loaded =
    loading.get(file) ??
    new Promise((resolve, reject) => {
      const tag = h("script", { src: address(file) });
      tag.onload = () => resolve();
      tag.onerror = () => {
        loading.delete(file);
        reject(new Error(`${file} could not be loaded`));
      };
      document.head.append(tag);
    });
  loading.set(file, loaded);
  return loaded;
}

/** Run web/extras/<name>.js, and add its styles. @param {string} name */
export function loadExtra(name) {
  const [file, styles] = [FILES.extras[`${name}.js`], FILES.extras[`${name}.css`]];
  if (styles && !loading.has(file)) document.head.append(h("link", { rel: "stylesheet", href: address(styles) }));
  return loadScript(file);
}
