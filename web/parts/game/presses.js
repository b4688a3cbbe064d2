// Tell a press from the second half of a double click or a double tap, and from a flick.

const DOUBLE_MS = 500;
const FINGER_PX = 24;
const FLICK_PX = 40;
const FLICK_MS = 600;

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

/** Calls `hear` when a place or a tray is flicked sideways, with 1 for right or -1 for left. Any other drag is the browser's.
 * @param {HTMLElement} table @param {(action: string, heading: number) => void} hear */
export function onFlick(table, hear) {
  /** @type {PointerEvent | null} */
  let down = null;
  let flicked = false;
  table.addEventListener("pointerdown", (event) => ([down, flicked] = [event.button ? null : event, false]));
  table.addEventListener("pointercancel", () => (down = null));
  table.addEventListener("pointermove", ({ clientX, clientY, timeStamp, buttons, pointerId }) => {
    if (!down || !buttons || pointerId !== down.pointerId || timeStamp - down.timeStamp > FLICK_MS) return;
    const [across, along] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.abs(across) < Math.max(FLICK_PX, 1.5 * Math.abs(along))) return;
    const action = /** @type {Element} */ (down.target)
      .closest(".place, .tray")
      ?.closest("[data-flick]")
      ?.getAttribute("data-flick");
    [down, flicked] = [null, !!action];
    if (action) hear(action, Math.sign(across));
  });
  table.addEventListener("click", (event) => flicked && event.detail && event.stopPropagation(), true);
}
