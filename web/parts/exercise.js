// An exercise. Python reads and marks the answer.

import { inputs, one } from "../dom.js";
import { recall, remember } from "../storage.js";
import { latestWins } from "./latest.js";
import { Panel } from "./panel.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Spec } from "../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function exercise(root, spec, engine) {
  const [field] = inputs(root, "input");
  const status = one(root, '[role="status"]');
  let text = "";

  /** @param {string} verdict @param {string} message */
  function show(verdict, message) {
    root.dataset.verdict = verdict;
    status.textContent = message;
  }

  const ask = latestWins(engine, spec, new Panel(root, engine), ({ verdict, message }, current) => {
    if (!current) return;
    show(verdict, message);
    remember(spec.id, { text, verdict, message });
  });
  one(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    text = field.value;
    show("", "");
    ask({ text });
  });

  const saved = recall(spec.id);
  if (typeof saved.text !== "string" || typeof saved.verdict !== "string" || typeof saved.message !== "string") return;
  field.value ||= saved.text;
  show(saved.verdict, saved.message);
}
