"""The knockout's ladder bends round, and meets itself."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, pi, sin

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.puzzles.efron_dice import win_table

from . import circle
from .odds import CIRCLE, KNOCKOUT, beats
from .rules import DICE

_RUNGS = {name: 30 + 112 * rung for rung, name in enumerate(reversed(KNOCKOUT))}
_MIDDLE = 160.0
# An arrow can bend into an arc of the ring only if it has as many points.
_ALONG = [place / (len(circle.TURNS) - 1) for place in range(len(circle.TURNS))]


def bend() -> Iterator[kit.Stage]:
    top, *_, bottom = _RUNGS
    summary = f"The knockout’s ladder, with {top} on top. Each arrow points at the loser."
    yield kit.Stage(_picture(summary, [*_ladder()]))

    y, reach = (_RUNGS[top] + _RUNGS[bottom]) / 2, (_RUNGS[bottom] - _RUNGS[top]) / 2
    climb = [(266 + 64 * sin(pi * way), y + reach * cos(pi * way)) for way in _ALONG]
    upset = circle.match(climb, beats(bottom, top), (364, y), "you", 16, f"{bottom} wins")
    summary = f"{bottom} beats {top}. That arrow points up, which no ladder allows."
    yield kit.Stage(_picture(summary, [*_ladder(), *upset]), "Add the missing match")

    summary = f"The same dice and the same arrows. Is {top} still the best, for being on top?"
    yield kit.Stage(_picture(summary, _ring(top)), "Bend the ladder")

    steps = listed(f"{die} beats {after}" for die, after in pairwise([*CIRCLE, CIRCLE[0]]))
    yield kit.Stage(_picture(f"{steps}. There is no top.", _ring(bottom)), "Turn the circle")


def _ladder() -> Iterator[kit.Shape]:
    for name, y in _RUNGS.items():
        yield kit.Label(38, y, name, size=16, bold=True, key=name)
        for place, face in enumerate(DICE[name]):
            yield kit.DieAt(
                _MIDDLE + 31 * (place - 2.5), y, kit.Die(face), 30, key=f"{name} {place}"
            )
    for (winner, y), (loser, _) in pairwise(_RUNGS.items()):
        down = [(_MIDDLE, y + 26 + 56 * way) for way in _ALONG]
        label_at = _MIDDLE + 38, y + 54
        yield from circle.match(down, beats(winner, loser), label_at, "exact", 16, f"{winner} wins")


def _ring(top: str) -> list[kit.Shape]:
    faces = circle.seated(DICE)
    table = win_table(faces=faces)
    x, y = circle.WIDTH / 2, circle.HEIGHT / 2
    wins, games = table[0][1].as_integer_ratio()
    return [
        *circle.ring(faces, table, CIRCLE.index(top)),
        kit.Label(x, y - 26, "Each beats the next", size=16),
        kit.Label(x, y + 8, f"{wins} times in {games}", "exact", size=28, bold=True),
    ]


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, circle.WIDTH, circle.HEIGHT, shapes)]


BEND = kit.Stages("efron-dice-circle", "Which die goes on top?", bend)
