// A lesson's slides: one on show at a time, with its number in the address.

import { change } from "../class/changes.js";
import { currentClass, nextClass, takeBack } from "../class/classes.js";
import { all, h } from "../../dom.js";
import { setPart } from "../../page/links.js";
import { showAlone } from "./alone.js";
import { key, presentBar } from "./bar.js";
import { obey, onClicker, onSwipe } from "./clicker.js";
import { fit } from "./fit.js";
import { leadNotes, openNotes } from "./notes.js";
import { printable } from "./paper.js";
import { invite, isForStudents } from "./share.js";
import { timer } from "./timer.js";
import { note, visit } from "./visit.js";
import { whichClass } from "./which-class.js";

/** @param {HTMLElement} root */
export function deck(root) {
  const lesson = root.dataset.lesson ?? "";
  const slides = all(root, ".slide");
  let at = 0; // Slides are numbered from 1.
  let leaving = false;
  const part = () => document.getElementById(slides[at - 1].dataset.part ?? "");
  const place = h("span", { class: "place" });
  const join = key("Join in", () => invite(/** @type {HTMLElement} */ (part())));
  const tellNotes = leadNotes(
    lesson,
    () => at,
    ({ slide, press }) => (press ? move(press) : slide && go(slide)),
  );

  /** The address names a slide by its number, or by the part on it. */
  function linked() {
    const name = location.hash.slice(1);
    return Number(name) || slides.findIndex(({ dataset }) => name && dataset.part === name) + 1;
  }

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

  /** @param {import("./clicker.js").Press} press */
  function move(press) {
    if (obey(slides[at - 1], press)) go(at + Number(press.step));
  }

  /** Loading the page again is the one sure way to put every part back.
   * @param {object} state @param {string} address */
  function restart(state, address) {
    history.replaceState(state, "", address);
    location.reload();
  }

  function startAfresh() {
    if (leaving) return; // A double click would pass over a class.
    leaving = true;
    const last = { name: currentClass().name, state: { ...visit(), last: null }, address: location.href };
    const forgotten = change(Object.fromEntries(all(root, "[data-activity]").map(({ id }) => [id, null])));
    restart({ last: { ...last, changes: { ...forgotten, ...nextClass(lesson) } } }, location.pathname);
  }

  function goBack() {
    const { changes, state, address } = visit().last;
    takeBack(changes);
    restart(state, address);
  }

  function showNotes() {
    if (!openNotes(lesson)) place.textContent = "Allow pop-up windows to see the notes.";
  }

  const { question, picker } = whichClass();
  if (!slides[0].dataset.part) slides[0].append(question);
  if (visit().last) question.append(key(`Undo: back to ${visit().last.name}`, goBack));
  document.body.append(
    presentBar(
      key("Back", () => move({ step: -1 })),
      key("Next", () => move({ step: 1 })),
      place,
      join,
      picker,
      key("Next class", startAfresh),
      Boolean(visit().last) && !question.isConnected && key("Undo", goBack),
      Boolean(document.querySelector("[data-planned]")) && key("Notes", showNotes),
    ),
  );
  onClicker(move);
  onSwipe(root, move);
  printable(slides, () => slides[at - 1]);
  // Going to an anchor starts a new entry in the history, with nothing noted in it.
  addEventListener("hashchange", () => (note({}), go(linked())));
  all(root, ".timer").forEach(timer);
  showAlone(root);
  go(linked());
}
