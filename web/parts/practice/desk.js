// One question on the page, for practice and for homework. Python writes it, and marks each part.

import { all, h, inputs, one } from "../../dom.js";
import { showGaps, strings } from "../fill-in/sheet.js";
import { Panel } from "../frame/panel.js";
import { checked, isOver } from "./attempt.js";
import { questionForms } from "./question.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Saved } from "../../page/storage.js" */
/** @import { Spec } from "../../types" */
/** @import { Question } from "./question.js" */
/** Where one question's attempts are kept. `cost` is what to say beside a solution that would lose marks.
 * @typedef {{ name: string, attempts: () => Saved[], change: (part: number, how: (attempt: Saved) => Saved) => void, cost?: string }} Keeper */

export class Desk {
  #root;
  #spec;
  #engine;
  #holder;
  #waiting = 0;
  /** @type {Map<string, Question>} */
  #known = new Map();
  /** @type {Keeper | undefined} */
  #keeper;
  #drawn = "";
  #fetching = "";

  /** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
  constructor(root, spec, engine) {
    this.#root = root;
    this.#spec = spec;
    this.#engine = engine;
    this.#holder = one(root, ".asked");
    this.panel = new Panel(root, engine);
    this.#known.set(spec.question.name, spec.question);
  }

  /** No request replaces another, since each may be an answer. Gives nothing if it fails. @param {object} request */
  async ask(request) {
    this.#waiting++;
    this.panel.setBusy(true);
    const result = await this.#engine.ask(this.#spec, request, this.panel.progress).result;
    const reply = /** @type {any} */ (result.reply);
    for (const question of reply?.questions ?? [reply?.question])
      if (question) this.#known.set(question.name, question);
    this.panel.report(result);
    this.panel.setBusy(--this.#waiting > 0);
    return reply;
  }

  /** Draw a question, or none, as its keeper now has it. @param {Keeper} [keeper] */
  show(keeper) {
    this.#keeper = keeper;
    const question = this.#known.get(keeper?.name ?? "");
    if (!keeper || !question) {
      this.#drawn = "";
      this.#holder.replaceChildren();
      if (keeper) this.#fetch(keeper.name);
      return;
    }
    if (this.#drawn !== question.name) this.#draw(question);
    const attempts = question.parts.map((_, at) => keeper.attempts()[at] ?? {});
    all(this.#holder, "form").forEach((form, at) => {
      showAttempt(form, attempts[at]);
      const solution = one(form, '[data-help="told"]');
      // A later part's working gives away the earlier answers.
      solution.hidden = !attempts.slice(0, at).every(isOver);
      one(solution, "summary").textContent = `Solution${isOver(attempts[at]) ? "" : (keeper.cost ?? "")}`;
    });
  }

  focus() {
    this.#holder.focus({ preventScroll: true });
    if (this.#holder.getBoundingClientRect().top < 80) this.#holder.scrollIntoView();
  }

  /** @param {string} name */
  async #fetch(name) {
    if (this.#fetching === name) return;
    this.#fetching = name;
    const reply = await this.ask({ do: "show", name });
    this.#fetching = "";
    if (reply) this.show(this.#keeper);
  }

  /** @param {Question} question */
  #draw(question) {
    const { name, chapter, parts } = question;
    this.#drawn = name;
    this.#holder.replaceChildren(...questionForms(this.#spec.id, question));
    all(this.#holder, "form").forEach((form, part) => {
      const keeper = () => /** @type {Keeper} */ (this.#keeper);
      const typed = () => inputs(form, 'input[type="text"], :checked').map(({ value }) => value);
      const idea = h("a", { href: `${chapter}.html` }, this.#spec.titles[chapter]);
      one(form, '[data-help="told"]').append(h("p", {}, "The idea is in ", idea, "."));
      form.addEventListener("input", () => keeper().change(part, (attempt) => ({ ...attempt, texts: typed() })));
      form.addEventListener("submit", async (event) => {
        event.preventDefault();
        const { attempts, change } = keeper();
        const texts = typed().length ? typed() : [""];
        const answer = { kind: parts[part].kind, texts, told: Boolean(attempts()[part]?.told) };
        const marking = await this.ask({ do: "mark", name, part, texts });
        if (marking) change(part, (attempt) => checked({ texts, ...attempt }, answer, marking));
      });
      for (const fold of all(form, "details")) {
        const helped = (/** @type {Saved} */ attempt) =>
          attempt.verdict === "right" ? attempt : { ...attempt, [String(fold.dataset.help)]: true };
        one(fold, "summary").addEventListener("click", () => keeper().change(part, helped));
      }
    });
    this.#root.dataset.question = name;
  }
}

/** A mark belongs to the answer that earned it, and shows only under that. @param {HTMLElement} form @param {Saved} attempt */
function showAttempt(form, attempt) {
  const [texts, sent, verdicts, lines] = [attempt.texts, attempt.checked, attempt.verdicts, attempt.lines].map(strings);
  const gaps = Boolean(form.querySelector(".gap"));
  if (gaps) showGaps(form, texts, sent, verdicts);
  for (const field of inputs(form, '[name="answer"]')) {
    if (field.type === "radio") field.checked = field.value === texts[0];
    else if (field.value !== (texts[0] ?? "")) field.value = texts[0] ?? "";
  }
  const stands = String(texts) === String(sent);
  // Advice on a diagram stays while it is acted on, since it may be about several boxes.
  const said = stands || (gaps && attempt.said !== "right") ? lines : [];
  const status = one(form, ".marking");
  if (status.textContent !== said.join("")) status.replaceChildren(...said.map((line) => h("p", {}, line)));
  form.dataset.verdict = stands ? String(attempt.said ?? "") : "";
}
