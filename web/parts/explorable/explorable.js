// An explorable: its controls, its link, and the frames that the build drew in advance.

import { all, onDrag, one, onPress } from "../../dom.js";
import { followLink, readLink, writeLink } from "../../page/links.js";
import { Canvas } from "../frame/canvas.js";
import { dressControls, readControls, setControls } from "../controls/controls.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { enableSwaps } from "../controls/swaps.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Settings, Spec, View } from "../../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function explorable(root, spec, engine) {
  const { id, controls, defaults } = spec;
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const notice = one(root, ".notice");
  let dragging = false;
  const ask = latestWins(engine, spec, panel, ({ view }) => {
    canvas.show(view, { holding: dragging });
    panel.announce(view);
  });
  /** @type {Record<string, View>} */
  const frames = { [frameKey(defaults)]: spec.view, ...spec.frames };

  function update() {
    const settings = readControls(root, controls);
    const view = frames[frameKey(settings)];
    dressControls(root, controls, settings);
    if (!spec.unlinked) writeLink(id, settings, defaults);
    notice.textContent = "";
    ask({ settings }, view && { view });
  }

  /** @param {Settings} otherwise for what the link leaves out @param {boolean} moved */
  function obeyLink(otherwise, moved) {
    const { settings, changes } = readLink(id, controls, otherwise);
    setControls(root, controls, settings);
    if (moved || changes.length || frameKey(settings) !== frameKey(defaults)) update();
    notice.textContent = changes.join(" ");
  }

  all(root, ".arrangement").forEach(enableSwaps);
  one(root, ".controls").addEventListener("input", update);
  onDrag(
    one(root, ".controls"),
    () => (dragging = true),
    () => {
      if (dragging) canvas.relax();
      dragging = false;
    },
  );
  onPress(root, "reset", () => {
    setControls(root, controls, defaults);
    update();
  });
  followLink(id, () => obeyLink(defaults, true));
  // A reader may have moved a control before this script arrived.
  obeyLink(readControls(root, controls), false);
}

/** @param {Settings} settings */
function frameKey(settings) {
  return Object.values(settings).join("|");
}
