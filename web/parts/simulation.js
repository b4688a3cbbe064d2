// A simulation. Its whole state is a seed and a count of games, so a link replays it.

import { all, one, onPress } from "../dom.js";
import { readLink, writeLink } from "../links.js";
import { Canvas } from "./canvas.js";
import { latestWins } from "./latest.js";
import { Panel } from "./panel.js";
import { freshSeed, MOST_SEED } from "./seed.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Slider, Spec } from "../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function simulation(root, spec, engine) {
  const { id, defaults, mostGames } = spec;
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const notice = one(root, ".notice");
  const link = readLink(id, [count("seed", "Seed", MOST_SEED), count("games", "Games", mostGames)], defaults);
  let { settings } = link;

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    canvas.show(reply.view);
    panel.announce(reply.view);
    if (!current) return;
    settings = { ...settings, ...reply.settings }; // The limit on work may have cut the run short.
    root.classList.toggle("played", settings.games !== "0");
    writeLink(id, settings, defaults);
  });

  /** @param {Record<string, number>} change */
  function play(change) {
    for (const [name, value] of Object.entries(change)) settings = { ...settings, [name]: String(value) };
    notice.textContent = "";
    ask({ settings }, settings.games === "0" ? { view: spec.view } : undefined);
  }

  for (const more of all(root, "[data-games]")) {
    more.addEventListener("click", () => play({ games: Math.min(mostGames, Number(settings.games) + Number(more.dataset.games)) }));
  }
  onPress(root, "reset", () => play({ seed: freshSeed(), games: 0 }));
  if (settings.games !== "0" || link.changes.length) play({});
  notice.textContent = link.changes.join(" ");
}

/** @param {string} name @param {string} label @param {number} high @returns {Slider} */
function count(name, label, high) {
  return { kind: "Slider", name, label, low: 0, high, step: 1, default: 0, unit: "" };
}
