// Bring to life the parts that the build has already drawn.

import "./main.css";
import { all, h, one } from "./dom.js";
import { Engine } from "./engine/engine.js";
import { quoted, strayKeys } from "./page/links.js";
import { dressPage } from "./page/page.js";
import { Canvas } from "./parts/frame/canvas.js";
import { extraPart } from "./parts/frame/extra.js";
import { code } from "./parts/code/code.js";
import { exercise } from "./parts/exercise/exercise.js";
import { explorable } from "./parts/explorable/explorable.js";
import { fillIn } from "./parts/fill-in/fill-in.js";
import { game } from "./parts/game/game.js";
import { pool } from "./parts/pool/pool.js";
import { practice } from "./parts/practice/practice.js";
import { flaw, guess, reveal } from "./parts/questions/questions.js";
import { simulation } from "./parts/simulation/simulation.js";
import { stages } from "./parts/stages/stages.js";
import { vote } from "./parts/vote/vote.js";
import { enableProjecting, isWanted } from "./teach/present/index.js";

/** @import { Spec } from "./types" */

/** @type {Record<string, (root: HTMLElement, spec: Spec, engine: Engine) => void>} */
const ON_THE_ENGINE = {
  Explorable: explorable,
  Simulation: simulation,
  Game: game,
  Exercise: exercise,
  FillIn: fillIn,
  Pool: pool,
  Practice: practice,
  Quiz: extraPart("composer"),
  Markbook: extraPart("markbook"),
  Lab: extraPart("lab"),
  Recorder: extraPart("recorder"),
};
/** @type {Record<string, (root: HTMLElement, spec: Spec) => unknown>} */
const ON_THEIR_OWN = {
  Guess: guess,
  Reveal: reveal,
  Flaw: flaw,
  Code: code,
  Stages: stages,
  Vote: vote,
  Picture: (root, spec) => new Canvas(root, spec),
};

const engine = new Engine({ supervised: true });
engine.addEventListener("change", () => (document.documentElement.dataset.engine = engine.state));

const parts = all(document, "script[data-spec]")
  .map((script) => ({
    root: /** @type {HTMLElement} */ (script.parentElement),
    spec: /** @type {Spec} */ (JSON.parse(script.textContent ?? "")),
  }))
  .filter(({ spec }) => isWanted(spec.id));
for (const { spec } of parts) if (spec.kind in ON_THE_ENGINE) engine.modules.add(spec.module);
for (const { root, spec } of parts) {
  (ON_THE_ENGINE[spec.kind] ?? ON_THEIR_OWN[spec.kind])(root, spec, engine);
}
enableProjecting(
  parts.map(({ root }) => root),
  engine,
);
dressPage(parts.map(({ spec }) => spec));

const strays = strayKeys(parts.filter(({ spec }) => spec.defaults).map(({ spec }) => spec.id));
if (strays.length) {
  const names = strays.slice(0, 5).map(quoted).join(", ");
  one(document, "main").prepend(
    h(
      "p",
      { class: "notice", role: "status" },
      `The link sets ${names}, which this page does not have, so it was left out.`,
    ),
  );
}

document.documentElement.classList.add("live");
// Python is large, so the page's own fonts and pictures go first.
if (engine.modules.size) addEventListener("load", () => engine.state === "idle" && engine.start());
