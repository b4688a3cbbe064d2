// Mixed practice: one question after another, from the chapters that are ticked.

import { one, onPress } from "../../dom.js";
import { writeLink } from "../../page/links.js";
import { amend, follow, recall } from "../../page/storage.js";
import { freshSeed } from "../frame/seed.js";
import { count, records } from "./attempt.js";
import { chooseChapters, chooseFromLink, chosenChapters } from "./chapters.js";
import { Desk } from "./desk.js";
import { homework, homeworkInLink } from "./homework.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Saved } from "../../page/storage.js" */
/** @import { Spec } from "../../types" */
/** Version 0.2 kept `asked` and its one mark, in place of `name` and `parts`.
 * @typedef {{ chapters: string, level?: string, seed: number, turn: number, name?: string, parts?: Saved[], asked?: { question: string } } & Saved} Hand */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function practice(root, spec, engine) {
  const desk = new Desk(root, spec, engine);
  const set = homeworkInLink(spec);
  if (set) return homework(root, desk, set);

  const { id, first } = spec;
  const level = new URLSearchParams(location.search).get(`${id}.level`) ?? "";
  let deals = 0;
  /** Whether the question in hand is from a chapter that this reader may not have met. */
  let unwanted = false;

  /** @returns {Hand} */
  function inHand() {
    const hand = /** @type {Hand | undefined} */ (recall(id).hand);
    return typeof hand?.chapters === "string" && typeof (hand.name ?? hand.asked?.question) === "string" ? hand : first;
  }

  /** A part counts once, at its first firm verdict or the first look at its solution.
   * @param {string} name @param {number} part @param {(attempt: Saved) => Saved} how */
  function change(name, part, how) {
    const hand = inHand();
    if (hand.name !== name) return;
    const parts = records(hand.parts);
    const attempt = how(parts[part] ?? {});
    const counts = !attempt.counted && Boolean(attempt.told || (attempt.verdict && attempt.verdict !== "close"));
    parts[part] = { ...attempt, counted: attempt.counted || counts };
    amend(id, ({ tried, right }) => ({
      hand: { ...hand, parts },
      tried: count(tried) + Number(counts),
      right: count(right) + Number(counts && attempt.verdict === "right"),
    }));
  }

  function show() {
    const { name } = inHand();
    const attempts = () => records(inHand().parts);
    desk.show(name && !unwanted ? { name, attempts, change: (part, how) => change(name, part, how) } : undefined);
    const { tried, right } = recall(id);
    one(root, "[data-score]").textContent = count(tried) ? `Right first time: ${count(right)} of ${count(tried)}.` : "";
  }

  /** @param {Hand} hand @param {Hand} [old] as version 0.2 kept it */
  async function deal(hand, old) {
    const mine = ++deals;
    const reply = await desk.ask({ do: "deal", ...hand, words: old?.asked?.question });
    if (!reply || mine !== deals) return;
    const { text, verdict, message, counted } = (reply.kept && old) || {};
    const marked = verdict
      ? { texts: [text], checked: [text], verdict, said: verdict, lines: [message], tries: 1 }
      : {};
    unwanted = false;
    amend(id, { hand: { ...hand, name: reply.question.name, parts: [{ ...marked, counted }] } });
  }

  function next() {
    const [hand, chapters] = [inHand(), chosenChapters(root)];
    // Every reader starts on the question that the build wrote, and then goes their own way.
    const goesOn = chapters === hand.chapters && hand.seed !== first.seed;
    return deal({ chapters, level, seed: goesOn ? hand.seed : freshSeed(), turn: goesOn ? count(hand.turn) + 1 : 0 });
  }

  function start() {
    const hand = inHand();
    unwanted = chosenChapters(root) !== hand.chapters || level !== (hand.level ?? "");
    if (unwanted) next();
    else if (!hand.name) deal({ chapters: hand.chapters, seed: hand.seed, turn: hand.turn }, hand);
    show();
  }

  onPress(root, "next", () => next().then(() => desk.focus()));
  one(root, ".controls").addEventListener("input", () => {
    one(root, ".notice").textContent = "";
    writeLink(id, { chapters: chosenChapters(root) }, {});
    next();
  });
  // So that a shared link brings these chapters, and not the other reader's own.
  onPress(root, "share", () => writeLink(id, { chapters: chosenChapters(root) }, {}));

  let { chapters } = inHand();
  chooseChapters(root, chapters);
  chooseFromLink(root, spec);
  desk.panel.onRetry = start;
  start();
  follow(id, () => {
    if (chapters !== inHand().chapters) chooseChapters(root, (chapters = inHand().chapters));
    show();
  });
}
