"""Dice with some faces blank, and short ways to write their numbers."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.formats import decimal

from .rules import Faces, Play, full_die

BLANK = kit.Die("", "faint")


def brief(value: kit.Number, places: int = 2) -> str:
    """A decimal without its trailing zeros."""
    return decimal(value, places).rstrip("0").rstrip(".")


def strip(
    x: float, y: float, faces: Faces, sides: int, size: float, *, keyed: bool = False
) -> Iterator[kit.DieAt]:
    """Every face of one die in a row, centred on a point."""
    for face in full_die(sides):
        place, key = face - (sides + 1) / 2, f"{face} of {faces}" if keyed else ""
        yield kit.DieAt(
            x + place * (size + 1), y, kit.Die(face) if face in faces else BLANK, size, key=key
        )


def turns_of(play: Play, tone: kit.Tone, *, rolled: bool) -> list[kit.Die]:
    """A die for each turn bought: those refused, the latest in `tone`, and those to come."""
    refused = [kit.Die(face, "faint", "refused") for face in play.rolls[:-1]]
    latest = kit.Die(play.prize, tone, "prize" if play.over else "", rolled=rolled)
    to_come = kit.Die("", "faint", "unused") if play.over else kit.Die("?", "faint")
    return [*refused, latest, *[to_come] * play.left]
