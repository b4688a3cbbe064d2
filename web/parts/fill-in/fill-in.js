// A diagram with blanks. Python reads and marks them.

import { all, h, inputs, one, onPress } from "../../dom.js";
import { amend, follow, recall, remember } from "../../page/storage.js";
import { afresh } from "../frame/afresh.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { showGaps, strings } from "./sheet.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function fillIn(root, spec, engine) {
  const { id } = spec;
  const fields = inputs(root, ".gap input");
  const status = one(root, ".marking");
  const panel = new Panel(root, engine);
  const typed = () => fields.map((field) => field.value);
  let sent = typed();

  follow(id, (saved) => {
    const [texts, checked, verdicts, lines] = [saved.texts, saved.checked, saved.verdicts, saved.lines].map(strings);
    // Advice stays while it is acted on, since it may be about several boxes. Praise does not.
    const solved = showGaps(root, texts, checked, verdicts);
    const said = saved.verdict === "right" && !solved ? [] : lines;
    if (status.textContent !== said.join("")) status.replaceChildren(...said.map((line) => h("p", {}, line)));
    root.dataset.verdict = solved ? "right" : "";
    root.classList.toggle("begun", texts.some(Boolean));
  });

  const ask = latestWins(engine, spec, panel, ({ verdicts, lines }, current) => {
    const verdict = strings(verdicts).every((each) => each === "right") ? "right" : "unfinished";
    const before = recall(id);
    if (!current || !before.texts) return;
    const isTry = sent.some(Boolean) && before.verdict !== "right" && String(before.checked) !== String(sent);
    const taken = strings(lines).flatMap((line) => line.split(": A wrong turn. ").slice(1));
    const turns = [...new Set([...strings(before.turns), ...taken])];
    amend(id, { checked: sent, verdicts, lines, verdict, tries: (Number(before.tries) || 0) + Number(isTry), turns });
  });
  const form = one(root, "form");
  form.addEventListener("input", () => amend(id, { texts: typed() }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    sent = typed();
    amend(id, { texts: sent, lines: undefined });
    ask({ texts: sent });
  });
  all(root, "summary").forEach((fold, i) =>
    fold.addEventListener(
      "click",
      () => recall(id).verdict === "right" || amend(id, i ? { told: true } : { hinted: true }),
    ),
  );
  onPress(root, "again", () => {
    for (const fold of all(root, "details")) fold.removeAttribute("open");
    remember(id, afresh(recall(id)));
    panel.complain("");
    fields[0].focus();
  });
}
