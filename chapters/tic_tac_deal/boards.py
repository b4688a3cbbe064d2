"""Boards as they are drawn: full size, and in miniature for diagrams."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from dicebook import parts as kit

from . import rules


def board(marked: set[int], tone: kit.Tone, *, label: str = "") -> kit.Board:
    """The show's board."""
    in_line = set(chain(*rules.lines_made(marked)))

    def square(number: int) -> kit.Square:
        if number in in_line:
            return kit.Square(str(number), "exact", "in line")
        if number in marked:
            return kit.Square(str(number), tone, "marked")
        return kit.Square(str(number), "faint")

    return kit.Board([square(number) for number in rules.SQUARES], 3, label)


def miniature(
    x: float,
    y: float,
    size: float,
    marked: Collection[int],
    tone: kit.Tone,
    *,
    numbered: bool = False,
    key: str = "",
) -> Iterator[kit.Shape]:
    """The show's board centred on a point, with its marked squares filled in."""
    cell = size / 3
    for place, number in enumerate(rules.SQUARES):
        row, column = divmod(place, 3)
        across, down = x + cell * (column - 1), y + cell * (row - 1)
        own = key and f"{number} of {key}"
        if numbered:
            yield from tile(
                across, down, 0.9 * cell, number, tone if number in marked else "faint", own
            )
            continue
        side, ink = (0.88 * cell, tone) if number in marked else (0.3 * cell, "faint")
        yield kit.Box(
            across - side / 2, down - side / 2, side, side, ink, cell / 6, solid=True, key=own
        )


def tile(
    x: float, y: float, size: float, number: int, tone: kit.Tone, key: str = ""
) -> list[kit.Shape]:
    """One numbered square, centred on a point."""
    frame = kit.Box(x - size / 2, y - size / 2, size, size, tone, size / 6, key=key)
    return [
        frame,
        kit.Label(x, y, str(number), tone, size=max(13, size * 0.45), bold=tone != "faint"),
    ]


def dashed(numbers: Iterable[int]) -> str:
    """A line by name, such as 6–7–8."""
    return "–".join(map(str, numbers))
