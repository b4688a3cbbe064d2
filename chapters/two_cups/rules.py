"""The stall's two cups. A throw wins if its dice average 4 or more."""

from fractions import Fraction
from typing import NamedTuple

from dicebook import parts as kit

Throw = tuple[int, ...]
TARGET, STAKE = 4, 1


class Cup(NamedTuple):
    name: str
    dice: int
    prize: int

    @property
    def title(self) -> str:
        return f"{self.name.capitalize()} cup"

    def throw(self, roller: kit.Roller) -> Throw:
        return roller.dice(self.dice)


def average(throw: Throw) -> Fraction:
    return Fraction(sum(throw), len(throw))


def won(throw: Throw) -> bool:
    return sum(throw) >= TARGET * len(throw)


CUPS = SMALL, BIG = Cup("small", 3, 3), Cup("big", 12, 4)
