"""The television studio: a board in lights, and a contestant behind a desk."""

from collections.abc import Iterator
from itertools import chain

from dicebook import parts as kit
from dicebook.parts import props

from . import rules

HEIGHT = 250
_X, _Y, _PITCH = 116, 112, 58

SET = kit.Group(
    [
        props.curtain(226, "violet"),
        kit.Patch("M300-10L226 226h172z", "shine", opacity=0.13),
        kit.Patch(props.rect(0, 222, 400, HEIGHT - 222), "night"),
        props.lights(_X, _Y, 200, 200),
    ]
)
DESK = kit.Group(
    [
        kit.Patch("M238 132h152l-10 108h-132z", "teal"),
        kit.Patch(props.rect(232, 124, 164, 12, 5), "gold"),
    ]
)


def _centre(number: int) -> tuple[int, int]:
    row, column = divmod(rules.SQUARES.index(number), 3)
    return _X + _PITCH * (column - 1), _Y + _PITCH * (row - 1)


def squares(marked: set[int], waiting: int | None) -> Iterator[kit.Shape]:
    lines = rules.lines_made(marked)
    for number in rules.SQUARES:
        paint: kit.Paint = "chalk" if number == waiting else "blue"
        if number in marked:
            paint = "gold" if number in chain(*lines) else "red"
        ink: kit.Paint = "soot" if paint in ("chalk", "gold") else "chalk"
        tile: list[kit.Shape] = [kit.Patch(props.rect(-26, -26, 52, 52, 7), paint)]
        if number in marked:
            tile.append(kit.Patch(props.oval(0, 0, 21), edge=ink, width=3))
        tile.append(props.words(0, 0, str(number), ink, 26))
        yield kit.Group(tile, *_centre(number), motion="flip", key=f"square-{number}")
    if waiting:
        yield kit.Spot(*_centre(waiting), 52, 52, str(waiting), "mark", "mark it")


def lamps(used: int, limit: int) -> kit.Group:
    """One for each roll, which goes out when it is made."""
    lit = [
        kit.Patch(props.oval(22 * n - 11 * (limit - 1), 0, 7), "gold" if n >= used else "night")
        for n in range(limit)
    ]
    return kit.Group(lit, 314, 222, early=True, key="lamps")
