"""Refill the cups, tighten an allowance, and make a die of your own."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from dicebook import parts as kit
from dicebook.formats import decimal, percent, plural
from dicebook.puzzles import two_cups

from .heaps import WIDTH, cups, deviations, rescaled
from .rules import BIG, SMALL, TARGET

HUNDRED = 100
ADDED = round(two_cups.added_spread(HUNDRED))


def refill(first: int, second: int, target: Fraction) -> kit.View:
    few, many = sorted((first, second))
    lead = two_cups.win_chance(few, target=target) - two_cups.win_chance(many, target=target)
    verdict = "neither cup has the edge"
    if lead:
        verdict = f"the {'smaller' if lead > 0 else 'bigger'} cup wins more often"
    return [cups(f"With a target of {decimal(target)}, {verdict}.", (first, second), target=target)]


@cache
def _hundred() -> list[tuple[int, float]]:
    return [(total, float(chance)) for total, chance in two_cups.total_chances(HUNDRED).items()]


def allowance(miss: int) -> kit.View:
    middle, top = int(two_cups.mean(HUNDRED)), 0.025
    low, high = middle - miss, middle + miss
    chart = kit.Chart(
        f"The total is from {low} to {high} in "
        f"{percent(two_cups.within_chance(HUNDRED, miss), 1)} of throws.",
        kit.Axis("Total of a hundred dice", (HUNDRED, 6 * HUNDRED)),
        kit.Axis("Chance", (0, top), percent=True),
        [
            kit.Band([(low, 0, top), (high, 0, top)], "you", "Your allowance"),
            kit.Line(_hundred(), "exact"),
        ],
        height=220,
    )
    return [chart]


def own_die(faces: Sequence[int], dice: int) -> kit.View:
    if len(set(faces)) == 1:
        raise ValueError("That die always shows the same number. Give it two different faces.")
    summary = (
        f"The total of {plural(dice, 'die', 'dice')} has mean "
        f"{decimal(two_cups.mean(dice, faces=faces), 1)} and standard deviation "
        f"{decimal(two_cups.spread(dice, faces=faces), 1)}. The curve is the bell."
    )
    shapes = [*rescaled(faces, dice, 154, 150, bell=True), *deviations(154)]
    return [kit.Diagram(summary, WIDTH, 194, shapes)]


REFILL = kit.Explorable(
    "two-cups-refill",
    "Refill the cups",
    [
        kit.Slider("first", "Dice in the first cup", SMALL.dice, 1, 12),
        kit.Slider("second", "Dice in the second", BIG.dice, 1, HUNDRED),
        kit.Slider("target", "Average needed", Fraction(TARGET), 2, 5, Fraction(1, 4)),
    ],
    refill,
    "Find a target for which you would rather have the big cup.",
)

ALLOWANCE = kit.Explorable(
    "two-cups-allowance",
    "Give or take how much?",
    [kit.Slider("miss", "Give or take", ADDED, 1, 200)],
    allowance,
    "Tighten the allowance until it catches only two throws in three.",
)

OWN_DIE = kit.Explorable(
    "two-cups-own-die",
    "Try to break the bell",
    [
        kit.Numbers("faces", "Faces, from 0 to 20", (1, 1, 2, 3, 5, 8), 0, 20, 2, 12),
        kit.Slider("dice", "Dice", 3, 1, HUNDRED),
    ],
    own_die,
    "Design the die that holds out the longest. What makes it slow?",
)
