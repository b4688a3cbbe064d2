// Other questions that the text may mean. One press takes one.

import { h } from "../../dom.js";

/** @typedef {{ why: string, question: string, words: string, headline: string }} Offer */

/** @param {Offer[]} offers @param {(question: string) => void} take */
export function offerCards(offers, take) {
  return offers.map(({ why, question, words, headline }) => {
    const card = h(
      "button",
      { type: "button", class: "lab-offer" },
      h("span", { class: "lab-why" }, why || "This works."),
      headline && h("b", {}, headline),
      h("span", {}, words),
      h("span", { class: "lab-take" }, "Ask ", h("code", { translate: "no" }, question)),
    );
    card.addEventListener("click", () => take(question));
    return card;
  });
}
