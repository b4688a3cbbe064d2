// A lesson starts by asking which class this is. The clicker can pass the question, so the bar goes on asking.

import { h } from "../../dom.js";
import {
  addClass,
  chooseClass,
  classes,
  currentClass,
  followClasses,
  LONGEST_NAME,
  onClassChange,
  recordsOf,
  renameClass,
  tidy,
  classNamed,
} from "../class/classes.js";
import { classPicker } from "../class/picker.js";
import { key } from "./bar.js";
import { note, visit } from "./visit.js";

/** The question, for the first slide, and the class's name, for the bar. */
export function whichClass() {
  const chips = h("span", { class: "buttons" });
  const name = h("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    placeholder: "Another class",
    "aria-label": "Another class’s name",
    autocomplete: "off",
  });
  const question = h(
    "form",
    { class: "which-class" },
    h("b", {}, "Which class is this?"),
    chips,
    name,
    h("button", {}, "Add"),
  );
  const picker = classPicker();
  const reminder = key("Is it this class?", answered, { class: "primary" });
  picker.prepend(reminder);

  function answered() {
    note({ asked: true });
    draw();
  }

  function draw() {
    const focused = [...chips.children].indexOf(/** @type {Element} */ (document.activeElement));
    reminder.hidden = visit().asked || classes().length < 2;
    chips.replaceChildren(
      ...classes().map((each) => {
        const chosen = Boolean(visit().asked) && each.id === currentClass().id;
        return key(each.name, () => (chooseClass(each), answered()), {
          "aria-pressed": String(chosen),
          class: chosen && "primary",
        });
      }),
    );
    /** @type {HTMLElement | undefined} */ (chips.children[focused])?.focus();
  }

  question.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!tidy(name.value)) return name.focus();
    // A class that was made for the teacher, and has not been used, only needs its name.
    const spare = /^Class \d+$/.test(currentClass().name) && !Object.keys(recordsOf(currentClass())).length;
    if (spare && !classNamed(name.value)) renameClass(currentClass(), name.value);
    else addClass(name.value);
    name.value = "";
    question.closest("section")?.focus();
    answered();
  });
  onClassChange(answered);
  followClasses(draw);
  return { question, picker };
}
