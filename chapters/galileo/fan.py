"""The partitions of 9 and 10 fan out into their orderings, which are then counted."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.puzzles.galileo import Partition, orderings, partitions, total_ways

from .drawing import added
from .rules import BETS

_TOP, _ROW, _ACROSS = 50, 50, 3


def fan() -> Iterator[kit.Stage]:
    nine, ten = (total_ways()[total] for total in BETS)
    rows, first, lonely = len(_rows(9)), _rows(9)[0], _rows(9)[-1]
    yield kit.Stage(_lists(0, f"Each list has {rows} partitions. Is each one a single outcome?"))
    many = f"{added(first.faces)} is really {first.ways} outcomes: one for each order of the dice."
    yield kit.Stage(_lists(1, many), "Fan out the top row")
    last = f"The lists match until the last row, where {added(lonely.faces)} has only one order."
    yield kit.Stage(_lists(rows, last), "Fan out the rest")
    shapes = [shape for total in BETS for shape in _counted(total, nine)]
    verdict = f"10 has {ten} outcomes and 9 has only {nine}, so 10 is the better bet."
    yield kit.Stage(_picture(verdict, shapes), "Count them up")


def _rows(total: int) -> list[Partition]:
    return sorted(partitions(total), key=lambda partition: -partition.ways)


def _left(total: int) -> float:
    return 1 + 202 * BETS.index(total)


def _lists(opened: int, summary: str) -> kit.View:
    """Both lists, with their first `opened` rows fanned out."""
    shapes: list[kit.Shape] = []
    for total in BETS:
        x, rows = _left(total), _rows(total)
        ways = added([partition.ways for partition in rows])
        whole = opened == len(rows)
        shapes += _heading(total, ways if whole else f"{len(rows)} partitions", "faint")
        for row, (faces, count) in enumerate(rows):
            y = _TOP + _ROW * row
            shapes.append(kit.Box(x, y, 196, _ROW - 4, "faint", 8))
            if row >= opened:
                shapes += kit.roll_at(x + 58, y + 23, faces, 33, key=f"{faces}")
                shapes.append(kit.Label(x + 152, y + 23, added(faces), "faint", size=15))
                continue
            shapes.append(kit.Label(x + 186, y + 23, str(count), "exact", size=16, bold=True))
            for at, roll in enumerate(orderings(faces)):
                down = 23 if count <= _ACROSS else 13 + 20 * (at // _ACROSS)
                across = 31 + 59 * (at % _ACROSS)
                shapes += kit.roll_at(x + across, y + down, roll, 17, "exact", key=f"{faces}/{at}")
    return _picture(summary, shapes)


def _counted(total: int, fewer: int) -> Iterator[kit.Shape]:
    """Every outcome of `total` in rows, with those past the `fewer` of its rival picked out."""
    rolls = [(faces, *each) for faces, _ in _rows(total) for each in enumerate(orderings(faces))]
    yield from _heading(total, f"{len(rolls)} outcomes", "exact")
    yield kit.Box(_left(total), _TOP, 196, 296, "faint", 8)
    for place, (faces, at, roll) in enumerate(rolls):
        x, y = _left(total) + 34 + 64 * (place % _ACROSS), _TOP + 20 + 32 * (place // _ACROSS)
        yield from kit.roll_at(
            x, y, roll, 19, "exact" if place < fewer else "you", key=f"{faces}/{at}"
        )


def _heading(total: int, count: str, tone: kit.Tone) -> list[kit.Shape]:
    x = _left(total) + 98
    return [
        kit.Label(x, 12, f"Total {total}", size=18, bold=True),
        kit.Label(x, 34, count, tone, size=15, bold=tone == "exact"),
    ]


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, 400, 348, shapes)]


FAN = kit.Stages("galileo-fan", "How many outcomes hide in each partition?", fan)
