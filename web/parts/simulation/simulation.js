// A simulation. Its whole state is a seed and a count of games, so a link replays it.

import { all, one, onPress } from "../../dom.js";
import { followLink, readLink, writeLink } from "../../page/links.js";
import { Canvas } from "../frame/canvas.js";
import { latestWins } from "../frame/latest.js";
import { Panel } from "../frame/panel.js";
import { freshSeed, MOST_SEED } from "../frame/seed.js";
import { Pour } from "./pour.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Settings, Slider, Spec } from "../../types" */

/** @param {HTMLElement} root @param {Spec} spec @param {Engine} engine */
export function simulation(root, spec, engine) {
  const { id, mostGames } = spec;
  const defaults = { ...spec.defaults, exact: "1" };
  const canvas = new Canvas(root, spec);
  const panel = new Panel(root, engine);
  const pour = new Pour(root, canvas);
  const notice = one(root, ".notice");
  const counts = [
    count("seed", "Seed", MOST_SEED),
    count("games", "Games", mostGames),
    count("exact", "Exact answer shown", 1),
  ];
  /** @type {Settings} */
  let settings = defaults;
  let chosen = false;
  let shown = 0; // The games of this run that are on show.
  let veiled = Boolean(spec.veiled);

  const ask = latestWins(engine, spec, panel, (reply, current) => {
    if (!current) return;
    pour.start(reply.view, reply.pours ?? [], () => panel.announce(reply.view));
    settings = { ...settings, ...reply.settings }; // The limit on work may have cut the run short.
    shown = Number(settings.games);
    root.classList.toggle("played", settings.games !== "0");
    root.classList.toggle("veiled", settings.exact === "0");
    writeLink(id, settings, defaults);
  });
  // The next press counts on from the games on show, and not from those that were dropped.
  onPress(root, "stop", () => (settings = { ...settings, games: String(shown) }));

  /** @param {Record<string, number | string | undefined>} change */
  function play(change) {
    for (const [name, value] of Object.entries(change)) settings = { ...settings, [name]: String(value) };
    notice.textContent = "";
    pour.finish();
    ask(
      { settings, ...(pour.isWatched() && { since: shown }) },
      settings.games === "0" ? { view: spec.view } : undefined,
    );
  }

  for (const more of all(root, "[data-games]")) {
    more.addEventListener("click", () => {
      const start = chosen ? {} : { seed: freshSeed(), exact: Number(!veiled) };
      chosen = true;
      play({ ...start, games: Math.min(mostGames, Number(settings.games) + Number(more.dataset.games)) });
    });
  }
  onPress(root, "reset", () => {
    chosen = false;
    play(defaults);
  });
  onPress(root, "exact", () => {
    veiled = false;
    play({ exact: 1 });
    one(root, "[data-games]").focus({ preventScroll: true });
  });

  /** @param {boolean} moved */
  function obeyLink(moved) {
    const link = readLink(id, counts, defaults);
    ({ settings } = link);
    shown = 0;
    // A link that names a run replays it, even with no seed. Otherwise the luck is the reader's own.
    chosen = settings.games !== "0" || new URLSearchParams(location.search).has(`${id}.seed`);
    if (moved || settings.games !== "0" || link.changes.length) play({});
    notice.textContent = link.changes.join(" ");
  }

  followLink(id, () => obeyLink(true));
  obeyLink(false);
}

/** @param {string} name @param {string} label @param {number} high @returns {Slider} */
function count(name, label, high) {
  return { kind: "Slider", name, label, low: 0, high, step: 1, default: 0, unit: "" };
}
