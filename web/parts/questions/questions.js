// A guess, its reveal, and a flaw to find. None of them needs Python.

import { all, inputs, one, onPress } from "../../dom.js";
import { isCaught, isPassed } from "../../page/gates.js";
import { amend, follow, recall, remember } from "../../page/storage.js";
import { dressControls, readControls, setControls } from "../controls/controls.js";
import { afresh } from "../frame/afresh.js";

/** @import { Choice, Slider, Spec } from "../../types" */
/** @import { Saved } from "../../page/storage.js" */
/** @typedef {{ at: string, verdict: string, turn: string, words: string }} Remark */

/** A guess in words, or "" if `value` is not one that the control offers.
 * @param {Slider | Choice} control @param {unknown} value */
export function guessText(control, value) {
  if (control.kind === "Choice") return control.options.find(([option]) => option === value)?.[1] ?? "";
  const sound =
    typeof value === "string" &&
    /^-?\d+(\.\d+)?$/.test(value) &&
    control.low <= Number(value) &&
    Number(value) <= control.high;
  return sound ? value.replace("-", "−") + control.unit : "";
}

/** What a reveal has to say to a guess. @param {Spec} reveal @param {unknown} value @returns {Remark | undefined} */
export function remarkOn({ control, remarks }, value) {
  if (!guessText(control, value)) return undefined;
  return /** @type {Remark[]} */ (remarks).findLast(({ at }) =>
    control.kind === "Choice" ? at === value : Number(at) <= Number(value),
  );
}

/** The steps of a flaw that were blamed, in order. @param {Saved} saved @param {Spec} flaw @returns {number[]} */
export function picks({ tried }, { length }) {
  return Array.isArray(tried) ? [...new Set(tried)].filter((i) => Number.isInteger(i) && 0 <= i && i < length) : [];
}

/** @param {HTMLElement} root @param {Spec} spec */
export function guess(root, { id, control }) {
  const status = one(root, '[role="status"]');
  const commit = one(root, '[data-do="commit"]');

  // The tour shares its guesses with their chapters: nobody can be surprised twice.
  const touring = Boolean(root.closest(".stop"));

  follow(id, ({ value, stands, toured }) => {
    const text = guessText(control, value);
    const final = Boolean(text && stands);
    if (text) setControls(root, [control], { [control.name]: String(value) });
    for (const field of inputs(root, ".controls :is(input, button)")) field.disabled = Boolean(text);
    commit.textContent = final ? "Locked in" : text ? "Change my guess" : "Lock in my guess";
    commit.setAttribute("aria-disabled", String(final));
    commit.classList.toggle("primary", !text);
    status.textContent =
      text &&
      `Your guess${toured && !touring ? " on the tour" : ""}: ${text}.${final ? "" : " We will come back to it."}`;
  });

  root.addEventListener("input", () => dressControls(root, [control], readControls(root, [control])));
  commit.addEventListener("click", ({ detail }) => {
    if (detail > 1) return; // A double click would lock the guess and then unlock it.
    const { value: locked, stands } = recall(id);
    if (guessText(control, locked)) return void (stands || remember(id, { passed: true }));
    const value = readControls(root, [control])[control.name];
    if (guessText(control, value)) remember(id, touring ? { value, stands: true, toured: true } : { value });
    else status.textContent = "Pick an answer first.";
  });
}

/** @param {HTMLElement} root @param {Spec} spec */
export function reveal(root, spec) {
  // Once the answer has been in sight, or scrolled past, the guess cannot be changed.
  const watcher = new IntersectionObserver(
    (entries) => {
      const seen = entries.some(({ isIntersecting }) => isIntersecting);
      if (seen && guessText(spec.control, recall(spec.guess).value)) amend(spec.guess, { stands: true });
    },
    { rootMargin: "1000000px 0px 0px" },
  );

  follow(spec.guess, ({ value, stands }) => {
    const text = guessText(spec.control, value);
    watcher.disconnect();
    if (text && !stands) watcher.observe(root);
    const remark = remarkOn(spec, value);
    const yours = one(root, ".tone-you .stat-value");
    yours.textContent = text || "–";
    yours.classList.toggle("long", text.length > 11);
    root.classList.toggle("guessed", Boolean(text));
    one(root, ".kind").textContent = text ? "Back to your guess" : "The answer";
    one(root, ".remark").textContent = remark?.words ?? "";
    one(root, ".remark").dataset.remark = remark?.verdict ?? "";
  });
}

/** @param {HTMLElement} root @param {Spec} spec */
export function flaw(root, spec) {
  const steps = all(root, ".steps > li");
  const answer = /** @type {HTMLDetailsElement} */ (one(root, "details"));

  follow(spec.id, (saved) => {
    const tried = picks(saved, spec);
    steps.forEach((step, i) =>
      one(step, "button").setAttribute("aria-expanded", String(step.classList.toggle("tried", tried.includes(i)))),
    );
    root.classList.toggle("begun", Boolean(tried.length || saved.told));
    if (!tried.length && !saved.told) answer.open = false;
  });

  steps.forEach((step, i) =>
    one(step, "button").addEventListener("click", () => {
      one(root, "[data-speaks]").textContent = one(step, ".reply").textContent;
      amend(spec.id, (saved) => ({ tried: [...new Set([...picks(saved, spec), i])] }));
    }),
  );
  // A press, not the toggle event, since printing opens every fold.
  one(answer, "summary").addEventListener(
    "click",
    () => isCaught(recall(spec.id), spec.bad) || amend(spec.id, { told: true }),
  );
  onPress(root, "again", () => {
    const saved = recall(spec.id);
    remember(spec.id, isPassed(saved, spec.bad) ? { passed: true, ...afresh(saved) } : null);
    one(root, "[data-speaks]").textContent = "";
    one(steps[0], "button").focus();
  });
}
