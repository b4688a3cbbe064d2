// The two remembered switches: the teacher's controls, and the code. The page's head sets their
// classes before the first paint, from the address and from the same record.

import { inputs } from "../dom.js";
import { amend, follow, recall } from "./storage.js";

export const SWITCHES = "switches";

const html = document.documentElement;

export const isTeaching = () => html.classList.contains("teach");

export function enableSwitches() {
  // A link or a teacher's page has spoken for the reader.
  if (html.dataset.teach) amend(SWITCHES, { teach: html.dataset.teach === "1" || undefined });

  for (const box of inputs(document, "[data-switch]")) {
    const name = String(box.dataset.switch);
    let saved = recall(SWITCHES)[name] === true;
    box.checked = html.classList.contains(name);
    follow(SWITCHES, (now) => {
      if (saved !== (now[name] === true)) box.checked = html.classList.toggle(name, (saved = !saved));
    });
    box.addEventListener("change", () => {
      html.classList.toggle(name, box.checked);
      amend(SWITCHES, { [name]: box.checked || undefined });
      // Or a reload would undo the press.
      const address = new URL(location.href);
      if (!address.searchParams.has(name)) return;
      address.searchParams.delete(name);
      history.replaceState(history.state, "", address);
    });
  }
}
