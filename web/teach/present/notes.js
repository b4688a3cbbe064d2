// The teacher's notes are the lesson plan itself, in a second window that follows the slides.
// The two talk by messages, which pass between files on disk and survive a reload of either.

import { all, h } from "../../dom.js";
import { key } from "./bar.js";
import { onClicker } from "./clicker.js";

const ASK_EVERY_MS = 1000;

/** The slides' side. Returns a function that tells the notes of a change.
 * @param {string} lesson @param {() => number} current @param {(order: { press?: import("./clicker.js").Press, slide?: number }) => void} obey */
export function leadNotes(lesson, current, obey) {
  /** @type {Window | undefined} */
  let notes;
  const tell = () => notes?.postMessage({ lesson, slide: current() }, "*");
  addEventListener("message", ({ source, data }) => {
    const sender = /** @type {Window | null} */ (source);
    if (sender?.opener !== window || data?.lesson !== lesson) return;
    notes = sender;
    obey(data);
    tell();
  });
  return tell;
}

/** @param {string} lesson */
export function openNotes(lesson) {
  return Boolean(open(`${lesson}.html?notes`, `notes:${lesson}`, "popup,width=860,height=760"));
}

/** The plan's side. @param {HTMLElement} plan */
export function followSlides(plan) {
  if (!window.opener || !new URLSearchParams(location.search).has("notes")) return;
  const lesson = plan.dataset.plan;
  const rows = all(plan, "[data-slides]");
  const slidesOf = (/** @type {HTMLElement} */ row) => (row.dataset.slides ?? "").split(" ").map(Number);
  const status = h("b", { role: "status" });
  const send = (order = {}) => window.opener?.postMessage({ lesson, ...order }, "*");
  let showing = 0;

  addEventListener("message", ({ source, data }) => {
    if (source !== window.opener || data?.lesson !== lesson || data.slide === showing) return;
    showing = data.slide;
    const now = rows.find((row) => slidesOf(row).includes(showing));
    for (const row of rows) row.setAttribute("aria-current", String(row === now));
    status.textContent = `The class sees slide ${showing}: ${now?.querySelector("a")?.textContent}`;
    // The exit question's answers are in a section of their own.
    (now && slidesOf(now).length > 1 ? document.getElementById("exit-question") : now)?.scrollIntoView({
      block: "center",
    });
  });
  for (const row of rows) {
    row.querySelector("a")?.addEventListener("click", (event) => {
      event.preventDefault();
      send({ slide: slidesOf(row)[0] });
    });
  }
  onClicker((press) => send({ press }), [" "]);
  document.body.append(
    h(
      "nav",
      { class: "present-bar", "aria-label": "Slides" },
      key("Back", () => send({ press: { step: -1 } })),
      key("Next", () => send({ press: { step: 1 } })),
      status,
    ),
  );
  document.documentElement.classList.add("notes");
  send();
  setInterval(send, ASK_EVERY_MS);
}
