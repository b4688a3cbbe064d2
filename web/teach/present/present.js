// Present one part. Only the teacher ends it: the page behind has the answers, and browsers drop
// full screen for a dialog, a change of tab or a keyboard. Nor does Escape, which clickers send.

import { button, one } from "../../dom.js";
import { classPicker } from "../class/picker.js";
import { only, showAlone, showEverything } from "./alone.js";
import { fillScreen, key, presentBar } from "./bar.js";
import { obey, onClicker } from "./clicker.js";
import { fit } from "./fit.js";
import { invite, isForStudents, share } from "./share.js";
import { note, visit } from "./visit.js";

/** Wire up each part's Share and Present buttons. @param {HTMLElement[]} roots */
export function enablePresenting(roots) {
  for (const root of roots) {
    const sharer = one(root, '[data-do="share"]');
    const start = () => (present(root), fillScreen());
    if (only && !root.querySelector('[data-do="present"]')) sharer.before(button("Present", { "data-do": "present" }));
    sharer.addEventListener("click", () => share(root, start));
    root.querySelector('[data-do="present"]')?.addEventListener("click", start);
  }
  const interrupted = roots.find(({ id }) => id === visit().presenting);
  if (interrupted) present(interrupted);
  else if (only === null) showEverything();
}

/** @param {HTMLElement} root */
function present(root) {
  if (root.classList.contains("presenting")) return;
  const stop = key("Stop presenting", leave, { "data-do": "leave" });
  const bar = presentBar(
    stop,
    isForStudents(root) && key("Join in", () => invite(root)),
    Boolean(root.querySelector(".class-picker")) && classPicker(),
  );
  const stopClicker = onClicker((press) => obey(root, press));

  function leave() {
    note({ presenting: null });
    stopClicker();
    root.classList.remove("presenting");
    bar.remove();
    fit(null);
    if (only === null) showEverything();
    if (document.fullscreenElement) document.exitFullscreen();
    root.scrollIntoView({ block: "center" });
    one(root, '[data-do="present"], [data-do="share"]').focus({ preventScroll: true });
  }

  // So that a reload comes back to the part and not to the page.
  note({ presenting: root.id });
  root.classList.add("presenting");
  document.body.append(bar);
  showAlone(root);
  fit(root);
  root.tabIndex = -1;
  root.focus();
}
