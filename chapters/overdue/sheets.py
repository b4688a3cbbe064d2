"""Rolls drawn in rows, with rings."""

from collections.abc import Container

from dicebook import parts as kit
from dicebook.formats import percent, plural

from .rules import Rolls, ringed_sixes, rings

_CELL = 40


def strip(summary: str, rolls: Rolls, ringed: Container[int] = (), across: int = 10) -> kit.Diagram:
    shapes: list[kit.Shape] = []
    for at, face in enumerate(rolls):
        row, column = divmod(at, across)
        x, y = _CELL * column, (_CELL + 2) * row + 1
        if at in ringed:
            shapes.append(kit.Box(x + 1, y + 1, _CELL - 2, _CELL - 2, "you", _CELL))
        die = kit.Die(face, "exact" if face == 6 else "plain")
        shapes.append(kit.DieAt(x + _CELL / 2, y + _CELL / 2, die, 26))
    return kit.Diagram(summary, _CELL * across, (_CELL + 2) * -(-len(rolls) // across), shapes)


def ringed_sheet(sheet: Rolls) -> kit.View:
    hits = ringed_sixes(sheet)
    summary = (
        f"This sheet’s {plural(len(hits), 'ring')} caught {plural(sum(hits), 'six', 'sixes')}: "
        f"a share of {percent(sum(hits) / len(hits), 0)}."
    )
    return [strip(summary, sheet, rings(sheet))]
