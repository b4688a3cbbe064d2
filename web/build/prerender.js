// A part, a picture or a formula as HTML, for the build to put in its page.

import { parseHTML } from "linkedom";
import { diagram } from "../views/diagram.js";
import { formula } from "./formula.js";
import { partMarkup } from "./parts.js";

globalThis.document = parseHTML("<!doctype html><html><body></body></html>").document;

/** @param {string} html */
function withFormulas(html) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  for (const span of holder.querySelectorAll("[data-tex]")) {
    span.className = "math";
    span.innerHTML = formula({ tex: span.getAttribute("data-tex") ?? "", display: false });
  }
  return holder.innerHTML;
}

/** @param {any} order */
export function render(order) {
  if (order.kind === "Formula") return formula(order);
  if (order.kind === "Diagram" || order.kind === "Place") return diagram(order).outerHTML;
  for (const [text, html] of Object.entries(order.marked ?? {})) order.marked[text] = withFormulas(html);
  // Full precision adds nothing to a drawing but weight.
  const part = partMarkup(order);
  for (const shape of part.querySelectorAll("svg.plot *")) {
    for (const { name, value } of [...shape.attributes]) shape.setAttribute(name, value.replace(/(\.\d{2})\d+/g, "$1"));
  }
  return part.outerHTML;
}
