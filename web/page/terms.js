// A word from the glossary explains itself where it stands. Without scripts it is a plain link.

import { all, h } from "../dom.js";

export function explainTerms() {
  for (const term of all(document, "a[data-meaning]")) {
    const note = h(
      "span",
      { class: "meaning", role: "note" },
      `${term.dataset.meaning} `,
      h("a", { href: term.getAttribute("href") }, "Glossary"),
    );
    /** @param {boolean} open */
    const show = (open) => {
      term.setAttribute("aria-expanded", String(open));
      if (open) term.after(note);
      else note.remove();
    };
    show(false);
    term.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(!note.isConnected);
    });
    for (const each of [term, note]) {
      each.addEventListener("keydown", ({ key }) => {
        if (key !== "Escape") return;
        term.focus();
        show(false);
      });
    }
  }
}
