"""The ways to earn praise, and every pair of flights, which looks the same both ways round."""

from collections.abc import Iterator
from itertools import product
from math import sqrt

from dicebook import parts as kit
from dicebook.formats import decimal
from dicebook.puzzles.praise_and_blame import first_mean, flight_chances, second_mean

from .rules import GOOD, SCORES

_CELL = 29


def stars() -> kit.View:
    ways = sorted((way for way in product(range(1, 7), repeat=2) if sum(way) in GOOD), key=sum)
    shapes: list[kit.Shape] = [kit.Label(358, 10, "Average", "faint")]
    rows: list[tuple[str, kit.Tone]] = [("Talent", "exact"), ("Luck", "you")]
    for row, (name, tone) in enumerate(rows):
        y, faces = 40 + 42 * row, [way[row] for way in ways]
        shapes.append(kit.Label(2, y, name, tone, "start", 15, bold=True))
        shapes += [
            kit.DieAt(84 + 42 * i, y, kit.Die(face, tone), 34) for i, face in enumerate(faces)
        ]
        shapes.append(kit.Label(358, y, decimal(sum(faces) / len(faces)), tone, size=16, bold=True))
    shapes += [kit.Label(84 + 42 * i, 10, str(sum(way)), "faint") for i, way in enumerate(ways)]
    summary = "The praised pilots are just as lucky as they are talented."
    return [kit.Diagram(summary, 400, 104, shapes)]


def swapping() -> Iterator[kit.Stage]:
    yield kit.Stage(
        _grid(
            "A bigger blob holds more pilots. Most of the praised, in the last three columns, "
            "fall below the diagonal: they did worse the second time.",
            [],
        )
    )
    middles = [_at(score, second_mean([score])) for score in SCORES]
    line: list[kit.Shape] = [kit.Path(middles, "exact", 3)]
    line += [kit.Box(x - 4, y - 4, 8, 8, "exact", 4, solid=True) for x, y in middles]
    halved = "The columns’ averages lie on a line that is half as steep as the diagonal."
    yield kit.Stage(_grid(halved, line), "Mark each column’s average")
    backwards = (
        "With the flights swapped, the blobs and the line of averages are the same. The second "
        f"flight’s stars average {decimal(first_mean(GOOD))}, and had averaged only "
        f"{decimal(second_mean(GOOD))} on the first."
    )
    yield kit.Stage(_grid(backwards, line, swapped=True), "Swap the two flights")


def _at(across: kit.Number, up: kit.Number) -> tuple[float, float]:
    return 62 + _CELL * float(across - 2), 324 - _CELL * float(up - 2)


def _grid(summary: str, line: list[kit.Shape], *, swapped: bool = False) -> kit.View:
    across, up = ("Second", "First") if swapped else ("First", "Second")
    shapes: list[kit.Shape] = [
        kit.Path([_at(1.6, 1.6), _at(12.4, 12.4)], "wrong"),
        kit.Label(398, 10, "The same again", "wrong", "end"),
        kit.Label(2, 10, f"{up} flight", anchor="start", size=14, bold=True),
        kit.Label(_at(7, 2)[0], 370, f"{across} flight", size=14, bold=True),
        kit.Box(290, 307, 12, 12, "you", 6, solid=True),
        kit.Label(308, 313, "Praised", "you", "start"),
    ]
    for score in SCORES:
        x, y = _at(score, score)
        shapes += [kit.Label(x, 349, str(score), "faint"), kit.Label(32, y, str(score), "faint")]
    for (first, second), chance in flight_chances().items():
        x, y = _at(second, first) if swapped else _at(first, second)
        r, key = 75 * sqrt(chance), f"{first}-{second}"
        tone: kit.Tone = "you" if first in GOOD else "faint"
        shapes.append(kit.Box(x - r, y - r, 2 * r, 2 * r, tone, r, solid=first in GOOD, key=key))
    return [kit.Diagram(summary, 400, 380, [*shapes, *line])]


STARS = kit.Picture("praise-and-blame-stars", stars)
SWAPPING = kit.Stages("praise-and-blame-swapping", "Every pair of flights", swapping)
