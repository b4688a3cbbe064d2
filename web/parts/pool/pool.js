// Pool each class's rows, and draw what Python makes of them.

import { inputs, one, onPress } from "../../dom.js";
import { followAll, savedIds } from "../../page/storage.js";
import { change } from "../../teach/class/changes.js";
import { classes, currentClass, followPart, onClassChange } from "../../teach/class/classes.js";
import { download } from "../../teach/class/file.js";
import { classPicker, undoLine } from "../../teach/class/picker.js";
import { Canvas } from "../frame/canvas.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { carry } from "./carry.js";
import { grid } from "./grid.js";
import { importer } from "./import.js";
import { isPlayed, nameOf, rowsId, rowsOf } from "./rows.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */

// The byte order mark tells a spreadsheet that a file is UTF-8.
const MARK = "\uFEFF";

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function pool(root, spec, engine) {
  const [panel, canvas, drawGrid] = [new Panel(root, engine), new Canvas(root, spec), grid(root, spec)];
  const [reveal] = inputs(root, '[name="reveal"]');
  const scopes = inputs(root, '.showing [type="radio"]');
  const nothing = { view: spec.view, revealed: spec.view, faults: [] };
  /** @type {any} Python's last reply. It has both pictures, so that Reveal never waits for Python. */
  let pooled = nothing;
  let sent = "";

  const tell = (/** @type {(Node | string)[]} */ ...said) => one(root, ".told").replaceChildren(...said);
  const scope = () => scopes.find(({ checked }) => checked)?.value;
  const redraw = latestWins(engine, spec, panel, (reply, current) => current && draw(reply));

  function draw(reply = pooled) {
    const view = reveal.checked ? reply.revealed : reply.view;
    drawGrid((pooled = reply).faults);
    canvas.show(view);
    canvas.relax();
    if (reply !== nothing) panel.announce(view);
  }

  function request() {
    const shown = (scope() === "class" ? [currentClass()] : classes()).map((each) => ({
      name: each.name,
      rows: rowsOf(spec.id, each)
        .map((row, i) => ({ ...row, group: nameOf(row, i) }))
        .filter(isPlayed),
    }));
    return { classes: shown, by: scope() === "classes" ? "classes" : "groups" };
  }

  function update() {
    one(root, ".showing .chips").hidden = classes().length < 2;
    if (classes().length < 2) scopes[0].checked = true;
    drawGrid();
    const wanted = request();
    if (sent !== (sent = JSON.stringify(wanted)))
      redraw(wanted, wanted.classes.some(({ rows }) => rows.length) ? undefined : nothing);
  }

  /** Anything but a picture. @param {object} wanted */
  async function ask(wanted) {
    panel.setBusy(true);
    const result = await engine.ask(spec, wanted).result;
    panel.setBusy(false);
    panel.report({ fault: result.fault });
    return result;
  }

  function showAll() {
    scopes[1].checked = true;
    update();
  }

  async function carryOver() {
    const added = await carry(spec.id, Boolean(spec.scores), async (wanted) => (await ask(wanted)).reply);
    if (!added?.length) return;
    const names = added.slice(0, 6).map(({ name }) => name);
    tell(`Results for ${names.join(", ")} are now under ${names.length > 1 ? "those classes" : "that class"}.`);
    showAll();
  }

  one(root, ".class-picker").replaceWith(classPicker());
  undoLine(one(root, ".undo"), () => rowsId(spec.id), tell);
  reveal.addEventListener("input", () => draw());
  for (const each of scopes) each.addEventListener("input", update);
  onPress(root, "reset", () => {
    if (!rowsOf(spec.id).length) return;
    tell();
    change(
      { [rowsId(spec.id)]: null },
      { about: rowsId(spec.id), said: `The results of ${currentClass().name} were cleared.` },
    );
  });
  onPress(root, "blank", () =>
    download(`${spec.id}-blank.csv`, "text/csv", `${MARK}${spec.header.replaceAll(" ", "")}\r\n`),
  );
  onPress(root, "export", async () => {
    const whose = scope() === "class" ? currentClass().name.replace(/[^\p{L}\p{N}]+/gu, "-") : "all-classes";
    const { reply, complaint } = await ask({ ...request(), export: true });
    if (reply?.csv) download(`${spec.id}-${whose}.csv`, "text/csv", MARK + reply.csv);
    if (reply?.faults.length) tell("The file leaves out the results that are not counted.");
    else if (!reply?.csv) tell(complaint ?? "There are no results to export.");
  });

  // Browsers restore forms, and neither a reload nor the next class may find the answer showing.
  reveal.checked = false;
  onClassChange(() => {
    [reveal.checked, scopes[0].checked, sent] = [false, true, ""];
    tell();
    draw(nothing);
  });
  followPart(`rows:${spec.id}`, update);
  importer(root, spec, { ask, tell, showAll, complain: (why) => panel.complain(why) });
  const isOld = (/** @type {string} */ key) => key === spec.id || new RegExp(`^class:[^:]+:${spec.id}$`).test(key);
  followAll(() => ["class:list", ...savedIds().filter(isOld).sort()], carryOver);
  engine.addEventListener("change", () => engine.state === "starting" && carryOver());
}
