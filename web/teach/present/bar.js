// The buttons along the foot of a slide or a presented part.

import { button, h } from "../../dom.js";

/** @param {string} label @param {() => void} act @param {import("../../dom.js").Attributes} [attributes] */
export function key(label, act, attributes) {
  const made = button(label, attributes);
  made.addEventListener("click", act);
  return made;
}

/** Where full screen is refused, as on an iPhone, the stage still fills the window. */
export function fillScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** @param {...(Element | false)} children */
export function presentBar(...children) {
  const full = document.fullscreenEnabled && key("Full screen", fillScreen, { class: "to-full-screen" });
  return h("nav", { class: "present-bar", "aria-label": "Presenting" }, children, full);
}
