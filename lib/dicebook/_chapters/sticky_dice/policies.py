"""Ways to choose. Each takes a roll, highest die first, and says how many dice to freeze."""

from fractions import Fraction
from functools import cache

from dicebook._chapters.sticky_dice.rules import Roll
from dicebook.puzzles.sticky_dice import choices, expected_score


def above_average(roll: Roll, sides: int = 6) -> int:
    return max(1, len([face for face in roll if 2 * face > sides + 1]))


@cache
def best(roll: Roll) -> int:
    return next(len(choice.frozen) for choice in choices(roll) if choice.best)


def cost(roll: Roll, frozen: Roll) -> Fraction:
    """The points lost on average by freezing these dice, which need not be the highest."""
    most = max(choice.value for choice in choices(roll))
    return most - sum(frozen) - expected_score(len(roll) - len(frozen))
