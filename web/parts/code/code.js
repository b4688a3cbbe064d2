// A code cell. The reader's code gets a worker of its own, so that Stop harms nothing else.

import { h, one, onPress } from "../../dom.js";
import { Engine } from "../../engine/engine.js";
import { partMarkup } from "../../build/parts.js";
import { follow, remember } from "../../page/storage.js";
import { Canvas } from "../frame/canvas.js";
import { editorIn } from "./editor.js";
import { explorable } from "../explorable/explorable.js";
import { Panel } from "../frame/panel.js";

/** @import { Result, Spec } from "../../types" */

// A browser's own stack can run out before Python notices, and each browser words it its own way.
const TOO_DEEP = /call stack|too much recursion/i;

/** @param {HTMLElement} root @param {Spec} spec */
export function code(root, spec) {
  const engine = new Engine({ supervised: false });
  const panel = new Panel(one(root, ".running"), engine);
  const editor = editorIn(/** @type {HTMLTextAreaElement} */ (one(root, "textarea")), edited, run);
  const output = one(root, ".output");
  const stop = one(root, '[data-do="stop"]');
  let runs = 0;
  let running = false;

  /** @param {boolean} busy */
  function setRunning(busy) {
    running = busy;
    panel.setBusy(busy);
    root.setAttribute("aria-busy", String(busy));
    stop.setAttribute("aria-disabled", String(!busy));
  }

  function halt() {
    runs++;
    if (running) engine.stop();
    setRunning(false);
    panel.complain("");
  }

  /** @param {{ text?: string, part?: Spec }} piece */
  function print({ text, part }) {
    if (part) return draw(part);
    if (!output.lastElementChild?.matches("pre")) output.append(h("pre", { tabindex: 0 }));
    output.lastElementChild?.append(text ?? "");
  }

  /** @param {Spec} part */
  function draw(part) {
    const figure = partMarkup(part);
    output.append(figure);
    // No link could bring it back, since code is never taken from a link.
    const carried = { ...JSON.parse(one(figure, "[data-spec]").textContent ?? ""), unlinked: true };
    if (part.kind === "Explorable") explorable(figure, carried, engine);
    else new Canvas(figure, carried);
  }

  async function run() {
    if (engine.state === "failed") return void engine.start(); // The panel then retries.
    halt();
    output.replaceChildren();
    const mine = runs;
    setRunning(true);
    const result = await engine.ask({ ...spec, module: "your code" }, { source: editor.read() }, undefined, print)
      .result;
    if (mine !== runs) return;
    setRunning(false);
    finish(result);
  }

  /** @param {Result} result */
  function finish(result) {
    if (TOO_DEEP.test(result.fault ?? ""))
      return panel.complain(
        "A function called itself too many times over for this browser. With @cache, call it on the small cases first, in a loop.",
      );
    if (!result.reply) return panel.report(result);
    const { error, needed } = result.reply;
    if (!error && !output.firstChild) print({ text: "It ran, and printed nothing." });
    // A worker never gives memory back, so end one that has taken much.
    if (needed === "memory" || (result.swollen && !output.querySelector("[data-explorable]"))) engine.stop();
    panel.complain(error);
    const href = document.querySelector('a[href$=".ipynb"]')?.getAttribute("href");
    if (needed === "notebook" && href)
      one(root, '.running [role="alert"]').append(
        " ",
        h("a", { href, download: true }, "Download the notebook to use it."),
      );
  }

  function edited() {
    const source = editor.read();
    one(root, "pre.paper").textContent = source;
    remember(spec.id, source === spec.source ? null : { source });
  }

  /** @param {string} source @param {string} text */
  function open(source, text) {
    halt();
    editor.write(source);
    output.replaceChildren();
    print({ text });
  }

  panel.onRetry = run;
  onPress(root, "run", run);
  onPress(root, "stop", () => {
    if (!running) return;
    halt();
    panel.complain("Stopped.");
  });
  // The editor comes first, so that it can undo the reset.
  onPress(root, "reset", () => editor.upgrade().then(() => open(spec.source, spec.output)));
  follow(spec.id, ({ source }) => {
    const wanted = typeof source === "string" ? source : spec.source;
    if (wanted !== editor.read())
      open(wanted, wanted === spec.source ? spec.output : "This is your own version. Run it, or reset it.");
  });
}
