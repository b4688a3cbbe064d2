"""Name four numbers and roll four dice. You win if any two dice add up to one of them."""

from collections.abc import Collection
from itertools import combinations

from dicebook import parts as kit

DICE = 4
SIDES = 6
PICKS = 4
NUMBERS = range(2, 2 * SIDES + 1)

Roll = tuple[int, ...]
Pick = tuple[int, ...]


def roll(roller: kit.Roller) -> Roll:
    return roller.dice(DICE, SIDES)


def sums(dice: Roll) -> frozenset[int]:
    """The numbers that some two of the dice add up to."""
    return frozenset([first + second for first, second in combinations(dice, 2)])


def hit(dice: Roll, pick: Collection[int]) -> tuple[int, ...]:
    """The places of the first two dice that make a number in `pick`. Empty for a loss."""
    pairs = combinations(range(len(dice)), 2)
    return next(((a, b) for a, b in pairs if dice[a] + dice[b] in pick), ())


def fill(pick: Pick, roller: kit.Roller) -> Pick:
    """`pick`, made up to four numbers at random."""
    while len(pick) < PICKS:
        pick = (*pick, roller.face([number for number in NUMBERS if number not in pick]))
    return pick
