"""Praise and blame: how will the pilots who were picked for one flight do on the next?

A pilot rolls `talent` dice once, and keeps them. A flight scores their total plus `luck` fresh
dice. Pilots are picked by their `first_scores`, and `effect` is added to their second flight.

Limits: 0 to 20 dice each of `talent` and `luck`, with at least one in all, and 2 to 20 `sides`.
An `effect` is a whole number from -100 to 100. `plain_second_mean` lists up to 2,000,000 throws.
"""

from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate, product
from operator import mul, sub

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, whole, wholes

__all__ = [
    "first_mean",
    "flight_chances",
    "halved_variance",
    "lasting_share",
    "plain_second_mean",
    "score_variance",
    "second_mean",
]

_MOST_DICE = _MOST_SIDES = 20
_NOBODY = "first_scores must include a score that these dice can make"


def plain_second_mean(
    first_scores: Iterable[int], *, talent: int = 1, luck: int = 1, sides: int = 6, effect: int = 0
) -> Fraction:
    """List every throw of both flights, keep the pilots who are picked, and average them."""
    picked, effect = _scores(first_scores), whole("effect", effect, -100, 100)
    talent, luck, sides = _dice(talent, luck, sides)
    dice = talent + 2 * luck
    affordable(sides**dice, 2_000_000, "throws", talent=talent, luck=luck, sides=sides)
    seconds = [
        sum(throw[:talent]) + sum(throw[talent + luck :]) + effect
        for throw in product(range(1, sides + 1), repeat=dice)
        if sum(throw[: talent + luck]) in picked
    ]
    if not seconds:
        raise ValueError(_NOBODY)
    return Fraction(sum(seconds), len(seconds))


def second_mean(
    first_scores: Iterable[int], *, talent: int = 1, luck: int = 1, sides: int = 6, effect: int = 0
) -> Fraction:
    """The mean second score of the pilots picked: the talent that they keep, and average luck.

    No die is special, so each holds an equal share of the first score, on average.

    >>> second_mean([10, 11, 12])
    Fraction(53, 6)
    """
    effect = whole("effect", effect, -100, 100)
    talent, luck, sides = _dice(talent, luck, sides)
    first = first_mean(first_scores, talent=talent, luck=luck, sides=sides)
    kept = first * lasting_share(talent=talent, luck=luck)
    return kept + luck * Fraction(sides + 1, 2) + effect


def first_mean(
    first_scores: Iterable[int], *, talent: int = 1, luck: int = 1, sides: int = 6
) -> Fraction:
    """The mean first score of the pilots picked. It is a wrong turn to expect that again."""
    picked = _scores(first_scores)
    talent, luck, sides = _dice(talent, luck, sides)
    ways = {score: n for score, n in _totals(talent + luck, sides) if score in picked}
    if not ways:
        raise ValueError(_NOBODY)
    return Fraction(sum(score * n for score, n in ways.items()), sum(ways.values()))


def lasting_share(*, talent: int = 1, luck: int = 1) -> Fraction:
    """How much of a lead is expected to last. It is also the correlation between two flights."""
    talent, luck, _ = _dice(talent, luck, 6)
    return Fraction(talent, talent + luck)


def flight_chances(
    *, talent: int = 1, luck: int = 1, sides: int = 6
) -> dict[tuple[int, int], Fraction]:
    """The chance of each pair of scores, first flight then second, when words do nothing.

    >>> flight_chances()[12, 12]
    Fraction(1, 216)
    """
    talent, luck, sides = _dice(talent, luck, sides)
    lucks, throws = [ways for _, ways in _totals(luck, sides)], sides ** (talent + 2 * luck)
    chances: dict[tuple[int, int], Fraction] = {}
    # Luck alone sets the gap between the flights. Each talent die then raises both scores alike.
    for gap in range(len(lucks)):
        ways = list(map(mul, lucks, lucks[gap:]))
        for _ in range(talent):
            so_far = [*[0] * sides, *accumulate([*ways, *[0] * (sides - 1)])]
            ways = list(map(sub, so_far[sides:], so_far))
        for lower, count in enumerate(ways, talent + luck):
            chances[lower, lower + gap] = chances[lower + gap, lower] = Fraction(count, throws)
    return {scores: chances[scores] for scores in sorted(chances)}


def score_variance(*, talent: int = 1, luck: int = 1, sides: int = 6) -> Fraction:
    """The variance of all the pilots' scores, which is the same on every flight."""
    talent, luck, sides = _dice(talent, luck, sides)
    return (talent + luck) * Fraction(sides**2 - 1, 12)


def halved_variance(flight: int, *, talent: int = 1, luck: int = 1, sides: int = 6) -> Fraction:
    """Wrong turn: the variance on `flight` 1 to 100, if every lead shrank just as expected."""
    shrinks = whole("flight", flight, 1, 100) - 1
    share = lasting_share(talent=talent, luck=luck)
    return score_variance(talent=talent, luck=luck, sides=sides) * share ** (2 * shrinks)


def _dice(talent: int, luck: int, sides: int) -> tuple[int, int, int]:
    talent, luck = whole("talent", talent, 0, _MOST_DICE), whole("luck", luck, 0, _MOST_DICE)
    if not talent + luck:
        raise ValueError("talent and luck cannot both be 0: a flight needs at least one die")
    return talent, luck, whole("sides", sides, 2, _MOST_SIDES)


def _scores(first_scores: Iterable[int]) -> set[int]:
    return set(wholes("first_scores", first_scores, 0, 1000, most=1001))


def _totals(dice: int, sides: int) -> list[tuple[int, int]]:
    return list(ways_by_total(dict.fromkeys(range(1, sides + 1), 1), dice))
