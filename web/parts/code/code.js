// A code cell. The reader's code gets a worker of its own, so that Stop harms nothing else.

import { all, h, one, onPress } from "../../dom.js";
import { Engine } from "../../engine/engine.js";
import { partMarkup } from "../../build/parts.js";
import { follow, remember } from "../../page/storage.js";
import { enableAiming } from "../controls/sliders.js";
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
  const undo = one(root, '[data-do="undo"]');
  let runs = 0;
  let running = false;
  /** The code that drew what is on show. */
  let ran = "";
  /** The reader's own code, from before the last Reset. */
  let replaced = "";

  const busyDrawings = () => all(output, '.part[aria-busy="true"]');
  const offerStop = () => stop.setAttribute("aria-disabled", String(!running && !busyDrawings().length));
  /** @param {string} source @param {typeof print} [onOutput] */
  const send = (source, onOutput) =>
    engine.ask({ ...spec, module: "your code" }, { source }, undefined, onOutput).result;

  /** @param {boolean} busy */
  function setRunning(busy) {
    running = busy;
    panel.setBusy(busy);
    root.setAttribute("aria-busy", String(busy));
    offerStop();
  }

  function halt() {
    runs++;
    const own = busyDrawings().map((figure) => one(figure, '[data-do="stop"]'));
    // Each drawing drops its request first, or it would ask the next worker again.
    for (const button of own) button.dispatchEvent(new Event("click"));
    if (running || own.length) engine.stop();
    // Code that never ended cannot be run again to answer its sliders.
    if (running) for (const box of all(output, ".controls, .tools, [role='alert']")) box.inert = true;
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
    all(figure, ".control.slider").forEach(enableAiming);
  }

  /** A stopped worker forgot the reader's functions, so a new one is told them first. @param {Event} event */
  function revive({ type, target }) {
    const asks =
      type === "input" || (target instanceof Element && target.matches('[data-do="retry"], [data-do="reset"]'));
    if (asks && engine.state === "idle") send(ran);
  }

  async function run() {
    if (engine.state === "failed") return void engine.start(); // The panel then retries.
    halt();
    output.replaceChildren();
    const mine = runs;
    setRunning(true);
    ran = editor.read();
    const result = await send(ran, print);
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
    if (source !== spec.source) undo.hidden = true;
    one(root, "pre.paper").textContent = source;
    remember(spec.id, source === spec.source ? null : { source });
  }

  /** @param {string} source */
  function restore(source) {
    halt();
    editor.write(source);
    output.replaceChildren();
    print({ text: source === spec.source ? spec.output : "This is your own version. Run it, or reset it." });
  }

  panel.onRetry = run;
  onPress(root, "run", run);
  onPress(root, "stop", () => {
    const whole = running;
    if (whole || busyDrawings().length) halt();
    if (whole) panel.complain("Stopped.");
  });
  for (const type of ["input", "click"]) output.addEventListener(type, revive, { capture: true });
  // A loop in the reader's function never looks up to see that it was cancelled.
  output.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches('[data-do="stop"]'))) return;
    halt();
    engine.stop();
  });
  new MutationObserver(offerStop).observe(output, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  onPress(root, "reset", async () => {
    await editor.upgrade(); // So that Ctrl+Z undoes the reset too.
    if (editor.read() !== spec.source) [replaced, undo.hidden] = [editor.read(), false];
    restore(spec.source);
  });
  onPress(root, "undo", () => {
    one(root, '[data-do="reset"]').focus();
    restore(replaced);
  });
  follow(spec.id, ({ source }) => {
    const wanted = typeof source === "string" ? source : spec.source;
    if (wanted !== editor.read()) restore(wanted);
  });
}
