// A homework: so many questions with the student's own numbers, and a line to hand in.

import { all, button, h, one, onPress } from "../../dom.js";
import { amend, follow, recall } from "../../page/storage.js";
import { checksum, CODE_BITS, idCode } from "../../teach/work/line.js";
import { offerLine, studentName } from "../../teach/work/offer.js";
import { counted, resultText, toneOf, totalOf } from "../../teach/work/result.js";
import { strings } from "../fill-in/sheet.js";
import { freshSeed } from "../frame/seed.js";
import { count, isOver, records, resultOf } from "./attempt.js";

/** @import { Saved } from "../../page/storage.js" */
/** @import { Spec } from "../../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Question } from "./question.js" */
/** @typedef {Record<string, string | number>} Set what the link says, which Python judges */

/** The homework that the address sets, in one spelling, if it sets one. @param {Spec} spec @returns {Set | undefined} */
export function homeworkInLink({ id, defaults }) {
  const link = new URLSearchParams(location.search);
  if (!link.has(`${id}.questions`) && !link.has(`${id}.makers`)) return;
  /** @type {Set} */
  const set = link.has(`${id}.makers`) ? { set: 0 } : { set: 0, chapters: defaults.chapters };
  for (const name of ["set", "chapters", "makers", "questions", "level"]) {
    const words = link
      .get(`${id}.${name}`)
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const text = String(name === "chapters" ? words?.sort() : words);
    if (words) set[name] = /^\d{1,9}$/.test(text) && ["set", "questions"].includes(name) ? Number(text) : text;
  }
  return set;
}

/** @param {HTMLElement} root @param {Desk} desk @param {Set} set */
export function homework(root, desk, set) {
  const id = `homework:${checksum(JSON.stringify(set), 32).toString(36)}`;
  const [stops, finish, onward] = [".by-number", ".finish", '[data-do="next"]'].map((each) => one(root, each));
  /** The question on show. One past the last is the page for handing in. */
  let at = count(recall(id).at);

  const questions = () =>
    records(recall(id).questions).map(({ name, parts }) => ({ name: String(name), parts: records(parts) }));

  /** @param {boolean} [again] */
  async function deal(again) {
    const seed = freshSeed() % 2 ** CODE_BITS;
    const reply = await desk.ask({ do: "set", ...set, seed });
    // Another tab may have dealt in the meantime.
    if (!reply || (!again && questions().length)) return;
    const dealt = reply.questions.map((/** @type {Question} */ { name, parts }) => ({
      name,
      parts: parts.map(({ marks }) => ({ outOf: marks })),
    }));
    const begun = questions().some(({ parts }) => parts.some(({ tries, told }) => tries || told));
    at = 0;
    keep({ seed, at, questions: dealt, before: [...strings(recall(id).before), ...(begun ? [studentName()] : [])] });
  }

  /** @param {Saved} fields */
  function keep(fields) {
    const lost = "This browser will not keep your answers, so finish and copy your line before you close the page.";
    const said = amend(id, fields) ? "" : lost;
    if (one(root, ".notice").textContent !== said) one(root, ".notice").textContent = said;
  }

  /** @param {number} place @param {string} name @returns {import("./desk.js").Keeper} */
  const keeper = (place, name) => ({
    name,
    cost: " (no more marks for this part)",
    attempts: () => questions()[place].parts,
    change(part, how) {
      const held = questions();
      if (held[place]?.name !== name) return;
      held[place].parts[part] = how(held[place].parts[part] ?? {});
      keep({ questions: held });
    },
  });

  /** @param {number} place */
  function go(place) {
    keep({ at: (at = place) });
    show();
    if (finish.hidden) desk.focus();
    else finish.focus();
  }

  function show() {
    const held = questions();
    at = held.length ? Math.min(at, held.length) : at;
    desk.show(held[at] && keeper(at, held[at].name));
    finish.hidden = !held.length || at < held.length;
    one(root, ".go-on").hidden = !held[at];
    onward.textContent = at === held.length - 1 ? "Finish" : "Next question";
    if (!held.length) return;
    const results = held.map(({ parts }) => parts.map(resultOf));
    const [marks, outOf] = totalOf(results.flat());
    one(root, ".part-title").lastChild?.replaceWith(
      held[at] ? `Question ${at + 1} of ${held.length}` : `${marks} of ${outOf} marks`,
    );
    one(root, "[data-score]").textContent = `${marks} of ${outOf} marks so far.`;
    showStops(held.map(({ parts }) => parts));
    showWork(results);
    rewrite();
  }

  /** @param {Saved[][]} attempts */
  function showStops(attempts) {
    if (stops.children.length !== attempts.length + 1) {
      stops.replaceChildren(...attempts.map((_, place) => button(String(place + 1))), button("Hand in"));
      all(stops, "button").forEach((stop, place) => stop.addEventListener("click", () => go(place)));
    }
    all(stops, "button").forEach((stop, place) => {
      stop.setAttribute("aria-current", String(place === at));
      const parts = attempts[place];
      if (!parts) return;
      const [marks, outOf] = totalOf(parts.map(resultOf));
      const begun = parts.some(({ tries, told }) => tries || told) ? "begun" : "not tried";
      stop.dataset.state = marks === outOf ? "right" : parts.every(isOver) ? "done" : begun;
      stop.setAttribute("aria-label", `Question ${place + 1}, ${stop.dataset.state}`);
    });
  }

  /** @param {import("../../teach/work/line.js").Result[][]} results */
  function showWork(results) {
    const rows = results.flatMap((parts, place) =>
      parts.map((result, part) =>
        h(
          "li",
          { class: `tone-${toneOf(result)}` },
          h("b", {}, `Q${place + 1}${parts.length > 1 ? String.fromCharCode(97 + part) : ""}`),
          " ",
          h("span", {}, `${result.marks} of ${result.outOf}: ${resultText(result)}`),
        ),
      ),
    );
    one(root, ".work").replaceChildren(...rows);
    const left = results.flat().filter(({ tries, told }) => !tries && !told).length;
    one(root, "[data-left]").textContent = left ? `You have ${counted(left, "part")} still to try.` : "";
  }

  const rewrite = offerLine(finish, () => {
    const { seed, before } = recall(id);
    return {
      set: count(set.set),
      seed: count(seed),
      // On a shared computer, another student's go is not one of this student's.
      go: 1 + strings(before).filter((name) => !name || name === studentName()).length,
      items: questions().map(({ name, parts }) => ({ code: idCode(name.split(".")[0]), parts: parts.map(resultOf) })),
    };
  });

  const title = `Homework${set.set ? ` ${count(set.set)}` : ""}`;
  root.dataset.homework = "";
  one(root, ".kind").textContent = title;
  one(root, ".part-title").lastChild?.replaceWith("Your own numbers");
  document.querySelector("main h1")?.firstChild?.replaceWith("Homework");
  document.title = title;
  onward.addEventListener("click", ({ detail }) => detail > 1 || go(at + 1));
  onPress(root, "again", () => {
    if (confirm("Clear these answers, and start with new numbers? Your line will say that it is another go."))
      deal(true).then(() => desk.focus());
  });
  desk.panel.onRetry = () => (questions().length ? show() : deal());
  follow(id, show);
  if (!questions().length) deal();
}
