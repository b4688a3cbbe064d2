// The one small button by which any part is shared.

import { h, svg } from "../../dom.js";

const CHAIN = "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1";

/** @param {HTMLElement} root */
export function addShareButton(root) {
  const label = "Copy link or embed";
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: CHAIN }));
  const tools =
    root.querySelector(".tools") ??
    (root.querySelector(".part-head") ?? root).appendChild(h("div", { class: "tools" }));
  tools.append(
    h("button", { type: "button", class: "icon", "data-do": "share", "aria-label": label, title: label }, icon),
  );
}
