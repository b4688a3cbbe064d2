// What the composer and the worksheets share: the size of the paper, and saving it as a Word file.

import { all, h, one } from "../../dom.js";
import { loadExtra } from "../../page/load.js";
import { amend, follow } from "../../page/storage.js";
import { SWITCHES } from "../../page/switches.js";
import { download } from "../class/file.js";

export function enablePaper() {
  const [save] = all(document, '[data-download="docx"]');
  if (!save) return;
  const size = /** @type {HTMLSelectElement} */ (one(document, '[name="paper-size"]'));
  const rule = document.head.appendChild(h("style"));
  follow(SWITCHES, ({ paper }) => {
    const usual = /-(US|CA|MX|PH)$/.test(navigator.language) ? "Letter" : "A4";
    size.value = paper === "A4" || paper === "Letter" ? paper : usual;
    rule.textContent = `@page{size:${size.value}}`;
  });
  size.addEventListener("change", () => amend(SWITCHES, { paper: size.value }));

  const alert = one(save.closest(".part") ?? document, '[role="alert"]');
  const label = save.textContent;
  let saving = false;
  save.addEventListener("click", async (event) => {
    if (saving || event.detail > 1 || save.getAttribute("aria-disabled") === "true") return;
    [saving, save.textContent] = [true, "Saving…"];
    try {
      await loadExtra("word");
      const sheets = all(
        document,
        document.querySelector('[name="with-keys"]:not(:checked)') ? ".quiz-paper" : ".sheet",
      );
      const name =
        sheets[0].dataset.name
          ?.match(/[\p{L}\p{N}]+/gu)
          ?.join("-")
          .toLowerCase()
          .slice(0, 80) ?? "paper";
      const file = await Reflect.get(globalThis, "wrongTurns.word")(sheets, size.value);
      download(`${name}.docx`, file.type, file);
      alert.textContent = "";
    } catch (error) {
      alert.textContent = `The Word file was not made: ${error instanceof Error ? error.message : error}.`;
    }
    [saving, save.textContent] = [false, label];
  });
}
