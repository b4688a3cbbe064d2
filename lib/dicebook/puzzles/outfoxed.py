"""Outfoxed: every die must show your call within a few rolls, and hits are set aside.

A die is its `faces`: 0 is a miss, and any other number is a hit worth that many paws.

Limits: 1 to 1,000 `dice`, 1 to 200 `rolls`, and 1 to 100 `faces` of 0 to 20 paws each.
Functions that list leaves or totals state a limit on their work as well.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, whole, wholes

__all__ = [
    "PAWS",
    "Leaf",
    "all_at_once_chance",
    "dice_at_even_odds",
    "expected_paws",
    "expected_rolls",
    "leaf_count_chance",
    "leaves",
    "paws_given_success",
    "paws_per_turn",
    "success_chance",
]

Faces = Sequence[int]
PAWS = (0, 0, 0, 1, 1, 2)

_MOST_DICE = 1000
_MOST_ROLLS = 200


def success_chance(*, dice: int = 3, rolls: int = 3, faces: Faces = PAWS) -> Fraction:
    """The chance that every die hits: each fails only by missing on every roll.

    >>> success_chance()
    Fraction(343, 512)
    """
    dice, rolls = _turn(dice, rolls)
    return (1 - _miss(faces) ** rolls) ** dice


def all_at_once_chance(*, dice: int = 3, rolls: int = 3, faces: Faces = PAWS) -> Fraction:
    """Wrong turn: several tries at hitting with every die at once, setting nothing aside."""
    dice, rolls = _turn(dice, rolls)
    return 1 - (1 - (1 - _miss(faces)) ** dice) ** rolls


class Leaf(NamedTuple):
    """One way that a turn can go: the number of new hits on each roll."""

    hits: tuple[int, ...]
    chance: Fraction
    success: bool


def leaves(*, dice: int = 3, rolls: int = 3, faces: Faces = PAWS) -> list[Leaf]:
    """The plain solution: every path through the tree, weighted. Limit: 20,000 leaves."""
    dice, rolls = _turn(dice, rolls)
    affordable(comb(dice + rolls, rolls), 20_000, "leaves", dice=dice, rolls=rolls)
    miss = _miss(faces)

    def grow(path: tuple[int, ...], chance: Fraction, left: int) -> Iterator[Leaf]:
        if left == 0 or len(path) == rolls:
            yield Leaf(path, chance, left == 0)
            return
        for hits in range(left, -1, -1):
            branch = comb(left, hits) * (1 - miss) ** hits * miss ** (left - hits)
            yield from grow((*path, hits), chance * branch, left - hits)

    return list(grow((), Fraction(1), dice))


def leaf_count_chance(*, dice: int = 3, rolls: int = 3) -> Fraction:
    """Wrong turn: the share of the tree's leaves that succeed, as if all were equally likely."""
    dice, rolls = _turn(dice, rolls)
    # A leaf shares the dice out among the rolls and "never"; a success leaves "never" empty.
    return Fraction(comb(dice + rolls - 1, dice), comb(dice + rolls, dice))


def paws_given_success(*, dice: int = 3, faces: Faces = PAWS) -> dict[int, Fraction]:
    """The chance of each total of paws on a turn that succeeds.

    Limit: `dice` times the highest face is at most 4,000.

    >>> paws_given_success()[4]
    Fraction(4, 9)
    """
    dice = whole("dice", dice, 1, _MOST_DICE)
    hits = Counter(face for face in _faces(faces) if face)
    if not hits:
        raise ValueError("faces must hold at least one hit (above 0), or no turn succeeds")
    affordable(dice * max(hits), 4000, "paws", dice=dice, faces=faces)
    outcomes = hits.total() ** dice
    return {total: Fraction(ways, outcomes) for total, ways in ways_by_total(hits, dice)}


def paws_per_turn(*, dice: int = 3, rolls: int = 3, faces: Faces = PAWS) -> dict[int, Fraction]:
    """The chance of each total of paws over all turns. A failed turn scores 0.

    Limits: as `paws_given_success`, and `dice` times `rolls` is at most 10,000.
    """
    dice, rolls = _turn(dice, rolls)
    affordable(dice * rolls, 10_000, "throws of a die", dice=dice, rolls=rolls)
    faces = _faces(faces)
    success = success_chance(dice=dice, rolls=rolls, faces=faces)
    scores = paws_given_success(dice=dice, faces=faces) if success else {}
    return {0: 1 - success} | {paws: success * chance for paws, chance in scores.items()}


def expected_paws(*, dice: int = 3, rolls: int = 3, faces: Faces = PAWS) -> Fraction:
    """The mean number of paws per turn, counting a failed turn as 0."""
    dice, rolls = _turn(dice, rolls)
    faces = _faces(faces)
    hits = [face for face in faces if face]
    per_die = Fraction(sum(hits), len(hits) or 1)
    return success_chance(dice=dice, rolls=rolls, faces=faces) * dice * per_die


def expected_rolls(*, dice: int = 3, faces: Faces = PAWS) -> Fraction:
    """The mean number of rolls to set every die aside, given as many as it takes.

    Limit: 200 `dice`.
    """
    dice, miss = whole("dice", dice, 1, 200), _miss(faces)
    if miss == 1:
        raise ValueError("faces must hold at least one hit (above 0), or the turn never ends")
    # Inclusion-exclusion over the groups of dice that are all still missing.
    terms = ((-1) ** (k + 1) * comb(dice, k) / (1 - miss**k) for k in range(1, dice + 1))
    return sum(terms, Fraction(0))


def dice_at_even_odds(*, rolls: int = 3, faces: Faces = PAWS) -> int:
    """The most dice that succeed at least half of the time. Limit: an answer below 1,000."""
    one_die = success_chance(dice=1, rolls=rolls, faces=faces)
    if float(one_die) ** _MOST_DICE >= 0.5:
        raise ValueError(
            f"rolls={rolls} with these faces handles {_MOST_DICE:,} dice or more, past the limit. "
            "Use fewer rolls, or faces with more misses"
        )
    dice, chance = 0, one_die
    while 2 * chance >= 1:
        dice, chance = dice + 1, chance * one_die
    return dice


def _turn(dice: int, rolls: int) -> tuple[int, int]:
    return whole("dice", dice, 1, _MOST_DICE), whole("rolls", rolls, 1, _MOST_ROLLS)


def _faces(faces: Faces) -> tuple[int, ...]:
    return wholes("faces", faces, 0, 20, most=100)


def _miss(faces: Faces) -> Fraction:
    faces = _faces(faces)
    return Fraction(faces.count(0), len(faces))
