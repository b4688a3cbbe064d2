// The teacher's quiz. The address holds all that makes it, and Python writes the questions.

import { h, inputs, one, onPress } from "../../dom.js";
import { linkTo, writeLink } from "../../page/links.js";
import { TITLE } from "../../page/title.js";
import { chooseFromLink, chosenChapters } from "./chapters.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { freshSeed } from "../frame/seed.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */
/** @typedef {Record<"chapter" | "question" | "precision" | "answer" | "solution", string> & { traps: string[][] }} Question */
/** @typedef {{ code: string, questions: Question[] }} Paper */

const LINES = 3;

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function quiz(root, spec, engine) {
  const { id, titles } = spec;
  const link = new URLSearchParams(location.search);
  const counts = inputs(root, '[type="number"]');
  const [papers, notice] = [one(root, ".papers"), one(root, ".notice")];
  let seed = link.get(`${id}.seed`) ?? String(freshSeed());
  /** The code of version 1 when the link was made. */
  let promised = link.get(`${id}.code`);

  const ask = latestWins(engine, spec, new Panel(root, engine), (reply, current) => {
    if (!current) return;
    /** @type {Paper[]} */
    const written = reply.papers;
    const [{ code }] = written;
    if (promised && promised !== code)
      notice.textContent = `This link was made for paper ${promised.slice(0, 5)}, but now gives ${code}. The link or the book has changed, so these keys will not fit the old papers.`;
    writeLink(id, { code: promised ?? code }, {});
    papers.replaceChildren(
      ...written.map(paper),
      ...written.map((each, place) => key(each, place, titles, linkTo(id))),
    );
    setPrintable(true);
  });

  /** @param {boolean} ready */
  function setPrintable(ready) {
    root.classList.toggle("printable", ready);
    for (const name of ["papers", "keys"])
      one(root, `[data-do="${name}"]`).setAttribute("aria-disabled", String(!ready));
  }

  function update() {
    const settings = {
      chapters: chosenChapters(root),
      ...Object.fromEntries(counts.map(({ name, value }) => [name, value])),
      seed,
    };
    const numbers = [...counts.map(({ name, value }) => [name, value]), ["seed", seed]].map(([name, text]) => [
      name,
      /^\d{1,15}$/.test(text) ? Number(text) : text,
    ]);
    writeLink(id, { ...settings, code: promised ?? "" }, { code: "" });
    setPrintable(false);
    ask({ ...settings, ...Object.fromEntries(numbers) });
  }

  function change() {
    promised = null;
    notice.textContent = "";
    update();
  }

  one(root, ".controls").addEventListener("input", change);
  onPress(root, "fresh", () => {
    seed = String(freshSeed());
    change();
  });
  for (const name of ["papers", "keys"]) {
    onPress(root, name, () => {
      if (!root.classList.contains("printable")) return;
      root.dataset.printing = name;
      print();
    });
  }
  // The browser's own Print gives the papers alone, so that no key is handed out by mistake.
  addEventListener("afterprint", () => delete root.dataset.printing);

  chooseFromLink(root, spec);
  for (const field of counts) field.value = link.get(`${id}.${field.name}`) ?? field.value;
  update();
}

/** @param {Paper} written @param {number} place */
function paper({ code, questions }, place) {
  const room = () =>
    h(
      "div",
      { class: "room", style: `--lines:${LINES}` },
      Array.from({ length: LINES }, () => h("span")),
    );
  return h(
    "article",
    { class: "sheet quiz-paper" },
    h(
      "header",
      {},
      h("p", { class: "kicker" }, `${TITLE} · paper ${code}`),
      h("h2", {}, `Probability quiz, version ${place + 1}`),
      h(
        "p",
        { class: "blanks" },
        ["Name", "Class", "Date"].map((blank) => h("span", {}, blank)),
      ),
    ),
    h("p", {}, "Show your working. You may use a calculator."),
    h(
      "ol",
      { class: "questions" },
      questions.map(({ question, precision }) =>
        h("li", {}, question, " ", h("span", { class: "aside" }, precision), room()),
      ),
    ),
  );
}

/** @param {Paper} written @param {number} place @param {Record<string, string>} titles @param {string} address */
function key({ code, questions }, place, titles, address) {
  return h(
    "article",
    { class: "sheet quiz-key" },
    h("header", {}, h("h2", {}, `Key to version ${place + 1} (paper ${code})`)),
    h(
      "ol",
      { class: "questions" },
      questions.map(({ chapter, answer, solution, traps }) =>
        h(
          "li",
          {},
          h("b", {}, `${answer}.`),
          ` ${solution} `,
          h("i", {}, `(${titles[chapter]})`),
          h(
            "ul",
            { class: "aside" },
            traps.map(([value, turn]) => h("li", {}, `If they wrote ${value}: ${turn}`)),
          ),
        ),
      ),
    ),
    place === 0 && h("p", { class: "aside quiz-link" }, `To bring this quiz back: ${address}`),
  );
}
