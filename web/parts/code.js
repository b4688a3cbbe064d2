// A code cell. The reader's code gets a worker of its own, so that Stop harms nothing else.

import { one, onPress } from "../dom.js";
import { Engine } from "../engine/engine.js";
import { recall, remember } from "../storage.js";
import { Panel } from "./panel.js";

/** @import { Spec } from "../types" */

/** @param {HTMLElement} root @param {Spec} spec */
export function code(root, spec) {
  const engine = new Engine({ supervised: false });
  const panel = new Panel(root, engine);
  const editor = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const output = one(root, ".output");
  const stop = one(root, '[data-do="stop"]');
  let runs = 0;
  let running = false;

  /** @param {boolean} busy */
  function setRunning(busy) {
    running = busy;
    panel.setBusy(busy);
    stop.setAttribute("aria-disabled", String(!busy));
  }

  /** @param {string} printed what the output shows from now on */
  function halt(printed) {
    runs++;
    if (running) engine.stop();
    setRunning(false);
    panel.complain("");
    output.textContent = printed;
  }

  async function run() {
    if (engine.state === "failed") return void engine.start(); // The panel then retries.
    halt("");
    const mine = runs;
    setRunning(true);
    const result = await engine.ask(spec, { source: editor.value }).result;
    if (mine !== runs) return;
    setRunning(false);
    if (!result.reply) return panel.report(result);
    output.textContent = result.reply.output || (result.reply.error ? "" : "It ran, and printed nothing.");
    panel.complain(result.reply.error);
  }

  function edited() {
    editor.rows = Math.min(40, editor.value.split("\n").length + 1);
    one(root, "pre.paper").textContent = editor.value;
    remember(spec.id, editor.value === spec.source ? null : { source: editor.value });
  }

  panel.onRetry = run;
  onPress(root, "run", run);
  onPress(root, "stop", () => running && halt("Stopped."));
  onPress(root, "reset", () => {
    halt(spec.output);
    editor.value = spec.source;
    edited();
  });
  editor.addEventListener("input", edited);
  editor.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    run();
  });

  const { source } = recall(spec.id);
  if (typeof source !== "string") return;
  editor.value = source;
  output.textContent = "This is your own version. Run it, or reset it.";
  edited();
}
