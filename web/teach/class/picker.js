// Choose the class, and look after the list of them. It opens no dialog, which would end full screen.

import { button, h } from "../../dom.js";
import { allKept, followEverything } from "../../page/storage.js";
import { dropUndo, equal, lastUndo } from "./changes.js";
import {
  addClass,
  chooseClass,
  classes,
  classNamed,
  currentClass,
  followClasses,
  LIST,
  LONGEST_NAME,
  moveWork,
  removeClass,
  renameClass,
  takeBack,
  tidy,
} from "./classes.js";
import { loadClasses, saveClasses } from "./file.js";

/** @param {string} label @param {(event: MouseEvent) => void} act */
export function pressable(label, act) {
  const made = button(label);
  made.addEventListener("click", act);
  return made;
}

/** Keep a line that offers the latest undo `about` something, and owns up to a write that failed.
 * @param {HTMLElement} line @param {() => string} about @param {(said: string) => void} tell */
export function undoLine(line, about, tell) {
  /** @type {unknown} */
  let shown;
  followEverything(() => {
    const undo = lastUndo(about());
    if (equal(shown, (shown = [undo?.said, allKept()]))) return;
    line.replaceChildren(
      allKept() ? "" : "This browser will not keep that, so save your classes to a file before you leave. ",
    );
    line.normalize();
    if (undo) line.append(`${undo.said} `, pressable("Undo", press));
  });

  /** @param {MouseEvent} event */
  function press({ detail }) {
    const undo = lastUndo(about());
    if (!undo || detail > 1) return; // A double click would undo the one before too.
    dropUndo(undo);
    tell(takeBack(undo.changes) ? "Undone, except for what has been changed since." : "Undone.");
  }
}

export function classPicker() {
  const page = /** @type {HTMLElement | null} */ (document.querySelector("[data-lesson], [data-plan]"));
  const lesson = page?.dataset.lesson ?? page?.dataset.plan;
  const target = h("select", { "aria-label": "Class to move them to" });
  const moving = h(
    "div",
    { class: "buttons" },
    pressable(`Move ${lesson ? "this lesson’s" : "all"} votes and results to`, move),
    target,
  );
  const undo = h("p", { class: "aside", "aria-live": "polite" });
  const choice = h("select", { "aria-label": "Class" });
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const status = h("p", { class: "aside", "aria-live": "polite" });
  const file = h("input", { type: "file", accept: ".json,application/json" });

  /** @param {MouseEvent} event */
  function add(event) {
    if (event.detail > 1) return;
    addClass();
    status.textContent = "";
    name.select();
  }

  /** @param {MouseEvent} event */
  function remove(event) {
    if (event.detail > 1) return; // A double click would take the next class too.
    status.textContent = "";
    removeClass(currentClass());
  }

  /** @param {MouseEvent} event */
  function move(event) {
    const to = classes().find(({ id }) => id === target.value);
    if (event.detail < 2 && to)
      status.textContent = moveWork(currentClass(), to, lesson) ? "" : "There is nothing to move.";
  }

  undoLine(
    undo,
    () => LIST,
    (said) => (status.textContent = said),
  );
  choice.addEventListener("change", () => chooseClass({ id: choice.value }));
  name.addEventListener("change", () => {
    const taken = classNamed(name.value);
    const refusal = !tidy(name.value)
      ? "A class needs a name."
      : taken && taken.id !== currentClass().id
        ? `There is already a class called ${taken.name}.`
        : "";
    status.textContent = refusal;
    if (refusal) name.value = currentClass().name;
    else renameClass(currentClass(), name.value);
  });
  file.addEventListener("change", async () => {
    if (file.files?.length) status.textContent = await loadClasses(file.files[0]);
    file.value = "";
  });
  followClasses(() => {
    choice.replaceChildren(...classes().map((each) => h("option", { value: each.id }, each.name)));
    choice.value = currentClass().id;
    name.value = currentClass().name;
    const others = classes().filter(({ id }) => id !== choice.value);
    target.replaceChildren(...others.map((each) => h("option", { value: each.id }, each.name)));
    moving.hidden = !others.length;
  });

  return h(
    "div",
    { class: "class-picker" },
    choice,
    h(
      "details",
      {},
      h("summary", {}, "Classes"),
      h(
        "div",
        { class: "class-tools" },
        h("label", {}, "Name of this class ", name),
        h("div", { class: "buttons" }, pressable("New class", add), pressable("Remove this class", remove)),
        moving,
        h(
          "div",
          { class: "buttons" },
          pressable("Save all classes to a file", saveClasses),
          pressable("Load classes", () => file.click()),
        ),
        status,
        undo,
      ),
    ),
  );
}
