// Where the reader types code: a plain box at first, and a proper editor once it is used.

import { loadExtra } from "../../page/load.js";

/** @import { Editor } from "../../types" */

/** @param {HTMLTextAreaElement} box @param {() => void} edited @param {() => void} run
 * @returns {Editor & { upgrade: () => Promise<void> }} */
export function editorIn(box, edited, run) {
  const grow = () => (box.rows = Math.min(40, box.value.split("\n").length + 1));
  /** @type {Editor} */
  let editor = {
    read: () => box.value,
    write(source) {
      box.value = source;
      grow();
      edited();
    },
  };

  async function upgrade() {
    try {
      await loadExtra("editor");
    } catch {
      return; // The plain box still works, and the next use tries again.
    }
    if (box.isConnected) editor = Reflect.get(globalThis, "wrongTurnsEditor")(box, edited, run);
  }

  box.addEventListener("focus", upgrade);
  box.addEventListener("input", () => {
    grow();
    edited();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    run();
  });
  return { read: () => editor.read(), write: (source) => editor.write(source), upgrade };
}
