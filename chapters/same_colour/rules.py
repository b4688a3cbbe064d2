"""Dice come out of a bag one at a time, and stay out."""

from collections.abc import Sequence
from typing import Literal

from dicebook import parts as kit

Colour = Literal["red", "blue"]
Hand = tuple[Colour, ...]

COLOURS: Hand = ("red", "blue")
BAG: Hand = ("red", "red", "blue", "blue")


def left_after(hand: Hand) -> list[Colour]:
    bag = list(BAG)
    for colour in hand:
        bag.remove(colour)
    return bag


def draw(roller: kit.Roller, hand: Hand = ()) -> Hand:
    """The `hand`, with one more die."""
    return (*hand, roller.face(left_after(hand)))


def play(roller: kit.Roller) -> Hand:
    return draw(roller, draw(roller))


def same(hand: Sequence[Colour]) -> bool:
    return len(set(hand)) == 1
