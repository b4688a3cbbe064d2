// A lesson's slides: one on show at a time, with its number in the address.

import { nextClass } from "../class/classes.js";
import { classPicker } from "../class/picker.js";
import { all, h } from "../../dom.js";
import { setPart } from "../../page/links.js";
import { remember } from "../../page/storage.js";
import { showAlone } from "./alone.js";
import { fillScreen, key, presentBar } from "./bar.js";
import { onClicker } from "./clicker.js";
import { fit } from "./fit.js";
import { leadNotes, openNotes } from "./notes.js";
import { invite, isForStudents } from "./share.js";
import { timer } from "./timer.js";

const html = document.documentElement;

/** @param {HTMLElement} root */
export function deck(root) {
  const lesson = root.dataset.lesson ?? "";
  const slides = all(root, ".slide");
  let at = 0; // Slides are numbered from 1.
  const part = () => document.getElementById(slides[at - 1].dataset.part ?? "");
  const place = h("span", { class: "place" });
  const join = key("Join in", () => invite(/** @type {HTMLElement} */ (part())));
  const tellNotes = leadNotes(
    lesson,
    () => at,
    ({ step, slide }) => (step ? move(step) : slide && go(slide)),
  );

  /** @param {number} number */
  function go(number) {
    const wanted = Math.min(slides.length, Math.max(1, Math.trunc(number) || 1));
    history.replaceState(history.state, "", `${location.search}#${wanted}`);
    if (wanted === at) return;
    at = wanted;
    const [slide, shown] = [slides[at - 1], part()];
    for (const each of slides) each.hidden = each !== slide;
    if (shown && shown.parentElement !== slide) slide.append(shown);
    // Only the first time, so that coming back finds the part as the teacher left it.
    if (shown && slide.dataset.settings) setPart(shown.id, JSON.parse(slide.dataset.settings));
    delete slide.dataset.settings;
    place.textContent = `${at} of ${slides.length}`;
    join.hidden = !shown?.matches("[data-activity], [data-explorable], [data-stages]") || !isForStudents(shown);
    fit(slide);
    slide.focus();
    tellNotes();
  }

  /** A picture in stages is stepped through before the slide is left. @param {number} step */
  function move(step) {
    if (html.classList.contains("blanked")) return html.classList.remove("blanked");
    const stop = slides[at - 1].querySelector('.stops [aria-current="step"]');
    const further = step > 0 ? stop?.nextElementSibling : stop?.previousElementSibling;
    if (further instanceof HTMLElement) further.click();
    else go(at + step);
  }

  function startAfresh() {
    nextClass(lesson);
    for (const { id } of all(root, "[data-activity]")) remember(id, null);
    // Loading the page again is the one sure way to put every part back as it was.
    history.replaceState(null, "", location.pathname);
    location.reload();
  }

  function showNotes() {
    if (!openNotes(lesson)) place.textContent = "Allow pop-up windows to see the notes.";
  }

  document.body.append(
    presentBar(
      key("Back", () => move(-1)),
      key("Next", () => move(1)),
      place,
      join,
      classPicker(),
      key("Next class", startAfresh),
      Boolean(document.querySelector("[data-planned]")) && key("Notes", showNotes),
    ),
  );
  onClicker(move);
  // A clicker's other two buttons.
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches('textarea, select, input:not([type="range"], [type="checkbox"], [type="radio"])');
    if (["b", "."].includes(event.key) && !typing && !event.ctrlKey && !event.metaKey) html.classList.toggle("blanked");
    if (event.key !== "F5" || event.ctrlKey) return;
    event.preventDefault();
    fillScreen();
  });
  addEventListener("hashchange", () => go(Number(location.hash.slice(1))));
  all(root, ".timer").forEach(timer);
  showAlone(root);
  go(Number(location.hash.slice(1)));
}
