"""The states of a three-sided die make a cube, which folds into a line."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from dicebook import parts as kit
from dicebook.puzzles.ramvok import game_profit, visits

from .faces import brief, strip
from .rules import SMALL_COST, SMALL_SIDES
from .states import edges, places, sets_of

_HEIGHT, _LINE = 348, 222
_SIZES = range(SMALL_SIDES + 1)
_SPOTS = {
    faces: (200 + 140 * place, 30 + 96 * (SMALL_SIDES - len(faces)))
    for faces, place in places(SMALL_SIDES).items()
}


def cube() -> kit.View:
    notes = [
        kit.Label(x, y + 16, f"R = {brief(game_profit(faces, SMALL_COST))}" if faces else "the end")
        for faces, (x, y) in _SPOTS.items()
    ]
    summary = (
        f"The {len(_SPOTS)} states of a three-sided die are the corners of a cube, hung from its "
        "full corner. Each flip moves you along one edge, up or down."
    )
    return _picture(summary, [*_corners(lift=8), *notes])


def folding() -> Iterator[kit.Stage]:
    alike = "Forget the profits. The states in a row have the same edges up, and the same down."
    yield kit.Stage(_picture(alike, list(_corners(lift=0))))
    links = [
        kit.Path([(_LINE, _level(size) + 23), (_LINE, _level(size - 1) - 23)], key=f"gap {size}")
        for size in _SIZES[1:]
    ]
    folded = f"The {len(_SPOTS)} states have become {len(_SIZES)} stops on a line."
    yield kit.Stage(_picture(folded, [*_stops(), *links]), "Fold each row into one")
    walk = [*_stops(), *_steps()]
    chances = "A flip picks any face. If it picks a visible one you step down, and otherwise up."
    yield kit.Stage(_picture(chances, walk), "Give each step its chance")
    summary = (
        "The cube folded into a line, with the chance of each step. The games played in a row "
        "are shared equally among its states."
    )
    yield kit.Stage(_picture(summary, [*walk, *_games()]), "Count the games")


def _corners(lift: float) -> Iterator[kit.Shape]:
    for upper, lower in edges(SMALL_SIDES):
        (x, y), (to_x, to_y) = _SPOTS[upper], _SPOTS[lower]
        lean, key = (to_x - x) / 7, f"gap {len(upper)}/{upper}{lower}"
        yield kit.Path([(x + lean, y + 27), (to_x - lean, to_y - 27)], "plain", 1.4, key=key)
    for faces, (x, y) in _SPOTS.items():
        key = f"row {len(faces)}/{faces}"
        yield kit.Box(x - 49, y - 27, 98, 54, "exact" if faces else "faint", 9, key=key)
        yield from strip(x, y - lift, faces, SMALL_SIDES, 27, keyed=True)


def _level(size: int) -> float:
    return 50 + 90 * (SMALL_SIDES - size)


def _stops() -> Iterator[kit.Shape]:
    yield from (kit.Label(80, 9, "States", "faint"), kit.Label(_LINE, 9, "Faces visible", "faint"))
    for size in _SIZES:
        y, sets = _level(size), sets_of(size, SMALL_SIDES)
        yield kit.Path([(122, y), (_LINE - 28, y)], "faint", 0.8)
        yield kit.Box(
            _LINE - 20, y - 20, 40, 40, "exact" if size else "faint", 20, key=f"row {size}"
        )
        yield kit.Label(_LINE, y, str(size), size=18, bold=True)
        for n, faces in enumerate(sets):
            yield from strip(
                80, y + 22 * (n - (len(sets) - 1) / 2), faces, SMALL_SIDES, 21, keyed=True
            )


def _steps() -> Iterator[kit.Shape]:
    for size in _SIZES[1:]:
        top, bottom, down = _level(size) + 24, _level(size - 1) - 24, Fraction(size, SMALL_SIDES)
        yield kit.Path([(_LINE - 8, top), (_LINE - 8, bottom)], arrow=True, key=f"gap {size}/down")
        yield kit.Label(_LINE - 30, (top + bottom) / 2, str(down), size=15)
        if size > 1:  # The blank die never comes back.
            up = 1 - Fraction(size - 1, SMALL_SIDES)
            yield kit.Path(
                [(_LINE + 8, bottom), (_LINE + 8, top)], arrow=True, key=f"gap {size}/up"
            )
            yield kit.Label(_LINE + 30, (top + bottom) / 2, str(up), size=15)


def _games() -> Iterator[kit.Shape]:
    yield from (
        kit.Label(342, 9, "Games played", "faint"),
        kit.Label(342, _level(0), "the end", "faint"),
    )
    for size, each in visits(SMALL_SIDES).items():
        games = brief(comb(SMALL_SIDES, size) * each)
        yield kit.Label(342, _level(size) - 9, games, "exact", size=18, bold=True)
        yield kit.Label(342, _level(size) + 11, f"{brief(each)} on each state")


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, 400, _HEIGHT, shapes)]


CUBE = kit.Picture("super-ramvok-cube", cube)
LINE = kit.Stages("super-ramvok-line", "Fold the cube", folding)
