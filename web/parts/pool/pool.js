// Pool each class's results. What the teacher typed is kept as it is, whatever Python makes of it.

import { addClass, classes, currentClass, followPart, onClassChange, recordId } from "../../teach/class/classes.js";
import { download, MOST_BYTES } from "../../teach/class/file.js";
import { classPicker, pressable } from "../../teach/class/picker.js";
import { h, inputs, one, onPress } from "../../dom.js";
import { amend, recall, remember } from "../../page/storage.js";
import { Canvas } from "../frame/canvas.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { onTablePaste } from "./paste.js";
import { tableAsRead } from "./table.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */

const TYPING_PAUSE_MS = 350;
// The byte order mark tells a spreadsheet that a file is UTF-8.
const MARK = "\uFEFF";

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function pool(root, spec, engine) {
  const panel = new Panel(root, engine);
  const table = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const [reveal] = inputs(root, '[name="reveal"]');
  const [picker] = inputs(root, '[type="file"]');
  const scopes = inputs(root, '[type="radio"]');
  const notice = one(root, ".notice");
  const blank = table.defaultValue;
  const canvas = new Canvas(root, spec);
  const drawTable = tableAsRead(root, spec.header.endsWith("score"), choose);
  const nothing = { view: spec.view, revealed: spec.view, table: null, questions: [], problems: "", csv: "" };
  /** @type {any} Python's last reading. It has both pictures, so that Reveal never waits for Python. */
  let read = nothing;
  let csv = "";
  let typing = 0;
  let kept = true;

  const here = () => recordId(spec.id);
  const isBlank = (/** @type {string} */ text) => ["", blank.trim()].includes(text.trim());

  function draw() {
    canvas.show(reveal.checked ? read.revealed : read.view);
    canvas.relax();
  }

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    if (!current) return;
    ({ csv } = read = reply);
    draw();
    drawTable(reply.table);
    one(root, ".asks").replaceChildren(...reply.questions.map(question));
    panel.announce(reply.view);
    // After the panel has cleared its last complaint.
    queueMicrotask(() => panel.complain(reply.problems));
  });

  /** @param {[string, [string, object][]]} asked */
  function question([text, answers]) {
    const buttons = answers.map(([words, choices]) =>
      pressable(words, (event) => {
        // The next question takes this one's place, so a double click would answer it unread.
        if (event.detail < 2) choose(choices);
        one(root, ".as-read summary").focus({ preventScroll: true });
      }),
    );
    return h("div", { class: "ask" }, h("p", {}, text), buttons.length > 0 && h("div", { class: "buttons" }, buttons));
  }

  /** @param {any} choices */
  function choose({ text, classes: named = [], columns, rows, bets }) {
    for (const name of named) addClass(name);
    if (text) return replace(text, "The table was turned round.");
    if (named.length) return;
    const saved = sheet(recall(here()), blank);
    keep(
      amend(here(), {
        columns: columns ?? saved.columns,
        rows: { ...saved.rows, ...rows },
        bets: { ...saved.bets, ...bets },
      }),
    );
  }

  /** @param {boolean} now */
  function keep(now) {
    kept = now;
    tell();
  }

  function tell() {
    const undo = /** @type {any} */ (recall(here()).undo);
    if (!kept) notice.textContent = "This browser will not keep the results, so export them before you leave.";
    else notice.replaceChildren();
    if (typeof undo?.text === "string")
      notice.append(
        ` ${undo.said} `,
        pressable("Undo", () => keep(remember(here(), sheet(undo, blank)))),
      );
  }

  /** Put another table in the place of this one, with an undo. @param {string} text @param {string} said */
  function replace(text, said) {
    const before = sheet(recall(here()), blank);
    if (isBlank(text) && isBlank(before.text)) return void (table.value = blank); // A second press must not lose the undo.
    const undo = isBlank(before.text) ? recall(here()).undo : { ...before, said };
    keep(remember(here(), isBlank(text) ? { undo } : { ...before, text: text.replace(/\r\n?/g, "\n"), undo }));
  }

  function update() {
    const sheets = classes().map((each) => ({ name: each.name, ...sheet(recall(recordId(spec.id, each)), blank) }));
    const current = classes().findIndex(({ id }) => id === currentClass().id);
    const typed = document.activeElement === table && table.value === sheets[current].text;
    if (table.value !== sheets[current].text) table.value = sheets[current].text;
    const several = sheets.length > 1 || /class|period|section/i.test(table.value);
    one(root, ".showing .chips").hidden = !several;
    if (!several) scopes[0].checked = true;
    const request = { sheets, current, show: scopes.find((scope) => scope.checked)?.value };
    tell();
    csv = "";
    clearTimeout(typing);
    if (sheets.every(({ text }) => isBlank(text))) return ask(request, nothing);
    if (!typed) return ask(request);
    panel.setBusy(true);
    typing = window.setTimeout(() => ask(request), TYPING_PAUSE_MS);
  }

  /** @param {File} file */
  async function open(file) {
    const refuse = (/** @type {string} */ why) => panel.complain(`${file.name} was not opened. ${why}`);
    if (file.size > MOST_BYTES) return refuse("It is over 5 MB, far too large for a table of results.");
    const owner = here();
    panel.setBusy(true);
    const result = await engine.ask(spec, { file: await base64(file) }).result;
    panel.setBusy(false);
    if (result.complaint) return refuse(result.complaint);
    if (!result.reply) return panel.report(result);
    const take = () => replace(result.reply.text, `${file.name} has replaced the results that were here.`);
    panel.complain(read.problems);
    if (owner === here() && (!result.reply.trouble || isBlank(table.value))) return take();
    refuse(`${result.reply.trouble || "The class has changed since you chose it."}\n`);
    one(root, '[role="alert"]').append(pressable("Open it anyway", take));
  }

  one(root, ".class-picker").replaceWith(classPicker());
  table.addEventListener("input", () => {
    const before = sheet(recall(here()), blank);
    // Emptying the box by hand can be undone too.
    if (!table.value.trim() && !isBlank(before.text))
      keep(remember(here(), { text: "", undo: { ...before, said: "The results were cleared." } }));
    else
      keep(
        amend(here(), (saved) => ({
          text: table.value === blank ? undefined : table.value,
          undo: isBlank(table.value) ? saved.undo : undefined,
        })),
      );
  });
  onTablePaste(table, (text) => replace(text, "The pasted table has replaced the one that was here."));
  reveal.addEventListener("input", () => {
    draw();
    panel.announce(reveal.checked ? read.revealed : read.view);
  });
  for (const scope of scopes) scope.addEventListener("input", update);
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await open(picker.files[0]);
    picker.value = "";
  });
  onPress(root, "reset", () => replace(blank, `The results of ${currentClass().name} were cleared.`));
  onPress(root, "blank", () =>
    download(`${spec.id}-blank.csv`, "text/csv", `${MARK}${spec.header.replaceAll(" ", "")}\r\n`),
  );
  onPress(root, "export", () => {
    if (csv) download(`${spec.id}.csv`, "text/csv", MARK + csv);
    else notice.textContent = "There is nothing to export until the table has results, and every row is settled.";
  });

  // Browsers restore forms, and neither a reload nor the next class may find the answer showing.
  reveal.checked = false;
  onClassChange(() => {
    reveal.checked = false;
    scopes[0].checked = true;
    read = nothing;
    draw();
    drawTable(null);
    one(root, ".asks").replaceChildren();
  });
  followPart(spec.id, update);
}

/** What can be trusted of a saved table. @param {any} saved @param {string} blank */
function sheet({ text, columns, rows, bets }, blank) {
  /** @param {unknown} choices @param {string} type */
  const sound = (choices, type) =>
    Object.fromEntries(Object.entries(choices ?? {}).filter(([, value]) => typeof value === type));
  return {
    text: typeof text === "string" ? text : blank,
    columns: sound(columns, "string"),
    rows: sound(rows, "boolean"),
    bets: sound(bets, "string"),
  };
}

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
