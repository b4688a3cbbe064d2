// Run by the build: turns a JSON list of parts, pictures and formulas into a JSON list of HTML.

import { readFileSync, writeFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { diagram } from "../views/diagram.js";
import { formula } from "./formula.js";
import { partMarkup } from "./parts.js";

globalThis.document = parseHTML("<!doctype html><html><body></body></html>").document;

/** @param {any} order */
function render(order) {
  if (order.kind === "Formula") return formula(order);
  if (order.kind === "Diagram") return diagram(order).outerHTML;
  // Full precision adds nothing to a drawing but weight.
  const part = partMarkup(order);
  for (const shape of part.querySelectorAll("svg.plot *")) {
    for (const { name, value } of [...shape.attributes]) shape.setAttribute(name, value.replace(/(\.\d{2})\d+/g, "$1"));
  }
  return part.outerHTML;
}

const [orders, results] = process.argv.slice(2);
writeFileSync(results, JSON.stringify(JSON.parse(readFileSync(orders, "utf8")).map(render)));
