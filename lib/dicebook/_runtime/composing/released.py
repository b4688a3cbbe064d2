"""A link with a seed names no questions, so it draws on the bank as version 0.2 had it."""

from collections.abc import Iterable

from dicebook._runtime.bank import maker_named
from dicebook._runtime.composing.dealing import Hands, quizzes

# Never add to this, or change its order: teachers hold the printed keys.
MAKERS = {
    "all-even": "share-kept mean-kept",
    "at-least-one-six": "cross-out weigh",
    "chuck-a-luck": "one-die two-dice fair-prize",
    "de-mere": "at-least-one enough-rolls",
    "doubling-up": "one-run coin-by-coin",
    "efron-dice": "higher draws-replayed",
    "four-numbers": "either partner",
    "galileo": "total-of-two total-of-three",
    "loaded-die": "some-face scoring",
    "outfoxed": "first-paw whole-turn",
    "overdue": "after-drought shortfall pooling",
    "pepys": "exactly two-or-more",
    "praise-and-blame": "next-flight true-effect",
    "six-six": "double waiting",
    "sticky-dice": "choose-of-two choose-of-three",
    "super-ramvok": "two-turns best-profit",
    "tic-tac-deal": "last-roll three-totals",
    "trick-die": "which-die next-roll",
    "two-cups": "pair-average total-spread",
}


def papers(chapters: Iterable[str], seed: int, length: int) -> Hands:
    piles = {
        slug: [maker_named(f"{slug}-{name}") for name in MAKERS[slug].split()] for slug in chapters
    }
    return quizzes(piles, seed, length)
