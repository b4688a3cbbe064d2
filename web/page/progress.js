// Which chapters are started and finished, shown in the contents, on the cards and in the field guide.

import { all, h } from "../dom.js";
import { isCaught, isPassed } from "./gates.js";
import { follow, followEverything, isClassRecord, recall, remember, savedIds } from "./storage.js";
import { SWITCHES } from "./switches.js";

/** The chapter on this page, or "". */
export const chapterSlug = document.querySelector("[data-reading]")?.getAttribute("data-reading") ?? "";

/** The id of the record of a reader's way through a chapter. @param {string} slug */
export const readingId = (slug) => `reading:${slug}`;

/** The ids of a reader's own records: of one chapter, or of the whole book. @param {string} [slug] */
function progressIds(slug) {
  const own = savedIds().filter((id) => id !== "theme" && id !== SWITCHES && !isClassRecord(id));
  return slug ? own.filter((id) => id === readingId(slug) || id.startsWith(`${slug}-`)) : own;
}

/** Nothing done on the front page or the tour starts a chapter. @param {string} slug */
export function isStarted(slug) {
  return progressIds(slug)
    .map(recall)
    .some((saved) => (isPassed(saved) && !saved.toured) || saved.whole || saved.tried || saved.verdict);
}

/** Clear a chapter or the book, and start this page afresh. @param {string} [slug] */
export function forgetProgress(slug) {
  for (const id of progressIds(slug)) remember(id, null);
  location.assign(location.pathname); // Not a reload, after which browsers refill forms.
}

/** @param {HTMLElement} link */
function slugOf(link) {
  return /** @type {HTMLAnchorElement} */ (link).pathname.match(/\/chapters\/([^/]+?)(\.html)?$/)?.[1] ?? "";
}

export function showProgress() {
  const links = all(document, ".contents li > a, .card > a:first-of-type").filter(slugOf);
  const chapters = links.map((link) => ({
    link,
    slug: slugOf(link),
    title: link.textContent,
    badge: h("span", { class: "badge" }),
    resume: h("a", { class: "resume", hidden: true, "aria-label": `Carry on with ${link.textContent}` }, "Carry on"),
  }));
  for (const { link, badge, resume } of chapters) {
    link.after(badge);
    link.closest(".card")?.append(resume);
  }
  const offers = all(document, ".contents, main:has(.cards)").map((place) =>
    place.appendChild(h("a", { class: "carry-on", hidden: true })),
  );

  followEverything(() => {
    const unfinished = [];
    for (const { link, slug, title, badge, resume } of chapters) {
      const { finished, place, visited } = recall(readingId(slug));
      const state = finished === true ? "Finished" : isStarted(slug) ? "Started" : "";
      badge.textContent = badge.dataset.state = state;
      resume.hidden = state !== "Started";
      if (state !== "Started" || slug === chapterSlug) continue;
      const href = /** @type {HTMLAnchorElement} */ (link).href + (typeof place === "string" ? `#${place}` : "");
      resume.href = href;
      unfinished.push({ href, title, visited: Number(visited) || 0 });
    }
    const [latest] = unfinished.sort((a, b) => b.visited - a.visited);
    for (const offer of offers) {
      offer.hidden = !latest;
      if (latest) Object.assign(offer, { href: latest.href, textContent: `Carry on: ${latest.title}` });
    }
  });

  for (const link of all(document, "a[data-flaw]")) {
    const badge = h("span", { class: "caught" });
    link.after(badge);
    follow(String(link.dataset.flaw), (saved) => {
      badge.textContent = isCaught(saved, link.dataset.bad) ? "caught" : "";
    });
  }
}
