// The page round the parts: contents, theme, the reader's way through it, printing and forgetting.

import { all, one } from "../dom.js";
import { arrive } from "./arriving.js";
import { enableHolding } from "./holding.js";
import { enableLinks } from "./links.js";
import { enableNotebooks } from "./notebook.js";
import { enableOutline } from "./outline.js";
import { enableAiming } from "../parts/controls/sliders.js";
import { only } from "../teach/present/alone.js";
import { chapterSlug, forgetProgress, showProgress } from "./progress.js";
import { follow, remember } from "./storage.js";
import { enableSwitches } from "./switches.js";
import { explainTerms } from "./terms.js";
import { enableTour } from "./tour.js";
import { enablePaper } from "../teach/paper/tools.js";
import { enableEnding } from "../teach/work/ending.js";

/** @param {import("../types").Spec[]} specs the parts on the page */
export function dressPage(specs) {
  const html = document.documentElement;
  /** @param {string} name @param {(pressed: HTMLElement) => void} act */
  const on = (name, act) =>
    all(document, `[data-page="${name}"]`).forEach((each) => each.addEventListener("click", () => act(each)));

  enableLinks();
  enableNotebooks();
  enableSwitches();
  enablePaper();
  all(document, ".control.slider").forEach(enableAiming);
  on("contents", (toggle) => toggle.setAttribute("aria-expanded", String(html.classList.toggle("contents-open"))));
  // The contents are taller than a laptop's screen.
  for (const here of all(document, ".contents li.current"))
    one(document, ".contents").scrollTop = here.offsetTop - innerHeight * 0.7;
  on("print", () => print());
  on("theme", () => remember("theme", { value: html.dataset.theme === "dark" ? "light" : "dark" }));
  follow("theme", ({ value }) => {
    if (value === "dark" || value === "light") html.dataset.theme = value;
  });
  on("forget", () => {
    if (
      confirm(
        "Clear your guesses, flaws, answers, game tallies, code, name and place, in every chapter? Class results and votes are kept.",
      )
    )
      forgetProgress();
  });

  if (chapterSlug && !only) {
    enableHolding();
    enableOutline();
    if (document.querySelector(".stop")) enableTour(specs);
    else enableEnding(specs);
  }
  showProgress();

  explainTerms();
  arrive();

  // A box that scrolls sideways needs to be reachable by keyboard.
  const wide = all(document, "main :is(.highlight, .math, .table-box)");
  const watcher = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const box of wide) watcher.observe(box);

  // On paper nothing can be unfolded, so unfold all but the spoilers and the set-up code.
  /** @type {HTMLElement[]} */
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = all(document, "details:not([open], .spoiler, .hide)");
    for (const fold of unfolded) fold.setAttribute("open", "");
  });
  addEventListener("afterprint", () => unfolded.forEach((fold) => fold.removeAttribute("open")));
}
