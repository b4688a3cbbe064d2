// Keep the dice of a drawn view in the air for a moment. No frame is asked for after they land.

import { all } from "../../dom.js";
import { rattle } from "../solid/rattle.js";
import { THROW_MS, throwOn } from "../solid/throw.js";
import { thrownIn } from "./interim.js";

/** @import { View } from "../../types" */

/** Whether motion would be both welcome and seen. @param {Element} element */
export function mayMove(element) {
  const { top, bottom, width } = element.getBoundingClientRect();
  const inSight = width > 0 && bottom > 0 && top < innerHeight && !document.hidden;
  return inSight && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Returns a way to land them at once.
 * @param {HTMLElement} element @param {View} view as it is drawn there @param {number} heading @param {() => void} onLanding */
export function toss(element, view, heading, onLanding) {
  const stills = all(element, "[data-thrown]");
  const thrown = thrownIn(view).map((each, n) => ({ ...each, still: stills[n] }));
  const holders = all(element, ".place, .dice, .drawing").filter((holder) =>
    stills.some((still) => still.closest(".place, .dice, .drawing") === holder),
  );
  const throws = holders.map((holder) =>
    throwOn(
      holder,
      thrown.filter(({ still }) => holder.contains(still)),
      heading,
    ),
  );
  const undo = holders.map((holder, n) => lay(throws[n].canvas, holder));
  const [hush, started, ending] = [rattle(thrown.length), performance.now(), new AbortController()];
  const watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || land());
  let next = 0;

  function frame() {
    const time = (performance.now() - started) / THROW_MS;
    if (time >= 1) return land();
    for (const { draw } of throws) draw(time);
    next = requestAnimationFrame(frame);
  }

  function land() {
    if (ending.signal.aborted) return;
    ending.abort();
    cancelAnimationFrame(next);
    watcher.disconnect();
    hush();
    for (const each of undo) each();
    element.classList.remove("throwing");
    onLanding();
  }

  element.classList.add("throwing");
  watcher.observe(element);
  for (const leaving of ["visibilitychange", "pagehide", "beforeprint"])
    addEventListener(leaving, land, { signal: ending.signal });
  frame();
  return land;
}

/** Slip a canvas in behind whatever is drawn after the dice, such as a cage's bars. Returns a way to undo that.
 * @param {Element} canvas @param {Element} holder */
function lay(canvas, holder) {
  const back = holder.querySelector(".place > .diagram");
  if (!back) {
    holder.append(canvas);
    return () => canvas.remove();
  }
  const shapes = [...back.children];
  const front = /** @type {Element} */ (back.cloneNode());
  const last = shapes.map((shape) => !!shape.querySelector("[data-thrown]")).lastIndexOf(true);
  front.setAttribute("class", "front");
  front.setAttribute("aria-hidden", "true");
  front.append(...shapes.slice(last + 1));
  back.after(canvas, front);
  return () => {
    back.append(...front.children);
    front.remove();
    canvas.remove();
  };
}
