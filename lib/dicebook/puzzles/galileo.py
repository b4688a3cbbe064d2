"""Galileo's dice: roll three and add them. Is 9 as likely as 10?

A partition is a roll with its order ignored. Each of the two totals has six, but partitions are
not equally likely: 3 3 3 can be rolled in one order, and 1 3 5 in six.

Limits: 1 to 100 `dice` of 2 to 100 `sides`, and a `total` from 0 to 10,000. A total that the dice
cannot make has no ways. Functions that list rolls state a limit on their work as well.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations, product
from math import comb, factorial, prod
from typing import NamedTuple

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, whole, wholes

__all__ = [
    "Partition",
    "false_ties",
    "orderings",
    "partition_chance",
    "partition_counts",
    "partitions",
    "plain_total_ways",
    "race_chance",
    "total_chance",
    "total_ways",
]

Roll = tuple[int, ...]

_MOST_LISTED = 100_000


def plain_total_ways(*, dice: int = 3, sides: int = 6) -> dict[int, int]:
    """The plain solution: add up every roll. Limit: 5,000,000 rolls."""
    dice, sides = _dice(dice, sides)
    affordable(sides**dice, 5_000_000, "rolls", dice=dice, sides=sides)
    return dict(Counter(sum(roll) for roll in product(range(1, sides + 1), repeat=dice)))


def total_ways(*, dice: int = 3, sides: int = 6) -> dict[int, int]:
    """For each total, lowest first, the number of equally likely rolls that make it.

    >>> total_ways()[9], total_ways()[10]
    (25, 27)
    """
    dice, sides = _dice(dice, sides)
    return dict(ways_by_total(dict.fromkeys(range(1, sides + 1), 1), dice))


def total_chance(total: int, *, dice: int = 3, sides: int = 6) -> Fraction:
    """The chance that the dice add up to `total`.

    >>> total_chance(9)
    Fraction(25, 216)
    """
    total, (dice, sides) = _total(total), _dice(dice, sides)
    return Fraction(total_ways(dice=dice, sides=sides).get(total, 0), sides**dice)


def race_chance(total: int, rival: int, *, dice: int = 3, sides: int = 6) -> Fraction:
    """The chance that `total` comes up before `rival`. Rolls that make neither decide nothing.

    >>> race_chance(10, 9)
    Fraction(27, 52)
    """
    total, rival = _total(total), whole("rival", rival, 0, 10_000)
    ways = total_ways(dice=dice, sides=sides)
    deciding = ways.get(total, 0) + ways.get(rival, 0)
    if total == rival or not deciding:
        raise ValueError("total and rival must differ, and the dice must be able to make one")
    return Fraction(ways.get(total, 0), deciding)


class Partition(NamedTuple):
    """The faces of a roll, lowest first, and the number of orders in which they can come."""

    faces: Roll
    ways: int


def partitions(total: int, *, dice: int = 3, sides: int = 6) -> list[Partition]:
    """Every partition of `total`, in order. Limit: 100,000 partitions.

    >>> [partition.ways for partition in partitions(9)]
    [6, 6, 3, 3, 6, 1]
    """
    total, (dice, sides) = _total(total), _dice(dice, sides)
    count = partition_counts(dice=dice, sides=sides).get(total, 0)
    affordable(count, _MOST_LISTED, "partitions", total=total, dice=dice, sides=sides)

    def grow(faces: Roll, lowest: int, left: int) -> Iterator[Partition]:
        to_roll = dice - len(faces)
        if to_roll == 0:
            yield Partition(faces, _orders(faces))
            return
        # Try only the faces that leave a total which the other dice can make.
        first, last = max(lowest, left - (to_roll - 1) * sides), min(sides, left // to_roll)
        for face in range(first, last + 1):
            yield from grow((*faces, face), face, left - face)

    return list(grow((), 1, total))


def orderings(faces: Iterable[int]) -> list[Roll]:
    """Every different order of `faces`. Limits: 100 faces from 1 to 100, and 100,000 orders.

    >>> orderings([1, 4, 4])
    [(1, 4, 4), (4, 1, 4), (4, 4, 1)]
    """
    faces = wholes("faces", faces, 1, 100, most=100)
    affordable(_orders(faces), _MOST_LISTED, "orderings", faces=faces)

    def grow(roll: Roll, left: Roll) -> Iterator[Roll]:
        if not left:
            yield roll
        for face in dict.fromkeys(left):
            at = left.index(face)
            yield from grow((*roll, face), left[:at] + left[at + 1 :])

    return list(grow((), tuple(sorted(faces))))


def partition_counts(*, dice: int = 3, sides: int = 6) -> dict[int, int]:
    """For each total, lowest first, its number of partitions."""
    dice, sides = _dice(dice, sides)
    # These are the coefficients of a Gaussian binomial, built one factor at a time:
    # multiply by 1 - x**(sides - 1 + die), then divide by 1 - x**die.
    counts = [1] + [0] * (dice * (sides - 1))
    for die in range(1, dice + 1):
        shift = sides - 1 + die
        for at in reversed(range(shift, len(counts))):
            counts[at] -= counts[at - shift]
        for at in range(die, len(counts)):
            counts[at] += counts[at - die]
    return dict(enumerate(counts, start=dice))


def partition_chance(total: int, *, dice: int = 3, sides: int = 6) -> Fraction:
    """Wrong turn: the share of all partitions that make `total`, as if all were equally likely."""
    total, (dice, sides) = _total(total), _dice(dice, sides)
    count = partition_counts(dice=dice, sides=sides).get(total, 0)
    return Fraction(count, comb(dice + sides - 1, dice))


def false_ties(*, dice: int = 3, sides: int = 6) -> list[tuple[int, int]]:
    """Every pair of totals with equally many partitions but different chances, in order."""
    ways = total_ways(dice=dice, sides=sides)
    alike: dict[int, list[int]] = {}
    for total, count in partition_counts(dice=dice, sides=sides).items():
        alike.setdefault(count, []).append(total)
    pairs = (pair for totals in alike.values() for pair in combinations(totals, 2))
    return sorted((low, high) for low, high in pairs if ways[low] != ways[high])


def _orders(faces: Roll) -> int:
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))


def _dice(dice: int, sides: int) -> tuple[int, int]:
    return whole("dice", dice, 1, 100), whole("sides", sides, 2, 100)


def _total(total: int) -> int:
    return whole("total", total, 0, 10_000)
