// Move the keyed pieces of a place from where they stood. They are drawn at their ends, and played in.

import { all } from "../../dom.js";

const KEYED = ".place g[data-key]";
const RIPPLE_MS = 70;
const LONGEST_RIPPLE_MS = 450;
const FADE_MS = 180;

/** @typedef {Map<string | undefined, Element>} Stood */

/** A copy of each piece as it stands. @param {Element} view @returns {Stood} */
export function piecesOf(view) {
  return new Map(all(view, KEYED).map((piece) => [piece.dataset.key, /** @type {Element} */ (piece.cloneNode(true))]));
}

/** @param {Element} piece @returns {number[]} x, y, turn and scale */
function poseOf(piece) {
  const numbers = (piece.getAttribute("transform")?.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  return numbers.length === 4 ? numbers : [numbers[0], numbers[1], 0, numbers[2]];
}

/** @param {number[]} pose */
const at = ([x, y, turn, scale], wide = 1, tall = wide) => ({
  transform: `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale * wide},${scale * tall})`,
});

/** @param {number[]} from @param {number[]} to */
function arc(from, to) {
  const rise = Math.min(46, 8 + 0.3 * Math.hypot(to[0] - from[0], to[1] - from[1]));
  return Array.from({ length: 13 }, (_, n) => {
    const pose = from.map((start, i) => start + ((to[i] - start) * n) / 12);
    pose[1] -= (rise * n * (12 - n)) / 36;
    return pose;
  });
}

/** Returns how long the last piece waits to start. @param {Element} view @param {Stood} stood @param {boolean} routes whether to follow each `via` */
export function movePieces(view, stood, routes) {
  const pieces = all(view, KEYED).map((piece) => {
    const [motion = "glide", wait = 0, seconds = 0.45, via = []] = JSON.parse(piece.dataset.move ?? "[]");
    const [old, to] = [stood.get(piece.dataset.key), poseOf(piece)];
    /** @type {number[][]} */
    const stops = routes ? via.map((/** @type {number[]} */ [x, y, turn = to[2]]) => [x, y, turn, to[3]]) : [];
    const moved = old && String(poseOf(old)) !== String(to);
    return { piece, old, to, motion, stops, moved, delay: 1000 * wait, duration: 1000 * seconds };
  });
  const hopping = pieces.filter(({ motion, moved }) => moved && motion === "hop");
  let latest = 0;
  for (const each of pieces) {
    const { piece, old, to, motion, stops, moved, duration } = each;
    const ripple = Math.max(0, hopping.indexOf(each)) * Math.min(RIPPLE_MS, LONGEST_RIPPLE_MS / (hopping.length || 1));
    const delay = each.delay + ripple;
    /** @param {Keyframe[]} frames @param {KeyframeAnimationOptions} [timing] */
    const play = (frames, timing) => {
      latest = Math.max(latest, each.delay);
      piece.animate(frames, { delay, duration, easing: "ease-in-out", fill: "backwards", ...timing });
    };
    const changed = old && old.innerHTML !== piece.innerHTML && !piece.querySelector("[data-key]");
    if (moved || stops.length) {
      const route = [...(old ? [poseOf(old)] : []), ...stops, to];
      const poses = motion === "hop" ? route.slice(1).flatMap((stop, n) => arc(route[n], stop)) : route;
      play(poses.map((pose) => at(pose)));
    } else if (!old) {
      const small = motion === "pop" ? [at(to, 0.5), at(to, 1.08)] : motion === "flip" ? [at(to, 0, 1)] : [at(to)];
      play([{ ...small[0], opacity: 0 }, ...small.slice(1), { ...at(to), opacity: 1 }], { duration: 1.6 * FADE_MS });
    } else if (changed) {
      const turning = motion === "flip" ? FADE_MS : 0;
      if (delay + turning) linger(old, piece, delay, turning ? [at(to), at(to, 0, 1)] : []);
      if (turning) play([at(to, 0, 1), at(to)], { delay: delay + turning, duration: turning });
      else if (motion === "pop") play([at(to), at(to, 1.04, 1.1), at(to)], { duration: 1.6 * FADE_MS });
    }
  }
  return latest;
}

/** Show a piece's old looks in its place for a while. @param {Element} old @param {Element} piece @param {number} delay @param {Keyframe[]} leaving */
function linger(old, piece, delay, leaving) {
  const duration = leaving.length ? FADE_MS : 0;
  old.removeAttribute("data-key");
  piece.after(old);
  piece.animate({ opacity: [0, 0] }, delay + duration);
  old.animate(leaving, { delay, duration, fill: "both" }).onfinish = () => old.remove();
}
