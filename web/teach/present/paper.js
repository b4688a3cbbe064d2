// A deck on paper: a page for each slide, with its part as it stands now.

import { all } from "../../dom.js";
import { fit } from "./fit.js";

/** @param {HTMLElement[]} slides @param {() => HTMLElement} current */
export function printable(slides, current) {
  addEventListener("beforeprint", () => {
    fit(null);
    document.documentElement.classList.add("handout");
    for (const slide of slides) {
      slide.hidden = false;
      // A part that is on several slides is only ever in one of them.
      const part = document.getElementById(slide.dataset.part ?? "");
      if (part && part.parentElement !== slide)
        slide.appendChild(/** @type {Element} */ (part.cloneNode(true))).classList.add("copy");
      slide.style.removeProperty("--shrink");
      slide.style.setProperty("--shrink", String(Math.min(1, slide.clientHeight / slide.scrollHeight)));
    }
  });
  addEventListener("afterprint", () => {
    document.documentElement.classList.remove("handout");
    for (const copy of all(document, ".slide > .copy")) copy.remove();
    for (const slide of slides) slide.hidden = slide !== current();
    fit(current());
  });
}
