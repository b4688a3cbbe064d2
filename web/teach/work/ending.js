// The end of a chapter: how the reader did, and a line of it to hand in.

import { h, one, onPress } from "../../dom.js";
import { chapterSlug, forgetProgress } from "../../page/progress.js";
import { followAll } from "../../page/storage.js";
import { itemsOf, questions } from "./items.js";
import { idCode } from "./line.js";
import { offerLine } from "./offer.js";
import { resultText, toneOf } from "./result.js";

/** @import { Spec } from "../../types" */

/** @param {Spec[]} specs */
export function enableEnding(specs) {
  const root = one(document, ".ending");
  const chapter = [...one(document, "h1").childNodes]
    .filter((node) => node.nodeName !== "A")
    .map((node) => node.textContent)
    .join("");

  const rewrite = offerLine(root, () => ({
    chapter: idCode(chapterSlug),
    items: itemsOf(specs).map(({ id, result }) => ({ code: idCode(id), parts: [result] })),
  }));
  const ids = questions(specs).map(({ id }) => id);
  followAll(ids, () => {
    one(root, ".work").replaceChildren(
      ...itemsOf(specs).map(({ id, label, answer, result }) =>
        h(
          "li",
          { class: `tone-${toneOf(result)}` },
          h("a", { href: `#${id}` }, label),
          " ",
          h("span", {}, resultText(result, { label, answer })),
        ),
      ),
    );
    rewrite();
  });

  onPress(root, "again", () => {
    if (
      confirm(
        `Clear your guesses, flaws, answers, game tallies and code in ${chapter}? Other chapters and class results are kept.`,
      )
    )
      forgetProgress(chapterSlug);
  });
}
