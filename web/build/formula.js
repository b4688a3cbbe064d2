// A formula: KaTeX for the eye and the screen reader, and a line of plain text for the clipboard.

import katex from "katex";
import { h, one } from "../dom.js";

/** @param {{ tex: string, display: boolean }} order */
export function formula({ tex, display }) {
  const html = katex.renderToString(tex, { displayMode: display, strict: "error" });
  const holder = h("div");
  holder.innerHTML = html;
  const text = linear(one(holder, "semantics > *")).replace(/\s+/g, " ").trim();
  // Unless it is inert, the drawn formula adds line breaks to a copy.
  return (
    html.replace('class="katex-html"', "$& inert") +
    h("span", { class: "unseen", "aria-hidden": "true" }, text).outerHTML
  );
}

/** MathML on one line. @param {Element} node @returns {string} */
function linear(node) {
  const inside = [...node.children].map(linear);
  const [first, second, third] = inside.map((part) =>
    /^([\p{L}\d.,]+|\([^()]*\))$/u.test(part.trim()) ? part.trim() : `(${part.trim()})`,
  );
  switch (node.localName) {
    case "mfrac":
      return node.getAttribute("linethickness") ? `${first} choose ${second}` : `${first}/${second}`;
    case "msup":
      return `${node.children[0].localName === "mfrac" ? first : inside[0]}^${second}`;
    case "msub":
    case "munder":
      return `${inside[0]}_${second}`;
    case "msubsup":
    case "munderover":
      return `${inside[0]}_${second}^${third}`;
    case "msqrt":
      return `√${first}`;
    case "mtr":
      return `${inside.join(" ")}; `;
    case "mo":
      return /[()[\]{}|,!]/.test(node.textContent ?? "") ? (node.textContent ?? "") : ` ${node.textContent} `;
    default:
      return inside.length ? inside.join("") : (node.textContent ?? "");
  }
}
