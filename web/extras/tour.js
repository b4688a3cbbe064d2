// The end of the tour: how often the reader was fooled, and a link and a picture that say only that.

import "./tour/tour.css";
import { copyFrom, h, inputs, one, onPress } from "../dom.js";
import { drawScore } from "./tour/picture.js";

/** @import { Spec } from "../types" */

/** @param {Spec[]} specs @param {typeof import("../page/tour.js").KIT} kit */
function tour(specs, { followAll, recall, remarkOn, remember }) {
  const root = one(document, ".score");
  const reveals = specs.filter(({ kind }) => kind === "Reveal");
  const guesses = reveals.map(({ guess }) => String(guess));
  const canvas = /** @type {HTMLCanvasElement} */ (one(root, "canvas"));
  const [link] = inputs(root, "input");
  const sender = sendersScore(reveals.length);
  let boast = "";

  if (sender) one(document, "h1").after(h("p", { class: "notice" }, `Your friend was ${fooledBy(sender)}.`));
  followAll(guesses, () => {
    const verdicts = reveals.flatMap((reveal) => remarkOn(reveal, recall(reveal.guess).value)?.verdict ?? []);
    const score = { fooled: verdicts.filter((each) => !["right", "close"].includes(each)).length, of: verdicts.length };
    const skipped = reveals.length - score.of;
    one(root, ".verdict").textContent = score.of
      ? `You were ${fooledBy(score)}${skipped ? `, and skipped ${skipped}` : ""}.` +
        (sender ? ` Your friend: ${sender.fooled}\u00a0of\u00a0${sender.of}.` : "")
      : "You made no guesses, so nothing has fooled you yet.";
    one(root, "[data-scored]").hidden = !score.of;
    boast = `I was ${fooledBy(score)}.`;
    link.value = `${location.href.split(/[?#]/)[0]}?fooled=${score.fooled}&of=${score.of}`;
    drawScore(canvas, score, boast);
  });

  // A file on this computer is no use to a friend.
  const onDisk = location.protocol === "file:";
  link.hidden = one(root, '[data-do="copy"]').hidden = onDisk;
  one(root, '[data-do="send"]').hidden = onDisk || !("share" in navigator);
  const said = one(root, "[data-copied]");
  onPress(root, "copy", () => (said.textContent = copyFrom(link, "Copied.")));
  onPress(root, "save", () => h("a", { href: canvas.toDataURL(), download: "fooled.png" }).click());
  onPress(root, "send", () =>
    navigator.share({ text: `${boast} Can you do better?`, url: link.value }).catch(({ name }) => {
      if (name !== "AbortError") said.textContent = "That did not work. Copy the link instead.";
    }),
  );
  onPress(root, "again", () => {
    if (!confirm("Clear these guesses, here and in their chapters?")) return;
    for (const id of guesses) remember(id, null);
    location.assign(location.pathname);
  });
}

/** @param {{ fooled: number, of: number }} score */
const fooledBy = ({ fooled, of }) => `fooled by ${fooled} of ${of}`;

/** The score in the address, if it is one that the tour could have given. @param {number} stops */
function sendersScore(stops) {
  const query = new URLSearchParams(location.search);
  const [fooled, of] = ["fooled", "of"].map((name) => Number(query.get(name)?.match(/^\d+$/)?.[0]));
  return fooled <= of && of > 0 && of <= stops ? { fooled, of } : null;
}

Reflect.set(globalThis, "wrongTurnsTour", tour);
