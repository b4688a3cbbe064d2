// A recorder: the text of a real die's rolls, taps on its faces, a file, and the link to its counts.

import { button, h, inputs, onDrag, one, onPress } from "../dom.js";
import { dressControls, setControls } from "../parts/controls/controls.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { KIT } from "../parts/frame/extra.js" */
/** @import { Settings, Spec } from "../types" */

const TYPING_PAUSE_MS = 150;
const MOST_BYTES = 5_000_000;

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine @param {typeof KIT} kit */
function recorder(root, spec, engine, { Canvas, Panel, followLink, latestWins, readLink, writeLink }) {
  const { id, controls, defaults } = spec;
  const [slider, box, picker] = inputs(root, '[name="sides"], [name="counts"], [type="file"]');
  const [faces, read, notice] = [".recorder-faces", ".recorder-read", ".notice"].map((each) => one(root, each));
  const example = box.defaultValue;
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  /** What the reader has said of this text. @type {Settings} */
  let answers = {};
  /** What Python made of this text, once it has. @type {{ counts: number[], listed: boolean } | null} */
  let found = null;
  /** @type {{ text: string, answers: Settings, sides: string }[]} */
  const before = [];
  let typing = 0;

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    if (!current || typing) return;
    found = reply;
    root.classList.toggle("unread", !reply.view);
    const choices = reply.choices.map((/** @type {[string, Settings]} */ [label, given]) => choice(label, given));
    const held = read.contains(document.activeElement);
    read.replaceChildren(h("p", {}, reply.said), ...(choices.length ? [h("div", { class: "buttons" }, choices)] : []));
    if (held) (choices[0] ?? box).focus({ preventScroll: true });
    if (!reply.view) return;
    canvas.show(reply.view, { holding: false });
    panel.announce(reply.view);
    setSides(String(reply.counts.length));
    writeLink(id, { sides: slider.value, counts: reply.counts.join(",") }, defaults);
  });
  // A complaint must not stand over the verdict on an earlier text.
  const report = panel.report.bind(panel);
  panel.report = (result) => {
    report(result);
    if (result.reply) return;
    root.classList.add("unread");
    read.replaceChildren();
  };

  // New sides clear the example. What lies below waits for the drag to end.
  onDrag(
    one(root, ".controls"),
    () => (root.style.minHeight = `${root.getBoundingClientRect().height}px`),
    () => (root.style.minHeight = ""),
  );

  function update() {
    clearTimeout(typing);
    [typing, found, notice.textContent] = [0, null, ""];
    const untouched = box.value === example && slider.value === defaults.sides && answers.kind !== "rolls";
    const first = { said: "These counts are an example.", choices: [], counts: controls[1].default, view: spec.view };
    ask({ text: box.value, sides: slider.value, answers }, untouched ? first : undefined);
  }

  /** @param {string} text @param {Settings} given */
  function rewrite(text, given) {
    before.push({ text: box.value, answers, sides: slider.value });
    [box.value, answers] = [text, given];
    update();
  }

  /** @param {string} sides */
  function setSides(sides) {
    if (sides !== slider.value) setControls(root, [controls[0]], { sides });
    dressControls(root, [controls[0]], { sides });
    if (faces.childElementCount === Number(sides)) return;
    faces.replaceChildren(
      ...Array.from({ length: Number(sides) }, (_, at) => button(String(at + 1), { "data-face": at + 1 })),
    );
  }

  /** @param {string} label @param {Settings} given */
  function choice(label, given) {
    const made = button(label, {});
    made.addEventListener("click", () => {
      answers = { ...answers, ...given };
      if (given.sides) setSides(given.sides);
      update();
    });
    return made;
  }

  /** A tap adds to a list of rolls, or else to the counts that were read. @param {number} face */
  function tap(face) {
    const text = box.value === example ? "" : box.value.trimEnd();
    const counts = found?.counts.length ? found.counts : answers.tapped?.split(" ").map(Number);
    const sides = slider.value;
    if (!text || found?.listed || (answers.kind === "rolls" && !found && !answers.column)) {
      rewrite(`${text}${text && (text.includes("\n") ? "\n" : " ")}${face}`, { kind: "rolls", sides });
      box.scrollTop = box.scrollHeight;
    } else if (counts) {
      const tapped = counts.map((count, at) => count + Number(at + 1 === face)).join(" ");
      rewrite(tapped, { kind: "counts", sides, tapped });
    } else notice.textContent = "That tap was not counted. Settle what is in the box first, or clear it.";
  }

  /** @param {File} file */
  async function open(file) {
    if (file.size > MOST_BYTES) return panel.complain("This is larger than the limit of 5 MB. Keep only the rolls.");
    panel.setBusy(true);
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((resolve) => (reader.onloadend = resolve));
    const result = await engine.ask(spec, { file: String(reader.result ?? "").split(",")[1] ?? "" }).result;
    if (result.reply) return rewrite(result.reply.text, {});
    report(result);
    panel.setBusy(false);
  }

  function obeyLink() {
    const { settings, changes } = readLink(id, controls, defaults);
    setSides(settings.sides);
    // A link has always meant counts, of a die with the sides that it gives.
    [box.value, answers] = [settings.counts.replaceAll(",", " "), { kind: "counts", sides: settings.sides }];
    update();
    notice.textContent = changes.join(" ");
  }

  box.addEventListener("input", (event) => {
    // A list of rolls stays one while it is typed. Anything else is looked at afresh.
    const keyed = event instanceof InputEvent && /^(insertLineBreak|delete)/.test(event.inputType);
    const typed = keyed || (event instanceof InputEvent && event.data?.length === 1);
    const kept = Object.entries(answers).filter(([name, value]) => name !== "tapped" && value !== "counts");
    answers = typed && box.value.length > 1 ? Object.fromEntries(kept) : {};
    found = null;
    panel.setBusy(true);
    clearTimeout(typing);
    typing = window.setTimeout(update, TYPING_PAUSE_MS);
  });
  slider.addEventListener("input", () => {
    setSides(slider.value);
    if (box.value === example) [box.value, answers] = ["", {}];
    answers = { ...answers, sides: slider.value };
    update();
  });
  faces.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.face) tap(Number(target.dataset.face));
  });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) open(picker.files[0]);
    picker.value = "";
  });
  onPress(root, "undo", () => {
    const last = before.pop();
    if (!last) return void (notice.textContent = "There is no tap, file or clearing to undo.");
    [box.value, answers] = [last.text, last.answers];
    setSides(last.sides);
    update();
  });
  onPress(root, "clear", () => rewrite("", {}));
  onPress(root, "reset", () => {
    before.push({ text: box.value, answers, sides: slider.value });
    setSides(defaults.sides);
    [box.value, answers] = [example, {}];
    update();
  });
  followLink(id, obeyLink);
  // A reader may have typed before this script arrived.
  if (box.value === example) return obeyLink();
  setSides(slider.value);
  update();
}

Reflect.set(globalThis, "wrongTurns.recorder", recorder);
