// Lets a simulation's new games fall onto their piles. Python has played them all: this only shows them in order.

import { all, one, svg } from "../../dom.js";
import { inkOf, outlines, slot, traysOf } from "../../views/piles.js";
import { mayMove } from "../../views/place/toss.js";

/** @import { Piles, View } from "../../types" */
/** @import { Canvas } from "../frame/canvas.js" */

/** The games from `since` to `games`: `Simulation._pour`. A moment is the headline numbers after so many games.
 * @typedef {{ since: number, games: number, view?: View, heaps: { added: number[], order: number[] }[],
 *   moments: [number, string[][]][] }} Batch */

const DICE_MS = 450; // A single game's dice are read before its mark falls.
const FALL_MS = 520;
const LONGEST_MS = 2000;
const READ_MS = 200;

export class Pour {
  #root;
  #canvas;
  /** Ends the pour that is under way. @type {(() => void) | null} */
  #end = null;

  /** @param {HTMLElement} root @param {Canvas} canvas */
  constructor(root, canvas) {
    this.#root = root;
    this.#canvas = canvas;
    new IntersectionObserver(() => this.#end && !this.isWatched() && this.finish()).observe(root);
    document.addEventListener("visibilitychange", () => this.finish());
    addEventListener("beforeprint", () => this.finish());
  }

  isWatched() {
    return mayMove(this.#root);
  }

  /** Go straight to the still picture. */
  finish() {
    this.#end?.();
  }

  /** @param {View} view how it ends @param {Batch[]} batches @param {() => void} done */
  start(view, batches, done) {
    this.finish();
    if (!batches.length || !this.isWatched()) return (this.#canvas.show(view), done());
    const [root, waiting] = [this.#root, [...batches]];
    /** Brings the last batch to rest, once that is falling. @type {(() => void) | null} */
    let settleLast = null;
    let frame = 0;
    const next = () => {
      const batch = /** @type {Batch} */ (waiting.shift());
      const [shown, single, asked] = [batch.view ?? view, batch.games - batch.since === 1, performance.now()];
      const before = batch.since ? readings(root) : readings(root).map((_, i) => [i ? "–" : "0", ""]);
      const fall = () => {
        if (!this.#end) return;
        const { draw, settle } = shower(root, shown, batch, before);
        const began = Math.max(performance.now(), asked + (single ? DICE_MS : 0));
        if (!waiting.length) settleLast = settle;
        const step = () => {
          if (draw(performance.now() - began)) frame = requestAnimationFrame(step);
          else if (settleLast) this.finish();
          else (settle(), next());
        };
        step();
      };
      if (single) return this.#canvas.play(shown, { onLanding: fall });
      this.#canvas.show(shown);
      fall();
    };
    this.#end = () => {
      this.#end = null;
      cancelAnimationFrame(frame);
      if (settleLast) settleLast();
      else this.#canvas.show(view);
      this.#canvas.relax();
      root.classList.remove("pouring");
      root.setAttribute("aria-busy", "false");
      done();
    };
    root.classList.add("pouring");
    // The part stops being busy when its answer comes, which is just after this.
    queueMicrotask(() => this.#end && root.setAttribute("aria-busy", "true"));
    next();
  }
}

/** One batch, as a picture for each instant. @param {HTMLElement} root @param {View} view @param {Batch} batch @param {string[][]} before */
function shower(root, view, { since, games, heaps, moments }, before) {
  const block = /** @type {Piles} */ (view.find(({ kind }) => kind === "Piles"));
  const after = readings(root);
  const marks = heaps[0].order.length;
  const spread = Math.min(LONGEST_MS, FALL_MS * Math.log(marks));
  // It starts as a trickle.
  const leaves = (/** @type {number} */ mark) => spread * (mark / marks) ** 0.6;
  const plans = heaps.map((heap, h) => plan(heap, block.heaps[h].counts));
  let stage = survey(root, block);
  let [landed, read] = [0, -Infinity];

  /** @param {number} time in ms @returns {boolean} whether there is more to come */
  function draw(time) {
    // A change of width draws the view anew.
    if (!stage.clip.isConnected) [stage, read] = [survey(root, block), -Infinity];
    while (landed < marks && leaves(landed) + FALL_MS <= time) landed++;
    stage.trays.forEach((tray, h) => {
      const falling = ["", ""];
      for (let mark = landed; mark < marks && leaves(mark) < time; mark++) {
        const [pile, fallen] = [heaps[h].order[mark], (time - leaves(mark)) / FALL_MS];
        const [x, y] = slot(tray, pile, plans[h].below[mark]);
        // Wins and losses part from one spout. Scores rain straight down.
        const from = block.x ? x : tray.spout;
        const top = tray.top + Math.max(4, tray.pitch / 2);
        falling[inkOf(block, pile)] +=
          `M${(from + (x - from) * fallen).toFixed(1)} ${(top + (y - top) * fallen ** 2).toFixed(1)}h.01`;
      }
      outlines(block, tray, plans[h].counts(landed)).forEach((d, ink) => {
        stage.paths[h][2 * ink].setAttribute("d", d);
        stage.paths[h][2 * ink + 1].setAttribute("d", falling[ink]);
      });
    });
    if (time - read >= READ_MS) {
      read = time;
      const [played, numbers] = moments.findLast(([at]) => at <= since + ((games - since) * landed) / marks) ?? [
        since,
        before,
      ];
      write(root, numbers);
      stage.reveal(played ? Math.log(played) / Math.log(Math.max(2, games)) : -1);
    }
    return landed < marks;
  }

  function settle() {
    draw(Infinity);
    write(root, after);
    stage.reveal(null);
  }

  return { draw, settle };
}

/** How high the piles stand as marks land. In a long run, each mark brings its share of the games between.
 * @param {Batch["heaps"][number]} heap @param {number[]} final */
function plan({ added, order }, final) {
  const marks = final.map(() => 0);
  const turns = order.map((pile) => marks[pile]++);
  const height = (/** @type {number} */ pile, /** @type {number} */ share) =>
    final[pile] - Math.round(added[pile] * (1 - share));
  return {
    below: order.map((pile, mark) => height(pile, turns[mark] / marks[pile])),
    /** @param {number} landed */
    counts(landed) {
      const down = final.map(() => 0);
      for (let mark = 0; mark < landed; mark++) down[order[mark]]++;
      return final.map((_, pile) => height(pile, marks[pile] ? down[pile] / marks[pile] : landed / order.length));
    },
  };
}

/** What a pour moves in the view as it is now drawn. @param {HTMLElement} root @param {Piles} block */
function survey(root, block) {
  const picture = one(root, "[data-view] .piles");
  const chart = all(root, "[data-view] > .drawing svg.plot").at(-1) ?? picture;
  const estimates = all(chart, ".band, .bold, .spot");
  const line = /** @type {SVGGraphicsElement} */ (chart.querySelector(".bold")).getBBox();
  const [id, pane] = [`${root.id}-so-far`, svg("rect", { height: "100%" })];
  const clip = chart.appendChild(svg("clipPath", { id }, pane));
  for (const estimate of estimates) estimate.setAttribute("clip-path", `url(#${id})`);
  return {
    clip,
    trays: traysOf(block, Number(picture.getAttribute("viewBox")?.split(" ")[2])),
    paths: all(picture, ".heap").map((heap) => all(heap, ".marks path")),
    /** Show so much of the running estimate, or with null all of it. @param {number | null} share */
    reveal(share) {
      if (share !== null) return pane.setAttribute("width", String(share < 0 ? 0 : line.x + share * line.width + 1));
      for (const estimate of estimates) estimate.removeAttribute("clip-path");
      clip.remove();
    },
  };
}

/** The value and the note of each headline number. @param {HTMLElement} root */
const dials = (root) =>
  all(one(root, "[data-view] > .stats"), ".stat").map((stat) => all(stat, ".stat-value span, .stat-note"));

/** @param {HTMLElement} root */
const readings = (root) => dials(root).map((dial) => dial.map((part) => part.textContent ?? ""));

/** @param {HTMLElement} root @param {string[][]} numbers */
function write(root, numbers) {
  dials(root).forEach((dial, d) =>
    dial.forEach((part, p) => part.textContent !== numbers[d][p] && (part.textContent = numbers[d][p])),
  );
}
