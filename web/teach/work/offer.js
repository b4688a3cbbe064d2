// The box in which a student gives their name, and copies their line.

import { copyFrom, inputs, one, onPress } from "../../dom.js";
import { follow, recall, remember } from "../../page/storage.js";
import { writeLine } from "./line.js";

const STUDENT = "student";

/** Returns what to call when the work changes.
 * @param {HTMLElement} root @param {() => Omit<import("./line.js").Work, "name">} work */
export function offerLine(root, work) {
  const [field] = inputs(root, '[name="student"]');
  const line = /** @type {HTMLTextAreaElement} */ (one(root, "textarea"));
  const status = one(root, '[role="status"]');
  let copied = "";

  function write() {
    const { name } = recall(STUDENT);
    const student = typeof name === "string" ? name : "";
    if (field.value !== student) field.value = student;
    line.value = writeLine({ name: student.trim().replace(/\s+/g, " "), ...work() });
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
