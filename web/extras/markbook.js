// A markbook for each class. See docs/homework.md.

import "./markbook/markbook.css";
import { all, h, inputs, one, onPress } from "../dom.js";
import { counted } from "../teach/work/result.js";
import { MOST_LETTERS, readPasted } from "./markbook/pasted.js";
import { readRegister } from "./markbook/register.js";
import { bookOf, csv, yearTable } from "./markbook/report.js";
import * as store from "./markbook/store.js";
import { press, yearMarks } from "./markbook/tables.js";
import { workView } from "./markbook/work.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { KIT } from "../parts/frame/extra.js" */
/** @import { Spec } from "../types" */
/** @import { Marked } from "./markbook/store.js" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine @param {typeof KIT} kit */
function markbook(root, spec, engine, { Panel, download, latestWins, SCHOOL }) {
  const { classPicker, currentClass, followAll, recall, undoLine } = SCHOOL;
  store.borrow(SCHOOL);
  const book = bookOf({ titles: spec.titles, makers: spec.makers });
  const [roll, pasted, file] = inputs(root, '[name="register"], [name="lines"], [type="file"]');
  const [told, marked] = [one(root, ".told"), one(root, ".marked")];
  const register = /** @type {HTMLDetailsElement} */ (one(root, ".register"));
  const panel = new Panel(root, engine);
  /** Python's words for each request. @type {Map<string, (import("./markbook/report.js").Worded | null)[]>} */
  const worded = new Map();
  // The work on show is kept in the history, so that Back from a slide returns to it.
  let chosen = String(history.state?.work ?? "");
  let [asking, classId, savedRoll] = ["", currentClass().id, ""];

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    if (!current) return;
    worded.set(asking, reply.worded);
    show();
  });
  panel.onStop = null;

  /** @param {string} said @param {string[]} [problems] */
  function tell(said, problems = []) {
    const rest = problems.length - 30;
    const listed = [...problems.slice(0, 30), ...(rest > 0 ? [`There are ${rest} more like these.`] : [])];
    told.replaceChildren(h("p", {}, said), ...listed.map((problem) => h("p", { class: "notice" }, problem)));
  }

  /** @param {string} key */
  function open(key) {
    history.replaceState({ ...history.state, work: (chosen = key) }, "");
    show();
  }

  /** @param {string} title @param {(string | number)[][]} table */
  const save = (title, table) =>
    download(`${`${currentClass().name} ${title}`.replace(/[^\p{L}\p{N}]+/gu, "-")}.csv`, "text/csv", csv(table));

  /** @param {Marked} work @param {string[]} names */
  function oneWork(work, names) {
    const request = book.request(work);
    const [wanted, title] = [JSON.stringify(request), book.title(work)];
    if (!worded.has(wanted) && asking !== wanted) {
      asking = wanted;
      ask(request);
    }
    return workView(work, {
      title,
      names,
      titles: spec.titles,
      worded: worded.get(wanted),
      save: (table) => save(title, table),
    });
  }

  /** @param {Marked[]} works @param {string[]} names */
  function everyWork(works, names) {
    const unsettled = works.filter(({ unmatched, repeated }) => unmatched.length + repeated.length);
    return [
      ...unsettled.map((work) =>
        h(
          "p",
          { class: "notice" },
          "There are names to settle in ",
          press(book.title(work), () => open(work.key), "quiet"),
        ),
      ),
      yearMarks(works, names, book.title, open),
      h("p", { class: "aside" }, "A total is out of the work that was handed in."),
      h(
        "div",
        { class: "buttons" },
        press("Save as CSV", () => save("markbook", yearTable(works, names, book.title))),
      ),
    ];
  }

  function show() {
    const [works, { names }] = [store.worksOf(), store.registerOf()];
    const turned = classId !== (classId = currentClass().id);
    if (turned) told.replaceChildren();
    if (turned || roll.value === savedRoll) roll.value = names.join("\n");
    savedRoll = names.join("\n");
    one(register, "summary").textContent = `Register: ${names.length ? counted(names.length, "name") : "none yet"}`;

    const work = works.length === 1 ? works[0] : works.find(({ key }) => key === chosen);
    const options = works
      .toReversed()
      .map((each) => h("option", { value: each.key, selected: each === work }, book.title(each)));
    const menu = h("select", { name: "work" }, h("option", { value: "" }, "All the work"), options);
    menu.addEventListener("change", () => open(menu.value));
    const focused = marked.contains(document.activeElement) && document.activeElement;
    const folds = all(marked, "details[open] > summary").map(({ textContent }) => textContent);
    const view = work ? oneWork(work, names) : works.length ? everyWork(works, names) : [];
    // Taking the focus from a box may change the markbook, so that comes first.
    if (focused instanceof HTMLElement) focused.blur();
    marked.replaceChildren(h("div", {}, works.length > 1 && h("p", {}, h("label", {}, "Show ", menu)), view));
    for (const fold of all(marked, "summary"))
      if (folds.includes(fold.textContent)) fold.parentElement?.setAttribute("open", "");
    if (focused) (focused.matches('[name="work"]') ? menu : marked).focus({ preventScroll: true });
  }

  /** Says whether all of it was read. @param {string} text */
  function takeIn(text) {
    const { added, known, problems, key } = store.takeIn(text);
    const again = known ? ` ${known} ${known === 1 ? "was" : "were"} here already.` : "";
    tell(`${added ? `Read ${counted(added, "new line")}` : "Nothing was added"}.${again}`, problems);
    if (key) open(key);
    return !problems.length;
  }

  function showEarlier() {
    const { text } = recall(store.OLD_TEXT);
    const earlier = typeof text === "string" && [
      h("summary", {}, "Summaries pasted before there was a markbook"),
      h("p", { class: "aside" }, "Each went to the class whose register had its name, or else to the class on show."),
      ...readPasted(text).problems.map((problem) => h("p", { class: "notice" }, problem)),
      h("textarea", { readonly: true, rows: 6, "aria-label": "The earlier summaries" }, text),
      h("div", { class: "buttons" }, press("Delete this copy", store.dropOldText)),
    ];
    one(root, "[data-earlier]").replaceChildren(earlier ? h("details", {}, earlier) : "");
  }

  onPress(root, "register", () => {
    const { names, notes, refusal } = readRegister(roll.value);
    if (refusal) return tell("The register is not saved.", [refusal]);
    roll.value = names.join("\n");
    store.saveRegister(names);
    tell(`${currentClass().name} has ${counted(names.length, "name")}.`, notes);
    register.open = notes.length > 0;
  });
  onPress(root, "add", () => {
    if (pasted.value.trim() && takeIn(pasted.value)) pasted.value = "";
    pasted.focus({ preventScroll: true });
  });
  file.addEventListener("change", async () => {
    const files = [...(file.files ?? [])];
    file.value = "";
    if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_LETTERS)
      return tell("Nothing was added.", ["That is over 5 MB. Open one class’s export at a time."]);
    if (files.length) takeIn((await Promise.all(files.map((each) => each.text()))).join("\n"));
  });

  one(root, "[data-picker]").replaceWith(classPicker());
  undoLine(one(root, ".undo"), store.undoName, tell);
  followAll([store.OLD_TEXT], () => {
    store.carryOldText();
    showEarlier();
  });
  panel.setBusy(false);
  followAll(store.followed, show);
  register.open = !savedRoll && !store.worksOf().length;
}

Reflect.set(globalThis, "wrongTurns.markbook", markbook);
