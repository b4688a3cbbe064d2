// What the markup of every kind of part is made from.

import { button, h } from "../../dom.js";
import { drawView } from "../../views/index.js";

/** @import { Spec, View } from "../../types" */

// The inside of a part on a wide screen. On any other, the page redraws its charts.
export const WIDTH = 672;

/** @param {string} name @param {string} label @param {string} [look] */
export const act = (name, label, look) => button(label, { "data-do": name, class: look });
export const speaks = () => h("div", { class: "unseen", "aria-live": "polite", "data-speaks": true });
export const notice = () => h("p", { class: "notice", role: "status" });
export const alert = () => h("p", { class: "complaint", role: "alert" });
export const waiting = () =>
  h("div", { class: "waiting" }, h("progress", { "aria-label": "Progress" }), h("span", { "data-waiting": true }));
/** @param {View} view */
export const canvas = (view) => h("div", { class: "blocks", "data-view": true }, drawView(view, WIDTH));
/** @param {string} summary @param {...(Element | string)} body */
export const fold = (summary, ...body) => h("details", {}, h("summary", {}, summary), h("p", {}, body));

/** @param {Spec} spec @param {string} kind @param {string} title @param {...Element} tools */
export function heading({ id }, kind, title, ...tools) {
  return h(
    "div",
    { class: "part-head" },
    h("p", { class: "part-title", id: `${id}.title` }, h("span", { class: "kind" }, kind), " ", title),
    tools.length > 0 && h("div", { class: "tools" }, tools),
  );
}

/** @param {Spec} spec @param {string} activity @param {...(Element | false)} children */
export function section({ id }, activity, ...children) {
  return h(
    "div",
    { class: "part", id, role: "group", "aria-labelledby": `${id}.title`, "data-activity": activity || null },
    children,
  );
}
