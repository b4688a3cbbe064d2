// Pool a class's results. What the teacher typed is kept as it is, whatever Python makes of it.

import { h, inputs, one, onPress } from "../dom.js";
import { recall, remember } from "../storage.js";
import { Canvas } from "./canvas.js";
import { latestWins } from "./latest.js";
import { Panel } from "./panel.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Spec } from "../types" */

const MOST_BYTES = 5_000_000;
const TYPING_PAUSE_MS = 350;

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function pool(root, spec, engine) {
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const table = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const [reveal] = inputs(root, '[name="reveal"]');
  const [picker] = inputs(root, '[type="file"]');
  const notice = one(root, ".notice");
  const blank = table.defaultValue;
  let csv = "";
  let typing = 0;

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    canvas.show(reply.view);
    canvas.relax();
    panel.announce(reply.view);
    if (current) csv = reply.csv;
  });

  /** @param {number} delay */
  function update(delay = 0) {
    csv = "";
    const saved = remember(spec.id, table.value === blank ? null : { text: table.value });
    notice.textContent = saved ? "" : "This browser will not keep the results, so export them before you leave.";
    panel.setBusy(true);
    clearTimeout(typing);
    typing = window.setTimeout(() => ask({ text: table.value, reveal: reveal.checked }), delay);
  }

  /** Replace the table, once the teacher agrees to lose it. @param {string} text @param {string} question */
  function replace(text, question) {
    if (![blank.trim(), "", text.trim()].includes(table.value.trim()) && !confirm(question)) return;
    table.value = text;
    update();
  }

  /** @param {File} file */
  async function open(file) {
    if (file.size > MOST_BYTES) return panel.complain(`${file.name} is over 5 MB, far too large for a table of results.`);
    panel.setBusy(true);
    const result = await engine.ask(spec, { file: await base64(file) }).result;
    panel.setBusy(false);
    panel.report(result);
    if (result.reply) replace(result.reply.text, `Replace the results here with those in ${file.name}?`);
  }

  table.addEventListener("input", () => update(TYPING_PAUSE_MS));
  table.addEventListener("paste", (event) => {
    // A pasted table that brings its own header takes the place of ours.
    if (table.value === blank && /group/i.test(event.clipboardData?.getData("text") ?? "") && /wins|score/i.test(event.clipboardData?.getData("text") ?? "")) table.select();
  });
  reveal.addEventListener("input", () => update());
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await open(picker.files[0]);
    picker.value = "";
  });
  onPress(root, "reset", () => replace(blank, "Clear these results?"));
  onPress(root, "export", () => {
    if (!csv) return void (notice.textContent = "There is nothing to export until the table can be read.");
    // The byte order mark tells a spreadsheet that this is UTF-8.
    const href = URL.createObjectURL(new Blob(["\uFEFF", csv], { type: "text/csv" }));
    h("a", { href, download: `${spec.id}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

  reveal.checked = false; // Browsers restore forms, and a reload must not give the answer away.
  const { text } = recall(spec.id);
  if (typeof text === "string") table.value = text;
  if (table.value !== blank) update();
}

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
