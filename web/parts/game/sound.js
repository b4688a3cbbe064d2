// The switch for the rattle of dice. One setting serves the whole book.

import { one } from "../../dom.js";
import { amend, follow } from "../../page/storage.js";
import { SWITCHES } from "../../page/switches.js";
import { rattle } from "../../views/solid/rattle.js";

/** @param {HTMLElement} root */
export function offerSound(root) {
  const toggle = one(root, '[data-do="sound"]');
  toggle.addEventListener("click", () => {
    amend(SWITCHES, ({ sound }) => ({ sound: sound !== true || undefined }));
    rattle(2);
  });
  follow(SWITCHES, ({ sound }) => (toggle.textContent = sound === true ? "Sound on" : "Sound off"));
}
