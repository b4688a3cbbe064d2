"""Two cups: do three dice or twelve more often average 4 or more?

Every die has the same `faces`, and a cup wins if its average reaches the `target`.
Chances are exact. Only what needs a square root is a float: the spreads, and the bell.

Limits: 1 to 1,000 `dice`, with up to 100 `faces` from 0 to 100. To count the totals, dice times
the range of the faces times the number of different faces may be at most 2,000,000.
`plain_win_chance` lists at most 2,000,000 throws.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import ceil, erfc, gcd, sqrt
from numbers import Real

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, shown, whole, wholes
from dicebook.puzzles._fractions import Exact, exact

__all__ = [
    "added_spread",
    "bell_beyond",
    "bell_chance",
    "mean",
    "plain_win_chance",
    "spread",
    "total_chances",
    "variance",
    "win_chance",
    "within_chance",
]

_DIE = (1, 2, 3, 4, 5, 6)
_MOST_WORK = 2_000_000


def plain_win_chance(dice: int, *, target: Exact = 4, faces: Sequence[int] = _DIE) -> Fraction:
    """List every throw, and count those whose average reaches the target."""
    dice, faces = _cup(dice, faces)
    needed, throws = ceil(dice * _target(target)), len(faces) ** dice
    affordable(throws, _MOST_WORK, "throws", dice=dice, faces=faces)
    return Fraction(sum(sum(throw) >= needed for throw in product(faces, repeat=dice)), throws)


def win_chance(dice: int, *, target: Exact = 4, faces: Sequence[int] = _DIE) -> Fraction:
    """The chance that the average reaches the target, from the ways to make each total.

    >>> win_chance(3), win_chance(12)
    (Fraction(3, 8), Fraction(129383237, 725594112))
    """
    dice, faces = _cup(dice, faces)
    needed = ceil(dice * _target(target))
    wins = sum(ways for total, ways in _ways(dice, faces) if total >= needed)
    return Fraction(wins, len(faces) ** dice)


def total_chances(dice: int, *, faces: Sequence[int] = _DIE) -> dict[int, Fraction]:
    """The chance of each total that can be thrown, lowest first.

    >>> total_chances(2, faces=(0, 1))
    {0: Fraction(1, 4), 1: Fraction(1, 2), 2: Fraction(1, 4)}
    """
    dice, faces = _cup(dice, faces)
    throws = len(faces) ** dice
    return {total: Fraction(ways, throws) for total, ways in _ways(dice, faces)}


def within_chance(dice: int, miss: int, *, faces: Sequence[int] = _DIE) -> Fraction:
    """The chance that the total is no further than `miss`, at most 100,000, from its mean."""
    dice, faces = _cup(dice, faces)
    miss, middle = whole("miss", miss, 0, 100_000), mean(dice, faces=faces)
    low, high = ceil(middle - miss), int(middle + miss)
    near = sum(ways for total, ways in _ways(dice, faces) if low <= total <= high)
    return Fraction(near, len(faces) ** dice)


def mean(dice: int, *, faces: Sequence[int] = _DIE) -> Fraction:
    """The expected total."""
    dice, faces = _cup(dice, faces)
    return Fraction(dice * sum(faces), len(faces))


def variance(dice: int, *, faces: Sequence[int] = _DIE) -> Fraction:
    """The variance of the total. The dice are independent, so their variances add.

    >>> variance(1), variance(12)
    (Fraction(35, 12), Fraction(35, 1))
    """
    dice, faces = _cup(dice, faces)
    middle = mean(1, faces=faces)
    return dice * Fraction(sum((face - middle) ** 2 for face in faces), len(faces))


def spread(dice: int, *, faces: Sequence[int] = _DIE) -> float:
    """The standard deviation of the total. Divide it by `dice` for that of the average."""
    return sqrt(variance(dice, faces=faces))


def added_spread(dice: int, *, faces: Sequence[int] = _DIE) -> float:
    """Wrong turn: add up the standard deviations of the dice."""
    dice, faces = _cup(dice, faces)
    return dice * spread(1, faces=faces)


def bell_chance(dice: int, *, target: Exact = 4, faces: Sequence[int] = _DIE) -> float:
    """The normal approximation to `win_chance`.

    Totals go up in steps, so the bell is cut half a step below the first one that wins.
    """
    dice, faces = _cup(dice, faces)
    needed, lowest = dice * _target(target), dice * min(faces)
    step = gcd(*(face - min(faces) for face in faces))
    if not step:
        raise ValueError("faces must not all be the same: such a die makes no bell")
    cut = lowest + step * (ceil((needed - lowest) / step) - Fraction(1, 2))
    return bell_beyond((cut - mean(dice, faces=faces)) / spread(dice, faces=faces))


def bell_beyond(spreads: float) -> float:
    """The share of the bell that is over so many standard deviations above its centre.

    >>> round(bell_beyond(1.96), 3)
    0.025
    """
    if isinstance(spreads, bool) or not isinstance(spreads, Real) or not abs(spreads) <= 10**6:
        raise ValueError(f"spreads must be a number within a million of 0, not {shown(spreads)}")
    return erfc(spreads / sqrt(2)) / 2


def _cup(dice: int, faces: Sequence[int]) -> tuple[int, tuple[int, ...]]:
    return whole("dice", dice, 1, 1000), wholes("faces", faces, 0, 100, most=100)


def _target(value: Exact) -> Fraction:
    """The float 10/3 is refused: it is a little over ten thirds, so a tie would lose."""
    wanted = (
        'target must be from 0 to 100, such as 4, 3.75 or "10/3", '
        "with a denominator of at most 1,000,000"
    )
    target = exact(value, wanted)
    if not 0 <= target <= 100 or target.denominator > 10**6:
        raise ValueError(f"{wanted}, not {shown(value)}")
    return target


def _ways(dice: int, faces: Sequence[int]) -> Iterator[tuple[int, int]]:
    die = Counter(faces)
    affordable(dice * (max(die) - min(die)) * len(die), _MOST_WORK, "steps", dice=dice, faces=faces)
    return ways_by_total(die, dice)
