// Which chapters are started and finished, shown in the contents, on the cards and in the field guide.

import { all, h } from "../dom.js";
import { follow, followEverything, isClassRecord, recall, remember, savedIds } from "./storage.js";

/** The chapter on this page, or "". */
export const chapterSlug = document.querySelector("[data-reading]")?.getAttribute("data-reading") ?? "";

/** The id of the record of a reader's way through a chapter. @param {string} slug */
export const readingId = (slug) => `reading:${slug}`;

/** The ids of a reader's own records: of one chapter, or of the whole book. @param {string} [slug] */
function progressIds(slug) {
  const own = savedIds().filter((id) => id !== "theme" && !isClassRecord(id));
  return slug ? own.filter((id) => id === readingId(slug) || id.startsWith(`${slug}-`)) : own;
}

/** A game alone does not start a chapter, since the front page has one. @param {string} slug */
export function isStarted(slug) {
  return progressIds(slug).some((id) =>
    ["whole", "value", "tried", "told", "skipped", "verdict"].some((field) => field in recall(id)),
  );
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
  const links = all(document, ".contents li > a, .card > a").filter(slugOf);
  const chapters = links.map((link) => ({
    link,
    slug: slugOf(link),
    title: link.textContent,
    badge: h("span", { class: "badge" }),
  }));
  for (const { link, badge } of chapters) link.after(badge);
  const offers = all(document, ".contents, main:has(.cards)").map((place) =>
    place.appendChild(h("a", { class: "carry-on", hidden: true })),
  );

  followEverything(() => {
    const unfinished = [];
    for (const { link, slug, title, badge } of chapters) {
      const { finished, place, visited } = recall(readingId(slug));
      const state = finished === true ? "Finished" : isStarted(slug) ? "Started" : "";
      badge.textContent = badge.dataset.state = state;
      if (state !== "Started" || slug === chapterSlug) continue;
      const href = /** @type {HTMLAnchorElement} */ (link).href + (typeof place === "string" ? `#${place}` : "");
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
    follow(String(link.dataset.flaw), ({ tried }) => {
      badge.textContent = Array.isArray(tried) && tried.includes(Number(link.dataset.bad)) ? "caught" : "";
    });
  }
}
