// The markup of each kind of part, complete before any script runs.

import { h } from "../dom.js";
import { dressWords } from "../parts/frame/words.js";
import { code } from "../parts/code/markup.js";
import { exercise } from "../parts/exercise/markup.js";
import { explorable, picture } from "../parts/explorable/markup.js";
import { fillIn } from "../parts/fill-in/markup.js";
import { WIDTH } from "../parts/frame/markup.js";
import { game } from "../parts/game/markup.js";
import { lab } from "../parts/lab/markup.js";
import { markbook } from "../teach/markbook/markup.js";
import { pool } from "../parts/pool/markup.js";
import { practice } from "../parts/practice/markup.js";
import { flaw, guess, reveal } from "../parts/questions/markup.js";
import { composer } from "../teach/paper/markup.js";
import { addShareButton } from "../teach/present/share-markup.js";
import { recorder } from "../parts/recorder/markup.js";
import { simulation } from "../parts/simulation/markup.js";
import { stages } from "../parts/stages/markup.js";
import { vote } from "../parts/vote/markup.js";

/** @import { Markup, Spec } from "../types" */

/** @type {Record<string, Markup>} */
const MARKUP = {
  Code: code,
  Exercise: exercise,
  Explorable: explorable,
  FillIn: fillIn,
  Flaw: flaw,
  Game: game,
  Guess: guess,
  Lab: lab,
  Markbook: markbook,
  Picture: picture,
  Pool: pool,
  Practice: practice,
  Quiz: composer,
  Recorder: recorder,
  Reveal: reveal,
  Simulation: simulation,
  Stages: stages,
  Vote: vote,
};

/** @param {Spec} spec */
export function partMarkup(spec) {
  const { kind, id, module } = spec;
  const [root, needed] = MARKUP[kind](spec);
  dressWords(root, spec.marked);
  addShareButton(root);
  const carried = { kind, id, module, width: WIDTH, ...Object.fromEntries(needed.map((name) => [name, spec[name]])) };
  root.append(
    h("script", { type: "application/json", "data-spec": true }, JSON.stringify(carried).replaceAll("<", "\\u003c")),
  );
  return root;
}
