// An exercise. Python reads and marks the answer.

import { all, inputs, one, onPress } from "../../dom.js";
import { amend, follow, recall, remember } from "../../page/storage.js";
import { afresh } from "../frame/afresh.js";
import { latestWins } from "../frame/latest.js";
import { dressWords } from "../frame/words.js";
import { Panel } from "../frame/panel.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Saved } from "../../page/storage.js" */
/** @import { Spec } from "../../types" */

/** The last answer and its mark, and the tries and wrong turns on the way to it. @param {Saved} saved */
export function marking({ text, verdict, message, tries, turns }) {
  if (typeof text !== "string" || typeof verdict !== "string" || typeof message !== "string") {
    return { text: "", verdict: "", message: "", tries: 0, turns: [] };
  }
  const earlier = Array.isArray(turns) ? turns.filter((turn) => typeof turn === "string") : [];
  const latest = verdict === "wrong-turn" ? [message.replace(/^A wrong turn\. /, "")] : [];
  return {
    text,
    verdict,
    message,
    tries: Number.isInteger(tries) ? Number(tries) : 1,
    turns: [...new Set([...earlier, ...latest])],
  };
}

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function exercise(root, spec, engine) {
  const { id } = spec;
  const [field] = inputs(root, "input");
  const [hint, solution] = /** @type {HTMLDetailsElement[]} */ (all(root, "details"));
  const status = one(root, '[role="status"]');
  const panel = new Panel(root, engine);
  let [sent, savedText] = ["", ""];
  /** What was checked after the right answer. It is marked, but is no new try, and is not kept. */
  let afterthought = marking({});

  /** A mark belongs to the answer that earned it, and shows only under that. */
  function showMark() {
    const { text, verdict, message } =
      field.value && field.value === afterthought.text ? afterthought : marking(recall(id));
    root.dataset.verdict = field.value === text ? verdict : "";
    status.replaceChildren(...(field.value === text ? message.split(/(?<=^A wrong turn\. )/) : []));
    dressWords(status, spec.marked);
  }

  follow(id, (saved) => {
    const { text, verdict } = marking(saved);
    if (field.value === savedText) field.value = text; // What is being typed here stays.
    savedText = text;
    showMark();
    root.classList.toggle("solvable", Boolean(verdict || saved.told));
    root.classList.toggle("begun", Boolean(verdict || saved.told || saved.hinted));
  });

  const ask = latestWins(engine, spec, panel, ({ verdict, message }, current) => {
    if (!current) return;
    const { text, tries, turns, verdict: before } = marking(recall(id));
    if (before === "right") afterthought = marking({ text: sent, verdict, message });
    else amend(id, { text: sent, verdict, message, tries: tries + Number(text !== sent), turns });
    showMark();
  });
  one(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    sent = field.value;
    root.dataset.verdict = status.textContent = "";
    ask({ text: sent });
  });
  field.addEventListener("input", () => {
    if (engine.state !== "failed") panel.complain("");
    showMark();
  });

  /** Help counts as help only until the answer is right. @param {Saved} help */
  const noteHelp = (help) => recall(id).verdict === "right" || amend(id, help);
  one(hint, "summary").addEventListener("click", () => noteHelp({ hinted: true }));
  one(solution, "summary").addEventListener("click", () => noteHelp({ told: true }));
  onPress(root, "show", () => {
    noteHelp({ told: true });
    solution.open = true;
    one(solution, "summary").focus();
  });
  onPress(root, "again", () => {
    field.value = "";
    afterthought = marking({});
    hint.open = solution.open = false;
    remember(id, afresh(recall(id)));
    panel.complain("");
    field.focus();
  });
}
