// Tell a press from the second half of a double click or a double tap.

const DOUBLE_MS = 500;
const FINGER_PX = 24;

/** Calls `hear` with each move that is pressed. It is `hasty` if it comes hard on the last, on the same spot.
 * @param {HTMLElement} table @param {(action: string, hasty: boolean) => void} hear */
export function onMove(table, hear) {
  let touching = false;
  let last = { x: 0, y: 0, at: -Infinity };
  table.addEventListener("pointerdown", ({ pointerType }) => (touching = pointerType !== "mouse"));
  // A key that is held down would run on through whatever takes the focus.
  table.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  table.addEventListener("click", ({ target, detail, clientX: x, clientY: y, timeStamp: at }) => {
    const action = target instanceof Element && target.closest("[data-action]")?.getAttribute("data-action");
    if (!action) return;
    // A mouse counts its own clicks. Safari does not count taps.
    const again = touching && detail ? Math.hypot(x - last.x, y - last.y) < FINGER_PX : detail > 1;
    const hasty = again && at - last.at < DOUBLE_MS;
    if (!hasty) last = { x, y, at }; // So a run of quick presses is never locked out for long.
    hear(action, hasty);
  });
}
