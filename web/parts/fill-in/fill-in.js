// A diagram with blanks. Python reads and marks them.

import { all, h, inputs, one, onPress } from "../../dom.js";
import { amend, follow, recall, remember } from "../../page/storage.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */

/** @type {Record<string, string>} */
const SPOKEN = { right: "Right", close: "Close", "wrong-turn": "A wrong turn", wrong: "Wrong", unread: "Not read" };

/** A stored list of text, which may be damaged. @param {unknown} list */
const strings = (list) => (Array.isArray(list) ? list.map((item) => (typeof item === "string" ? item : "")) : []);

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function fillIn(root, spec, engine) {
  const { id } = spec;
  const [fields, gaps] = [inputs(root, ".gap input"), all(root, ".gap")];
  const status = one(root, ".marking");
  const panel = new Panel(root, engine);
  const typed = () => fields.map((field) => field.value);
  let sent = typed();

  follow(id, (saved) => {
    const [texts, checked, verdicts, lines] = [saved.texts, saved.checked, saved.verdicts, saved.lines].map(strings);
    fields.forEach((field, i) => {
      const text = texts[i] ?? "";
      if (field.value !== text) field.value = text;
      // A mark belongs to the answer that earned it, and shows only on that.
      const verdict = (text === checked[i] && verdicts[i]) || "";
      gaps[i].dataset.mark = verdict;
      one(gaps[i], ".unseen").textContent = SPOKEN[verdict] ?? "";
      field.setAttribute("aria-invalid", String(!["", "right"].includes(verdict)));
    });
    // Advice stays while it is acted on, since it may be about several boxes. Praise does not.
    const solved = gaps.every((gap) => gap.dataset.mark === "right");
    const said = saved.verdict === "right" && !solved ? [] : lines;
    if (status.textContent !== said.join("")) status.replaceChildren(...said.map((line) => h("p", {}, line)));
    root.dataset.verdict = solved ? "right" : "";
    root.classList.toggle("begun", texts.some(Boolean));
  });

  const ask = latestWins(engine, spec, panel, ({ verdicts, lines }, current) => {
    const verdict = strings(verdicts).every((each) => each === "right") ? "right" : "unfinished";
    if (current && recall(id).texts) amend(id, { checked: sent, verdicts, lines, verdict });
  });
  const form = one(root, "form");
  form.addEventListener("input", () => amend(id, { texts: typed() }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sent = typed();
    amend(id, { texts: sent, lines: undefined });
    ask({ texts: sent });
  });
  onPress(root, "again", () => {
    for (const fold of all(root, "details")) fold.removeAttribute("open");
    remember(id, null);
    panel.complain("");
    fields[0].focus();
  });
}
