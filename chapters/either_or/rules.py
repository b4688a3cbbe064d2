"""Roll a red die and a blue. You hold "a double" and one more card, and either wins."""

from collections.abc import Callable
from typing import NamedTuple

from dicebook import parts as kit


class Roll(NamedTuple):
    red: int
    blue: int


class Card(NamedTuple):
    name: str
    true_on: Callable[[Roll], bool]


DOUBLE = Card("A double", lambda roll: roll.red == roll.blue)
CARDS = {
    "six": Card("Red six", lambda roll: roll.red == 6),
    "seven": Card("Total 7", lambda roll: sum(roll) == 7),
    "ten": Card("10 or more", lambda roll: sum(roll) >= 10),
}


def throw(roller: kit.Roller) -> Roll:
    return Roll(*roller.dice(2))


def wins(card: str, roll: Roll) -> bool:
    return DOUBLE.true_on(roll) or CARDS[card].true_on(roll)
