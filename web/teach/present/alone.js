// One element on the page, and nothing else: for ?only=<id>, for presenting and for slides.
// The page's head sets the class "alone" first, so that the rest never flashes up.

import { all, h } from "../../dom.js";
import { quoted } from "../../page/links.js";

/** @import { Engine } from "../../engine/engine.js" */

const html = document.documentElement;

/** The id that the address asks for, or null for the whole page. */
export const only = new URLSearchParams(location.search).get("only");

/** @param {Element} element */
export function showAlone(element) {
  html.classList.add("alone");
  element.classList.add("solo");
  for (let around = element.parentElement; around && around !== html; around = around.parentElement) {
    around.classList.add("around");
    if (around.matches("details")) around.setAttribute("open", "");
  }
}

export function showEverything() {
  html.classList.remove("alone");
  for (const element of all(document, ".solo, .around")) element.classList.remove("solo", "around");
}

/** Show the part that `only` names. @param {HTMLElement | undefined} root @param {Engine} engine */
export function showOnly(root, engine) {
  if (!root) {
    const whole = h("a", { href: location.pathname }, "Open the whole page");
    const notice = h(
      "p",
      { class: "notice", role: "status" },
      `The link asks for ${quoted(only ?? "")}, which this page does not have. `,
      whole,
      ".",
    );
    document.querySelector("main")?.prepend(notice);
    return showAlone(notice);
  }
  showAlone(root);
  if (window.top !== window) watchFrame(root, engine);
}

/** A course site's frame may forbid what a part needs. @param {HTMLElement} root @param {Engine} engine */
function watchFrame(root, engine) {
  const notice = h("p", { class: "notice solo", role: "status" });
  root.before(notice);
  function explain() {
    const losses = [
      engine.state === "failed" && "Python cannot run inside this frame, so the part stands still.",
      !mayStore() && "This frame does not allow saving, so your work here will not be kept.",
    ].filter(Boolean);
    if (!losses.length) return notice.replaceChildren();
    // A frame may forbid new tabs too, so the address is there to copy.
    const link = h("a", { href: location.href, target: "_blank" }, "Open it in a new tab");
    notice.replaceChildren(`${losses.join(" ")} `, link, `, or go to ${location.href}`);
  }
  engine.addEventListener("change", explain);
  explain();
}

function mayStore() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}
