// The box in which a student gives their name, and copies their line.

import { copyFrom, inputs, one, onPress } from "../../dom.js";
import { follow, recall, remember } from "../../page/storage.js";
import { writeLine } from "./line.js";

const STUDENT = "student";

const typedName = () => {
  const { name } = recall(STUDENT);
  return typeof name === "string" ? name : "";
};
export const studentName = () => typedName().trim().replace(/\s+/g, " ");

/** Returns what to call when the work changes.
 * @param {HTMLElement} root @param {() => Omit<import("./line.js").Work, "name">} work */
export function offerLine(root, work) {
  const [field] = inputs(root, '[name="student"]');
  const line = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const status = one(root, '[role="status"]');
  let copied = "";

  function write() {
    if (field.value !== typedName()) field.value = typedName();
    line.value = writeLine({ name: studentName(), ...work() });
    if (line.value !== copied) status.textContent = copied && "Your line has changed, so copy it again.";
  }

  follow(STUDENT, write);
  field.addEventListener("input", () => remember(STUDENT, field.value ? { name: field.value } : null));
  onPress(root, "copy", () => {
    copied = line.value;
    status.textContent = copyFrom(line, field.value.trim() ? "Copied." : "Copied, with no name on it.");
  });
  return write;
}
