// A part whose script is fetched only by the pages that have one. It is lent what must exist only once.

import { one } from "../../dom.js";
import { followLink, linkTo, readLink, setPart, writeLink } from "../../page/links.js";
import { loadExtra } from "../../page/load.js";
import { recall, remember } from "../../page/storage.js";
import { download } from "../../teach/class/file.js";
import { SCHOOL } from "../../teach/markbook/lent.js";
import { copier, openDialog, qr, showCode, warning } from "../../teach/present/share.js";
import { onFlick } from "../game/presses.js";
import { Canvas } from "./canvas.js";
import { latestWins } from "./latest.js";
import { Panel } from "./panel.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Spec } from "../../types" */

export const KIT = {
  ...{ Canvas, Panel, download, latestWins, onFlick, recall, remember, SCHOOL },
  ...{ followLink, linkTo, readLink, setPart, writeLink },
  ...{ copier, openDialog, qr, showCode, warning },
};

/** The part that web/extras/<name>.js brings to life.
 * @param {string} name @returns {(root: HTMLElement, spec: Spec, engine: Engine) => void} */
export const extraPart = (name) => (root, spec, engine) => {
  for (const module of spec.imports ?? []) engine.modules.add(module);
  root.setAttribute("aria-busy", "true");
  // The frame that the build drew is not the answer to what a link asks.
  if (location.search.includes(`${spec.id}.`)) root.classList.add("unread");
  loadExtra(name).then(
    () => Reflect.get(globalThis, `wrongTurns.${name}`)(root, spec, engine, KIT),
    () => {
      root.setAttribute("aria-busy", "false");
      one(root, '[role="alert"]').textContent = "This could not be loaded. Check the connection, and reload the page.";
    },
  );
};
