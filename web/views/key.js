// The key under a drawing. Each swatch repeats the shape as well as the colour.

import { h, svg } from "../dom.js";

/** @param {[string, SVGElement][]} entries a label and a shape in a 26 by 12 box */
export function key(entries) {
  const items = entries.map(([label, shape]) =>
    h("li", {}, svg("svg", { viewBox: "0 0 26 12", "aria-hidden": "true" }, shape), label),
  );
  return entries.length > 0 && h("ul", { class: "key" }, items);
}
