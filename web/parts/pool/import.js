// Bring a table in, once. Its text waits in the box, and in the store, only until it has counted.

import { inputs, one, onPress } from "../../dom.js";
import { recall } from "../../page/storage.js";
import { change, equal } from "../../teach/class/changes.js";
import { classes, currentClass, followPart, onClassChange, recordId, takeBack } from "../../teach/class/classes.js";
import { MOST_BYTES } from "../../teach/class/file.js";
import { pressable } from "../../teach/class/picker.js";
import { plan } from "./plan.js";
import { ofKind, review } from "./review.js";
import { rowsId } from "./rows.js";

/** @import { Class } from "../../teach/class/classes.js" */

const TYPING_PAUSE_MS = 350;
const TOO_LARGE = "It is over 5 MB, far too large for a table of results.";

/** @param {HTMLElement} root @param {import("../../types").Spec} spec
 * @param {{ ask: (request: object) => Promise<any>, complain: (why: string) => void, tell: (...said: (Node | string)[]) => void, showAll: () => void }} pool */
export function importer(root, { id, scores }, { ask, complain, tell, showAll }) {
  const box = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const [picker] = inputs(root, '[type="file"]');
  const [panel, waits, scored] = [one(root, ".review"), one(root, ".waits"), Boolean(scores)];
  const drawReview = review(root, scored, choose);
  /** @type {any} Python's reading of the table under review. */
  let reading = null;
  /** @type {Record<string, object>} */
  let choices = {};
  /** What the words typed so far have added. The next key may change them. */
  let provisional = {};
  let timer = 0;
  let pasted = false;
  let arriving = 0;

  const waitingId = (owner = currentClass()) => recordId(`waiting:${id}`, owner);
  /** @param {object} fields */
  const waitWith = (fields, owner = currentClass()) => ({
    [waitingId(owner)]: { ...recall(waitingId(owner)), ...fields },
  });
  const textOf = (owner = currentClass()) => String(recall(waitingId(owner)).text ?? "");
  const planned = (/** @type {any} */ reply, owner = currentClass()) =>
    plan(id, scored, owner, reply.results, /** @type {any} */ (choices.steps));

  function draw() {
    if (!arriving && box.value !== textOf()) box.value = textOf();
    if (!box.value) reading = null;
    panel.hidden = !reading;
    const { earlier } = recall(waitingId());
    const idle = !reading && !timer && (box.value ? document.activeElement !== box : earlier);
    const words = box.value
      ? "The table in the box is not counted yet. "
      : "A table that you pasted before needs a look. ";
    const check = () => (box.value || change(waitWith({ text: earlier, earlier: undefined })), read({ looking: true }));
    waits.replaceChildren(
      ...(idle ? [words, pressable("Check it", check), " ", pressable("Put it aside", putAside)] : []),
    );
    if (!reading) return;
    const { steps, added, refusal } = planned(reading);
    const more = refusal || (added.length ? `New classes: ${added.map(({ name }) => name).join(", ")}.` : "");
    drawReview(reading.table, steps, more ? [more] : []);
    const games = reading.results.reduce(
      (/** @type {number} */ sum, /** @type {any} */ each) => sum + (scored ? 1 : each[3]),
      0,
    );
    const count = one(panel, '[data-do="count"]');
    count.textContent = `Count ${games.toLocaleString("en-GB")} ${games === 1 ? "game" : "games"}`;
    count.hidden = !steps.length;
  }

  /** Count the table at once if that is safe. If not, show it, unless it is still being typed. */
  async function read({ typing = false, looking = Boolean(reading) } = {}, owner = currentClass()) {
    const [text, mine, turn] = [textOf(owner), choices, timer];
    const { reply, complaint } = text.trim() ? await ask({ text, ...mine }) : { reply: null, complaint: "" };
    const here = owner.id === currentClass().id;
    if (arriving) return;
    if (turn === timer) [timer, pasted] = [0, false];
    if (text !== textOf(owner) || (here && mine !== choices)) return;
    if (!typing || reply?.clean || !text.trim()) withdraw();
    const still = classes().find((each) => each.id === owner.id);
    if (reply && still && !looking && isSafe(reply, still)) count(reply, still, typing);
    else if (here && (looking || !typing)) {
      reading = reply && { ...reply, of: [text, mine.columns, mine.rows, mine.bets] };
      if (complaint) complain(complaint);
    }
    draw();
  }

  function withdraw() {
    takeBack(provisional);
    provisional = {};
  }

  /** @param {any} reply @param {Class} owner */
  function isSafe(reply, owner) {
    const { steps } = planned(reply, owner);
    return reply.clean && steps.length && steps.every(({ kind }) => ["new", "same"].includes(kind));
  }

  /** @param {any} reply @param {Class} owner */
  function count(reply, owner, typing = false) {
    const { steps, writes } = planned(reply, owner);
    if (typing) return void (provisional = change(writes));
    const changed = steps.filter(({ kind, choice }) => kind !== "new" && choice !== "keep").length;
    const names = [...new Set(steps.map((step) => step.owner.name))];
    const left = reply.table.rows
      .filter((/** @type {any} */ row) => !row.counts)
      .map((/** @type {any} */ row) => row.line);
    const said =
      `${names.slice(0, 6).join(", ")}: ${ofKind(steps, "new").length} new, ${changed} changed, ${ofKind(steps, "same").length} already there.` +
      (left.length ? ` Left out: line ${left.slice(0, 6).join(", ")}${left.length > 6 ? " and more" : "."}` : "");
    // A table that destroys nothing must not take the place of an undo that is on offer.
    const changes = change(writes, changed ? { about: rowsId(id, owner), said } : undefined);
    if (typeof reply.text !== "string") change(waitWith({ text: undefined }, owner));
    choices = {};
    if (!names.includes(owner.name)) showAll();
    if (changed) tell();
    else
      tell(
        `${said} `,
        ofKind(steps, "new").length ? pressable("Take them out", () => (takeBack(changes), tell())) : "",
      );
  }

  /** @param {Record<string, any>} chosen */
  function choose({ text, ...chosen }) {
    choices = text ? {} : { ...choices };
    for (const [kind, more] of Object.entries(chosen)) choices[kind] = { ...choices[kind], ...more };
    if (text) change(waitWith({ text }));
    if (chosen.steps) draw();
    else read();
  }

  function putAside() {
    choices = {};
    complain("");
    change(waitWith({ [textOf() ? "text" : "earlier"]: undefined }), {
      about: rowsId(id),
      said: "The table was put aside.",
    });
    box.focus({ preventScroll: true });
  }

  /** @param {File} file */
  async function open(file) {
    const owner = currentClass();
    const { reply, complaint } =
      file.size > MOST_BYTES ? { reply: null, complaint: TOO_LARGE } : await ask({ file: await base64(file) });
    if (!reply) return complaint && complain(`${file.name} was not opened. ${complaint}`);
    choices = {};
    if (isSafe(reply, owner)) return count(reply, owner);
    const undo = { about: rowsId(id, owner), said: `${file.name} has taken the place of the text in the box.` };
    change(waitWith({ text: reply.text.replace(/\r\n?/g, "\n") }, owner), textOf(owner) ? undo : undefined);
    if (owner.id === currentClass().id)
      reading = { ...reply, text: null, of: [textOf(), undefined, undefined, undefined] };
    draw();
  }

  box.addEventListener("paste", () => {
    // One student's lines must not run into the last one's.
    const end = box.value.length;
    if (end && box.selectionStart === end && !box.value.endsWith("\n")) box.setRangeText("\n", end, end, "end");
  });
  box.addEventListener("input", (event) => {
    const { inputType = "", data } = /** @type {InputEvent} */ (event);
    pasted ||= !(/^delete|Composition|LineBreak|Replacement/.test(inputType) || data?.length === 1);
    // Text that is put in whole may still come with an event for each line.
    if (pasted) arriving ||= window.setTimeout(entered);
    else entered();
  });
  function entered() {
    const [typing, owner] = [!pasted, currentClass()];
    clearTimeout(timer);
    arriving = 0;
    complain("");
    // Ticks go by line, so they last only while no line comes or goes.
    if (pasted || box.value.split("\n").length !== textOf().split("\n").length) choices = { ...choices, rows: {} };
    if (box.value.length > MOST_BYTES) return (complain(TOO_LARGE), (timer = 0), draw());
    if (pasted && !(textOf() && box.value.includes(textOf()))) [reading, choices] = [null, {}];
    timer = window.setTimeout(() => read({ typing }, owner), typing ? TYPING_PAUSE_MS : 0);
    change(waitWith({ text: box.value || undefined }));
  }
  box.addEventListener("blur", () => {
    if (reading || pasted || !box.value || one(root, '[role="alert"]').textContent) return;
    clearTimeout(timer);
    timer = window.setTimeout(read, 0, {}, currentClass());
  });
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await open(picker.files[0]);
    picker.value = "";
  });
  onPress(panel, "count", () => {
    // Only what is on show may count, and Python may still be reading the last edit.
    if (!equal(reading?.of, [textOf(), choices.columns, choices.rows, choices.bets])) return;
    count(reading, currentClass());
    box.focus({ preventScroll: true });
  });
  onPress(panel, "cancel", putAside);
  onClassChange(() => ([reading, choices, provisional] = [null, {}, {}]));
  followPart(`waiting:${id}`, draw);
  followPart(`rows:${id}`, () => reading && draw());
}

/** @param {File} file @returns {Promise<string>} */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
