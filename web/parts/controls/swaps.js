// Let two squares of an arrangement be swapped: press one and then the other, or drag.

import { all, inputs } from "../../dom.js";

const DRAG_PX = 6;

/** @param {HTMLElement} box */
export function enableSwaps(box) {
  const squares = all(box, ".square");
  const [field] = inputs(box, "input");
  /** @type {{ square: HTMLElement, x: number, y: number } | null} */
  let grip = null;
  let dragged = false;

  const held = () => squares.find((square) => square.getAttribute("aria-pressed") === "true");

  /** @param {HTMLElement} [square] */
  function hold(square) {
    for (const each of squares) each.setAttribute("aria-pressed", String(each === square));
  }

  /** @param {HTMLElement} first @param {HTMLElement} second */
  function swap(first, second) {
    [first.textContent, second.textContent] = [second.textContent, first.textContent];
    hold();
    field.value = squares.map((each) => each.textContent).join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function letGo() {
    grip?.square.style.removeProperty("translate");
    grip = null;
    for (const square of squares) square.classList.remove("dragged", "target");
    hold();
  }

  /** @param {PointerEvent} event */
  function under({ clientX, clientY }) {
    const there = document.elementsFromPoint(clientX, clientY);
    return squares.find((square) => square !== grip?.square && there.includes(square));
  }

  for (const square of squares) {
    square.addEventListener("click", ({ detail }) => {
      if (dragged && detail) return; // A captured pointer still clicks the square that it dragged.
      const first = held();
      if (first) swap(first, square);
      else hold(square);
    });
    square.addEventListener("pointerdown", (event) => {
      if (event.button || grip) return;
      square.setPointerCapture(event.pointerId);
      [grip, dragged] = [{ square, x: event.clientX, y: event.clientY }, false];
    });
    square.addEventListener("pointermove", (event) => {
      if (grip?.square !== square) return;
      const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
      dragged ||= Math.hypot(x, y) > DRAG_PX;
      if (!dragged) return;
      hold(square);
      square.classList.add("dragged");
      square.style.translate = `${x}px ${y}px`;
      const target = under(event);
      for (const each of squares) each.classList.toggle("target", each === target);
    });
    square.addEventListener("pointerup", (event) => {
      if (grip?.square !== square) return;
      if (!dragged) return void (grip = null);
      const target = under(event);
      letGo();
      if (target) swap(square, target);
    });
    square.addEventListener("pointercancel", letGo);
  }
  // Heard first, so that this Escape does not also leave full screen.
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape" || !held()) return;
      event.stopPropagation();
      letGo();
    },
    { capture: true },
  );
}
