"""At least one six: two dice are rolled out of sight, and one is a six. Are both?

A "six" is the top face, whatever the number of sides. The answer depends on how you `learned`:

- "asked": you asked whether there is a six, and were told yes.
- "glimpsed": you caught sight of one die, any die as likely as another, and it was a six.
- "saw_first": you looked at the first die, and it was a six. This keeps other rolls than
  "glimpsed" does, but gives the same chances for the number of sixes.

Limits: 1 to 1,000 `dice` of 2 to 1,000 `sides`. Functions that list rolls allow 100,000 of them.
"""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from dicebook._totals import ways_by_matches
from dicebook.puzzles._checks import affordable, shown, whole

__all__ = [
    "WAYS_TO_LEARN",
    "Weighing",
    "all_sixes_chance",
    "independent_chance",
    "news_by_roll",
    "news_chance",
    "plain_all_sixes_chance",
    "sixes_given_news",
    "weighings",
]

Roll = tuple[int, ...]
WAYS_TO_LEARN = ("asked", "glimpsed", "saw_first")


def news_by_roll(learned: str = "asked", *, dice: int = 2, sides: int = 6) -> dict[Roll, Fraction]:
    """For every roll, the chance that it brings you news of a six. Limit: 100,000 rolls.

    >>> news_by_roll("asked")[2, 6], news_by_roll("glimpsed")[2, 6]
    (Fraction(1, 1), Fraction(1, 2))
    """
    learned, dice, sides = _puzzle(learned, dice, sides)
    affordable(sides**dice, 100_000, "rolls", dice=dice, sides=sides)

    def news(roll: Roll) -> Fraction:
        if learned == "glimpsed":
            return Fraction(roll.count(sides), dice)
        return Fraction(sides in (roll if learned == "asked" else roll[:1]))

    return {roll: news(roll) for roll in product(range(1, sides + 1), repeat=dice)}


def plain_all_sixes_chance(learned: str = "asked", *, dice: int = 2, sides: int = 6) -> Fraction:
    """The plain solution: the share of the news that comes from all sixes. Limit: 100,000 rolls."""
    news = news_by_roll(learned, dice=dice, sides=sides)
    return news[(sides,) * dice] / sum(news.values())


def news_chance(learned: str = "asked", *, dice: int = 2, sides: int = 6) -> Fraction:
    """The chance of getting news of a six at all."""
    learned, dice, sides = _puzzle(learned, dice, sides)
    looked_at = dice if learned == "asked" else 1
    return 1 - Fraction(sides - 1, sides) ** looked_at


def all_sixes_chance(learned: str = "asked", *, dice: int = 2, sides: int = 6) -> Fraction:
    """The chance that every die is a six, given the news, which all sixes is sure to bring.

    >>> all_sixes_chance("asked"), all_sixes_chance("glimpsed")
    (Fraction(1, 11), Fraction(1, 6))
    """
    learned, dice, sides = _puzzle(learned, dice, sides)
    return Fraction(1, sides) ** dice / news_chance(learned, dice=dice, sides=sides)


class Weighing(NamedTuple):
    """One line of Bayes' rule: the rolls with so many sixes."""

    sixes: int
    rolls: int
    news: Fraction  # the chance that such a roll brings you news of a six

    @property
    def weight(self) -> Fraction:
        return self.rolls * self.news


def weighings(learned: str = "asked", *, dice: int = 2, sides: int = 6) -> list[Weighing]:
    """Weigh each number of sixes, from 0 up, by how likely it is to bring the news.

    >>> [str(line.weight) for line in weighings("glimpsed")]
    ['0', '5', '1']
    """
    learned, dice, sides = _puzzle(learned, dice, sides)
    return [
        Weighing(sixes, rolls, Fraction(sixes > 0) if learned == "asked" else Fraction(sixes, dice))
        for sixes, rolls in enumerate(ways_by_matches(dice, sides))
    ]


def sixes_given_news(
    learned: str = "asked", *, dice: int = 2, sides: int = 6
) -> dict[int, Fraction]:
    """The chance of each number of sixes, from 1 up, given the news: its share of the weight."""
    lines = weighings(learned, dice=dice, sides=sides)[1:]
    total = sum(line.weight for line in lines)
    return {line.sixes: line.weight / total for line in lines}


def independent_chance(*, dice: int = 2, sides: int = 6) -> Fraction:
    """Wrong turn: however you learned of the six, treat "the other dice" as a fresh roll."""
    dice, sides = _dice(dice, sides)
    return Fraction(1, sides) ** (dice - 1)


def _dice(dice: int, sides: int) -> tuple[int, int]:
    return whole("dice", dice, 1, 1000), whole("sides", sides, 2, 1000)


def _puzzle(learned: str, dice: int, sides: int) -> tuple[str, int, int]:
    if not isinstance(learned, str) or learned not in WAYS_TO_LEARN:
        choices = ", ".join(map(repr, WAYS_TO_LEARN))
        raise ValueError(f"learned must be one of {choices}, not {shown(learned)}")
    return learned, *_dice(dice, sides)
