// The dice lab's script is fetched by its page alone. It is lent what must exist only once.

import { download } from "../../teach/class/file.js";
import { one } from "../../dom.js";
import { followLink, readLink, writeLink } from "../../page/links.js";
import { loadExtra } from "../../page/load.js";
import { Canvas } from "../frame/canvas.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { onFlick } from "../game/presses.js";

export const KIT = { Canvas, Panel, download, followLink, latestWins, onFlick, readLink, writeLink };

/** @param {HTMLElement} root @param {import("../../types").Spec} spec @param {import("../../engine/engine.js").Engine} engine */
export function lab(root, spec, engine) {
  root.setAttribute("aria-busy", "true");
  loadExtra("lab").then(
    () => Reflect.get(globalThis, "wrongTurnsLab")(root, spec, engine, KIT),
    () => {
      root.setAttribute("aria-busy", "false");
      one(root, '[role="alert"]').textContent =
        "The lab could not be loaded. Check the connection, and reload the page.";
    },
  );
}
