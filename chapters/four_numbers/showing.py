"""How picks and rolls are counted and shown throughout the chapter."""

from collections.abc import Iterable

from dicebook import parts as kit
from dicebook.puzzles.four_numbers import win_chance

from . import rules

OUTCOMES: int = rules.SIDES**rules.DICE
EXAMPLE = (2, 6, 1, 3)


def named(pick: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(pick)))


def wins(pick: Iterable[int]) -> int:
    """The number of outcomes that `pick` wins in the real game."""
    return int(win_chance(pick) * OUTCOMES)


def gain(held: rules.Pick, number: int) -> int:
    """The outcomes that `number` wins and `held` does not."""
    return wins([*held, number]) - wins(held)


def rolled(dice: rules.Roll, pick: rules.Pick, tone: kit.Tone) -> list[kit.Die]:
    """The dice, with the pair that hit in `tone`."""
    pair = rules.hit(dice, pick)
    return [
        kit.Die(face, tone, "hit", rolled=True) if place in pair else kit.Die(face, rolled=True)
        for place, face in enumerate(dice)
    ]
