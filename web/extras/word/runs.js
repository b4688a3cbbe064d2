// A paragraph's words as Word's runs, and its MathML as Word's own equations.

import { Math as Equation, MathFraction, MathRoundBrackets, MathRun, MathSuperScript, Tab, TextRun } from "docx";
import { h } from "../../dom.js";

/** @import { IRunOptions, MathComponent, ParagraphChild } from "docx" */

/** Word refuses a file that holds a control character. Its own line break, pasted, is one. @param {string} text */
export const legal = (text) =>
  text.replace(/[\v\f]/g, "\n").replace(/[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "");

export const tab = () => new TextRun({ children: [new Tab()] });

/** @param {Node} node @param {IRunOptions} [look] @returns {ParagraphChild[]} */
export function runs(node, look = {}) {
  if (!(node instanceof Element)) {
    const text = legal(node.textContent ?? "");
    const lines = node.parentElement?.closest(".own") ? text.split("\n") : [text.replace(/[ \n]+/g, " ")];
    return lines.map((line, i) => new TextRun({ ...look, text: line, break: i && 1 }));
  }
  if (node.matches(".name-line")) return []; // The running head has one.
  if (node.localName === "math") return [new Equation({ children: maths(node) })];
  const typeset = node.getAttribute("data-typeset");
  const holder = typeset ? Object.assign(h("span"), { innerHTML: typeset }) : node;
  const own = { ...look, ...(node.matches("b, th") && { bold: true }), ...(node.matches("i") && { italics: true }) };
  const inside = [...holder.childNodes].flatMap((child) => runs(child, own));
  if (node.matches(".marks")) return [tab(), ...inside];
  return node.matches(".before") ? [...inside, tab()] : inside;
}

/** @param {Element} node @returns {MathComponent[]} */
function maths(node) {
  const inside = [...node.children].map(maths);
  const text = node.textContent ?? "";
  switch (node.localName) {
    case "mfrac":
      return [new MathFraction({ numerator: inside[0], denominator: inside[1] })];
    case "msup":
      return [new MathSuperScript({ children: inside[0], superScript: inside[1] })];
    case "mrow":
    case "math":
      if (node.firstChild?.textContent !== "(" || node.lastChild?.textContent !== ")") return inside.flat();
      return [new MathRoundBrackets({ children: inside.slice(1, -1).flat() })];
    default:
      return [new MathRun(node.localName === "mtext" || /[|%,]/.test(text) ? { text, normalText: true } : text)];
  }
}
