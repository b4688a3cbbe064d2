// Mixed practice. Python writes each question and marks it. The one in hand is saved whole.

import { all, inputs, one, onPress } from "../../dom.js";
import { writeLink } from "../../page/links.js";
import { amend, follow, recall } from "../../page/storage.js";
import { chooseChapters, chooseFromLink, chosenChapters } from "./chapters.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { freshSeed } from "../frame/seed.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */
/** @typedef {{ chapters: string, seed: number, turn: number, asked: Record<string, string>, text?: string, verdict?: string, message?: string, counted?: boolean }} Hand */

/** @param {unknown} value */
const count = (value) => (Number.isInteger(value) ? Number(value) : 0);

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function practice(root, spec, engine) {
  const { id, titles, first } = spec;
  const [field] = inputs(root, '[name="answer"]');
  const folds = /** @type {HTMLDetailsElement[]} */ (all(root, "details"));
  const panel = new Panel(root, engine);
  /** The request in flight. @type {Record<string, unknown>} */
  let sent = {};
  let drawn = "";

  /** @returns {Hand} */
  function inHand() {
    const hand = /** @type {Hand | undefined} */ (recall(id).hand);
    return typeof hand?.chapters === "string" && Object.hasOwn(titles, hand.asked?.chapter) ? hand : first;
  }

  function showMark() {
    const { text, verdict = "", message = "" } = inHand();
    root.dataset.verdict = field.value === text ? verdict : "";
    one(root, ".marking").textContent = field.value === text ? message : "";
  }

  follow(id, ({ tried, right }) => {
    const { chapters, seed, turn, asked, text = "" } = inHand();
    if (drawn !== `${seed} ${turn}`) {
      drawn = `${seed} ${turn}`;
      chooseChapters(root, chapters);
      for (const words of all(root, "[data-asked]")) words.textContent = asked[words.dataset.asked ?? ""];
      Object.assign(one(root, "details a"), { href: `${asked.chapter}.html`, textContent: titles[asked.chapter] });
      for (const fold of folds) fold.open = false;
      field.value = text;
    }
    showMark();
    one(root, "[data-score]").textContent = count(tried) ? `Right first time: ${count(right)} of ${count(tried)}.` : "";
  });

  /** A question counts once, at the first firm verdict or the first look at its solution.
   * @param {Partial<Hand>} marking */
  function score(marking) {
    const hand = inHand();
    const counts = !hand.counted && marking.verdict !== "close";
    amend(id, ({ tried, right }) => ({
      hand: { ...hand, ...marking, counted: hand.counted || counts },
      tried: count(tried) + Number(counts),
      right: count(right) + Number(counts && marking.verdict === "right"),
    }));
  }

  const send = latestWins(engine, spec, panel, (reply, current) => {
    if (!current) return;
    if (reply.asked) {
      amend(id, { hand: { ...sent, ...reply } });
      if (root.querySelector("form:focus-within")) field.focus();
    } else if (sent.question === inHand().asked.question) score({ text: String(sent.text), ...reply });
  });

  function next() {
    const [hand, chapters] = [inHand(), chosenChapters(root)];
    // Every reader starts on the question that the build wrote, and then goes their own way.
    const goesOn = chapters === hand.chapters && hand.seed !== first.seed;
    send((sent = { chapters, seed: goesOn ? hand.seed : freshSeed(), turn: goesOn ? count(hand.turn) + 1 : 0 }));
  }

  one(root, "form").addEventListener("submit", (event) => {
    event.preventDefault();
    const { chapters, seed, turn, asked } = inHand();
    const dealing = root.getAttribute("aria-busy") === "true" && !("text" in sent);
    if (!dealing) send((sent = { chapters, seed, turn, question: asked.question, text: field.value }));
  });
  field.addEventListener("input", showMark);
  one(folds[1], "summary").addEventListener("click", () => score({}));
  onPress(root, "next", next);
  one(root, ".controls").addEventListener("input", () => {
    one(root, ".notice").textContent = "";
    writeLink(id, { chapters: chosenChapters(root) }, {});
    next();
  });

  chooseFromLink(root, spec);
  if (chosenChapters(root) !== inHand().chapters) {
    // The question in hand may be from a chapter that this reader has not met.
    for (const words of all(root, "[data-asked]")) words.textContent = "";
    next();
  }
  // So that a shared link brings these chapters, and not the other reader's own.
  one(root, '[data-do="share"]').addEventListener("click", () => writeLink(id, { chapters: chosenChapters(root) }, {}));
}
