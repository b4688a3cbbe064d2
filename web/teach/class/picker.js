// Choose the class, and look after the list of them. It opens no dialog, which would end full screen.

import { button, h } from "../../dom.js";
import {
  addClass,
  chooseClass,
  classes,
  classNamed,
  currentClass,
  followClasses,
  LONGEST_NAME,
  removeClass,
  renameClass,
  tidy,
} from "./classes.js";
import { loadClasses, saveClasses } from "./file.js";

/** @param {string} label @param {(event: MouseEvent) => void} act */
export function pressable(label, act) {
  const made = button(label);
  made.addEventListener("click", act);
  return made;
}

export function classPicker() {
  const choice = h("select", { "aria-label": "Class" });
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const status = h("p", { class: "aside", "aria-live": "polite" });
  const file = h("input", { type: "file", accept: ".json,application/json" });

  /** @param {MouseEvent} event */
  function add(event) {
    if (event.detail > 1) return;
    chooseClass(addClass());
    status.textContent = "";
    name.select();
  }

  /** @param {MouseEvent} event */
  function remove(event) {
    if (event.detail > 1) return; // A double click would take the next class too.
    const removed = currentClass();
    const undo = removeClass(removed);
    status.replaceChildren(
      `Removed ${removed.name}, with its votes and results. `,
      pressable("Undo", () => {
        undo();
        status.textContent = `${removed.name} is back.`;
      }),
    );
  }

  choice.addEventListener("change", () => chooseClass({ id: choice.value, name: "" }));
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
        h(
          "div",
          { class: "buttons" },
          pressable("Save all classes to a file", saveClasses),
          pressable("Load classes", () => file.click()),
        ),
        status,
      ),
    ),
  );
}
