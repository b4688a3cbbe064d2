// Build elements. Strings always become text nodes, so nothing from a reader turns into markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {...(Child | Child[])} children */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {Attributes} [attributes] */
export function button(label, attributes = {}) {
  return h("button", { type: "button", ...attributes }, label);
}

/** An element that the build is known to have written.
 * @param {ParentNode} root @param {string} selector @returns {HTMLElement} */
export function one(root, selector) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}

/** @param {ParentNode} root @param {string} selector */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {ParentNode} root @param {string} selector */
export function inputs(root, selector) {
  return /** @type {HTMLInputElement[]} */ (all(root, selector));
}

/** Call `act` when the button with this `data-do` name is pressed.
 * @param {ParentNode} root @param {string} name @param {() => void} act */
export function onPress(root, name, act) {
  one(root, `[data-do="${name}"]`).addEventListener("click", act);
}

/** Call `start` when a pointer goes down in `root`, and `end` when it is let go, wherever that is.
 * @param {HTMLElement} root @param {() => void} start @param {() => void} end */
export function onDrag(root, start, end) {
  root.addEventListener("pointerdown", start);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end);
}

/** Copy what a box holds, and say how that went. The newer clipboard API is missing on plain HTTP.
 * @param {HTMLInputElement | HTMLTextAreaElement} box @param {string} done */
export function copyFrom(box, done) {
  box.select();
  return document.execCommand("copy") ? done : "Press Ctrl+C to copy.";
}
