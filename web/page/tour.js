// The tour's script is fetched by its page alone. It is lent what must exist only once.

import { one } from "../dom.js";
import { remarkOn } from "../parts/questions/questions.js";
import { loadExtra } from "./load.js";
import { followAll, recall, remember } from "./storage.js";

export const KIT = { followAll, recall, remarkOn, remember };

/** @param {import("../types").Spec[]} specs */
export function enableTour(specs) {
  loadExtra("tour").then(
    () => Reflect.get(globalThis, "wrongTurnsTour")(specs, KIT),
    () => (one(document, ".verdict").textContent = "Your score could not be loaded. Reload the page to see it."),
  );
}
