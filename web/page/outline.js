// The chapter's outline: where the reader is. They will carry on from the furthest that they have been.

import { all, one, onPress } from "../dom.js";
import { chapterSlug, isStarted, readingId } from "./progress.js";
import { amend, follow, recall } from "./storage.js";

// A section is the present one once its heading is this far up the window.
const READING_LINE = 0.35;

/** Held text has no place on the page, and nor has any while one part is presented. @param {HTMLElement} element */
const isShown = (element) => !element.closest("[hidden]") && element.offsetParent !== null;

export function enableOutline() {
  const outline = one(document, ".outline");
  const toggle = one(outline, "[aria-controls]");
  const id = readingId(chapterSlug);
  const stops = all(outline, "li a").map((link) => ({
    link,
    section: one(document, `[id="${link.getAttribute("href")?.slice(1)}"]`),
  }));
  const ending = one(document, ".ending");
  let here = stops[0];

  /** @param {object} fields */
  function note(fields) {
    if (isStarted(chapterSlug)) amend(id, { ...fields, visited: Date.now() });
  }

  function locate() {
    const atFoot = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const line = innerHeight * (atFoot ? 1 : READING_LINE);
    const now =
      stops.findLast(({ section }) => isShown(section) && section.getBoundingClientRect().top < line) ?? stops[0];
    const furthest = () => stops.findIndex(({ section }) => section.id === recall(id).place);
    if (now !== here && stops.indexOf(now) > Math.max(0, furthest())) note({ place: now.section.id });
    if (isShown(ending) && ending.getBoundingClientRect().top < innerHeight && !recall(id).finished)
      note({ finished: true });
    here = now;
    for (const { link } of stops) link.ariaCurrent = link === here.link ? "location" : null;
    one(outline, "[data-here]").textContent =
      `${stops.indexOf(here) + 1} of ${stops.length} · ${here.link.textContent}`;
    outline.style.setProperty("--done", String(stops.indexOf(here) / (stops.length - 1)));
  }

  locate();
  addEventListener("scroll", locate, { passive: true });
  document.addEventListener("opened", () => document.hasFocus() && note({}));

  // On a narrow screen the list drops from the bar, and any other press puts it away.
  document.addEventListener("click", ({ target }) => {
    toggle.ariaExpanded = String(target instanceof Node && toggle.contains(target) && toggle.ariaExpanded !== "true");
  });
  outline.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    toggle.ariaExpanded = "false";
    toggle.focus();
  });
  outline.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !outline.contains(relatedTarget)) toggle.ariaExpanded = "false";
  });

  follow(id, ({ whole }) => (one(outline, '[data-do="stepwise"]').hidden = whole !== true));
  onPress(outline, "stepwise", () => {
    amend(id, { whole: undefined });
    location.assign(location.pathname);
  });
}
