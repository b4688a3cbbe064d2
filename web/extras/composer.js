// The teacher's composer. The address holds the paper, and each change is a step that Back undoes.

import { all, h, one, onPress } from "../dom.js";
import { freshSeed } from "../parts/frame/seed.js";
import { plural } from "../plural.js";
import { addEditing, chosenStart, field, kindsIn, showRecipe } from "./composer/controls.js";
import { edited, ticked } from "./composer/edits.js";
import { setHomework } from "./composer/homework.js";
import { writeOwn } from "./composer/own.js";
import { isOwn, linkSettings, readRecipe, requestFor } from "./composer/recipe.js";
import { keySheet, paperSheet, totalMarks } from "./composer/sheet.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { KIT } from "../parts/frame/extra.js" */
/** @import { Spec } from "../types" */
/** @import { Own, Recipe } from "./composer/recipe.js" */
/** @import { Paper, Question } from "./composer/sheet.js" */
/** @typedef {{ papers: Paper[], examples: Question[], code: string, notes: string[], released?: boolean }} Reply */

const LAST = "class:last-paper";
const TYPING_MS = 350;
// Common web servers refuse an address of about 8,000.
const MOST_LINK = 7000;
const TOO_LONG =
  "This is more than a link can hold, so a reload would lose the latest words. Shorten your own questions, or save the paper for Word and go on there.";

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine @param {typeof KIT} kit */
function composer(root, spec, engine, kit) {
  const { id, titles, defaults, most } = spec;
  const [papers, notice] = [one(root, ".papers"), one(root, ".notice")];
  /** @type {Recipe} */
  let recipe;
  /** What is on show, if the recipe still gives it. @type {Reply | null} */
  let shown = null;
  /** The control to hand the focus back to, once the paper is redrawn. */
  let focus = "";
  let touched = false;
  let typing = 0;

  const say = (/** @type {string[]} */ ...notes) => (notice.textContent = notes.filter(Boolean).join(" "));
  const ask = kit.latestWins(engine, spec, new kit.Panel(root, engine), (reply, current) => current && settle(reply));

  /** @param {Reply} reply */
  function settle(reply) {
    const changed = recipe.code && recipe.code !== reply.code;
    recipe.named = !reply.released;
    recipe.examples = reply.examples.map(({ name }) => name);
    recipe.items = reply.papers[0].questions.map(({ name, own }) => own ?? name);
    recipe.code ||= reply.code;
    shown = reply;
    say(
      notice.textContent ?? "",
      ...reply.notes,
      changed
        ? "The link or the book has changed since this paper was made, so these keys will not fit the old papers."
        : "",
      keep(),
    );
    draw();
  }

  function usualTitle() {
    const { lesson, level } = recipe.start;
    return Object.hasOwn(titles, lesson)
      ? `${titles[lesson]}: ${level.charAt(0).toUpperCase()}${level.slice(1)}`
      : "Probability quiz";
  }

  function draw() {
    showRecipe(root, recipe);
    field(root, "title").placeholder = usualTitle();
    const questions = shown?.papers[0].questions ?? [];
    root.classList.toggle("printable", questions.length > 0);
    root.classList.toggle("settled", Boolean(shown));
    for (const each of all(root, '[data-do="papers"], [data-do="keys"], [data-do="homework"], [data-download]'))
      each.setAttribute("aria-disabled", String(!questions.length));
    one(root, '[data-do="undo"]').setAttribute("aria-disabled", String(!history.state?.edits));
    one(root, ".bank fieldset").toggleAttribute("disabled", !shown && !recipe.named);
    if (!shown) return;

    const setting = { ...shown, titles, title: recipe.title.trim() || usualTitle() };
    const [first, ...others] = shown.papers.map((paper, i) => paperSheet(paper, i + 1, setting));
    const keys = shown.papers.map((paper, i) => keySheet(paper, i + 1, setting));
    const name = others.length ? "The keys and the other versions" : "The key";
    addEditing(first);
    papers.replaceChildren(
      first,
      h("p", { class: "aside" }, `${name}:`),
      h("div", { class: "rest", tabindex: 0, role: "region", "aria-label": name }, others, keys),
    );
    one(root, "[data-total]").textContent =
      `${plural(questions.length, "question")}, ${plural(totalMarks(questions), "mark")}`;
    if (focus) (all(first, focus)[0] ?? one(root, '[data-do="undo"]')).focus();
    focus = "";
  }

  /** Put the paper in the address. Gives a complaint, or "". @param {boolean} [soon] in a pause in the typing */
  function keep(soon) {
    clearTimeout(typing);
    const settings = linkSettings(recipe);
    const link = new URLSearchParams(Object.entries(settings).map(([name, value]) => [`${id}.${name}`, value]));
    if (String(link).length > MOST_LINK) return TOO_LONG;
    if (soon) typing = window.setTimeout(keep, TYPING_MS);
    else {
      kit.setPart(id, settings);
      if (touched && recipe.named)
        kit.remember(LAST, { link: String(link), title: recipe.title.trim() || usualTitle() });
    }
    return "";
  }

  /** @param {string[]} [avoid] questions that have just been turned down */
  function update(avoid = []) {
    shown = null;
    draw();
    ask({ ...requestFor(recipe), avoid, luck: freshSeed() });
  }

  function newStep() {
    keep();
    touched = true;
    history.pushState({ ...history.state, edits: true }, "");
  }

  /** @param {Partial<Recipe>} changes */
  function apply(changes) {
    const before = [...recipe.examples, ...recipe.items].filter((item) => typeof item === "string");
    recipe = { ...recipe, ...changes, code: "" };
    say();
    keep();
    update(before);
  }

  /** Whether the paper has room for these. @param {Partial<Recipe>} lists */
  function hasRoom({ items = [], examples = [] }) {
    const over =
      items.length > most.questions
        ? plural(most.questions, "question")
        : examples.length > most.examples && plural(most.examples, "worked example");
    if (over) say(`A paper holds up to ${over}. Remove one first.`);
    return !over;
  }

  /** @param {Partial<Recipe>} lists */
  function edit(lists) {
    if (!hasRoom(lists)) return showRecipe(root, recipe);
    newStep();
    apply({ ...lists, named: true });
  }

  function restart() {
    newStep();
    const start = chosenStart(root);
    const usual = (/** @type {string} */ lesson) => (lesson ? "1" : defaults.versions);
    const versions = recipe.versions === usual(recipe.start.lesson) ? usual(start.lesson) : recipe.versions;
    apply({ start, versions, named: false, examples: [], items: recipe.items.filter(isOwn) });
  }

  /** Write the teacher's own question at this place, which may be one past the end. @param {number} at */
  function write(at) {
    const before = recipe.items;
    const own = /** @type {Own} */ (before[at] ?? { text: "", answer: "", marks: "2" });
    if (!hasRoom({ items: before.toSpliced(at, 1, own) })) return;
    /** @param {Own} typed */
    function hold(typed) {
      if (recipe.items === before) newStep();
      const items = typed.text.trim() || typed.answer.trim() ? before.toSpliced(at, 1, typed) : before.toSpliced(at, 1);
      recipe = { ...recipe, items, named: true, code: "" };
      return keep(true);
    }
    writeOwn(kit.openDialog, own, most.marks, hold, () => {
      if (recipe.items === before) return;
      focus = `[data-list="items"][data-at="${at}"] [data-edit="write"]`;
      apply({});
    });
  }

  function obeyLink() {
    clearTimeout(typing);
    const own = [...new URL(kit.linkTo(id)).searchParams].map(([name, value]) => [name.slice(id.length + 1), value]);
    const read = readRecipe(Object.fromEntries(own), defaults);
    recipe = read.recipe;
    const chapters = recipe.start.chapters.split(",").filter(Boolean);
    const unknown = chapters.filter((slug) => !Object.hasOwn(titles, slug));
    recipe.start.chapters = chapters
      .filter((slug) => !unknown.includes(slug))
      .sort()
      .join();
    say(
      ...read.notes,
      unknown.length ? `The link names “${unknown.join(", ")}”, which has no questions here, so it was left out.` : "",
    );
    update();
  }

  one(root, ".start").addEventListener("input", restart);
  onPress(root, "fresh", restart);
  one(root, ".bank").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) edit({ items: ticked(recipe.items, target.value, target.checked) });
  });
  field(root, "versions").addEventListener("input", () => apply({ versions: field(root, "versions").value }));
  field(root, "title").addEventListener("input", () => {
    [recipe.title, touched] = [field(root, "title").value, true];
    say(keep(true));
    draw();
  });
  papers.addEventListener("click", (event) => {
    const pressed = event.target instanceof HTMLElement ? event.target : null;
    const [name, { list, at: place } = {}] = [pressed?.dataset.edit, pressed?.parentElement?.dataset];
    // The second tap of two would land on whichever question has moved under it.
    if (!name || !shown || (event.detail > 1 && name !== "numbers" && name !== "swap")) return;
    const at = Number(place);
    if (name === "write") return write(at);
    const lands = at + Number(name === "down") - Number(name === "up");
    focus = `[data-list="${list}"][data-at="${lands}"] [data-edit="${name}"]`;
    edit(edited(recipe, list === "examples" ? list : "items", at, name, kindsIn(root)));
  });
  onPress(root, "own", () => (shown || recipe.named) && write(recipe.items.length));
  one(root, '[data-do="undo"]').addEventListener("click", ({ detail }) => {
    // The second tap of two could come before the first step is taken, and leave the page.
    if (history.state?.edits && (detail < 2 || shown)) ((shown = null), history.back());
  });
  onPress(root, "homework", () => {
    if (!root.matches(".printable")) return;
    if (recipe.items.every(isOwn))
      say("The book cannot mark your own questions. Tick some from the bank to set a homework.");
    else setHomework(kit, recipe.items, most.questions);
  });
  for (const name of ["papers", "keys"]) {
    onPress(root, name, () => {
      if (!root.matches(".printable")) return;
      root.dataset.printing = name;
      print();
    });
  }
  // The browser's own Print gives the papers alone, so that no key is handed out by mistake.
  addEventListener("afterprint", () => delete root.dataset.printing);
  addEventListener("popstate", obeyLink);
  addEventListener("beforeunload", () => keep());

  const last = kit.recall(LAST);
  if (typeof last.link === "string" && !location.search.includes(`${id}.paper=`)) {
    Object.assign(one(root, "[data-last] a"), { href: `?${last.link}`, textContent: String(last.title) });
    one(root, "[data-last]").hidden = false;
  }
  root.classList.remove("unread");
  obeyLink();
}

Reflect.set(globalThis, "wrongTurns.composer", composer);
