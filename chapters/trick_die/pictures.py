"""Every die against every pair of rolls. Two sixes light one row and one thin column."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.formats import both
from dicebook.puzzles.trick_die import trick_chance

from .rules import FAIR, SEEN

_PAIRS = 6 ** len(SEEN)
_LEFT, _TOP, _WIDE, _HIGH = 62, 26, 9, 2.6
_RIGHT, _FOOT = _LEFT + _WIDE * _PAIRS, _TOP + _HIGH * FAIR
_ACROSS, _SQUARE = 15, 24


def gathering() -> Iterator[kit.Stage]:
    cells = f"{(FAIR + 1) * _PAIRS:,}"
    grid = f"A row for each die and a column for each pair of rolls: {cells} equally likely cells."
    yield kit.Stage(_picture(grid, _grid()))
    column = f"Each fair die rolls two sixes in one column of the {_PAIRS}. That is a thin strip."
    yield kit.Stage(_picture(column, [*_grid(), *_column()]), "Light the fair dice’s two sixes")
    row = "The trick die rolls two sixes in every column. But it has only the one row."
    yield kit.Stage(_picture(row, [*_grid(), *_column(), *_row()]), "Light the trick die’s")
    share = (
        f"Two sixes come in {FAIR + _PAIRS} cells, and the trick die is behind {_PAIRS} of them: "
        f"{both(trick_chance(SEEN))}."
    )
    yield kit.Stage(_picture(share, list(_gathered())), "Keep only the lit cells")


def _grid() -> list[kit.Shape]:
    columns = (_LEFT + _WIDE * n for n in range(1, _PAIRS))
    rows = (_TOP + _HIGH * n for n in range(1, FAIR))
    return [
        kit.Box(_LEFT, _TOP, _RIGHT - _LEFT, _HIGH * (FAIR + 1), "faint", 0),
        *(kit.Path([(x, _TOP), (x, _FOOT + _HIGH)], "faint", 0.4) for x in columns),
        *(kit.Path([(_LEFT, y), (_RIGHT, y)], "faint", 0.4) for y in rows),
        kit.Path([(_LEFT, _FOOT), (_RIGHT, _FOOT)], "you", 0.6),
        kit.Label((_LEFT + _RIGHT) / 2, 12, f"{_PAIRS} ways to fall twice"),
        kit.Label(_LEFT - 6, 146, f"{FAIR} fair", anchor="end"),
        kit.Label(_LEFT - 6, 162, "dice", anchor="end"),
        kit.Label(_LEFT - 6, _FOOT + 1, "Trick die", "you", "end", bold=True),
    ]


def _cell(name: str, column: int, row: int, tone: kit.Tone) -> kit.Box:
    x, y = _LEFT + _WIDE * column, _TOP + _HIGH * row
    return kit.Box(x, y, _WIDE, _HIGH, tone, 0, solid=True, key=name)


def _column() -> list[kit.Shape]:
    return [_cell(f"fair-{die}", _PAIRS - 1, die, "plain") for die in range(FAIR)]


def _row() -> list[kit.Shape]:
    return [_cell(f"trick-{pair}", pair, FAIR, "you") for pair in range(_PAIRS)]


def _gathered() -> Iterator[kit.Shape]:
    names = [f"fair-{die}" for die in range(FAIR)] + [f"trick-{pair}" for pair in range(_PAIRS)]
    for place, name in enumerate(names):
        row, column = divmod(place, _ACROSS)
        tone: kit.Tone = "plain" if place < FAIR else "you"
        x, y = 21 + _SQUARE * column, 38 + _SQUARE * row
        yield kit.Box(x, y, _SQUARE - 3, _SQUARE - 3, tone, 3, solid=True, key=name)
    yield kit.Label(21, 20, f"{FAIR} from lucky fair dice", anchor="start", size=15, bold=True)
    yield kit.Label(378, 272, f"{_PAIRS} from the trick die", "you", "end", 15, bold=True)


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, 400, 296, shapes)]


def tree() -> kit.View:
    def falls(lucky: int, draws: int, tone: kit.Tone) -> list[kit.Branch]:
        return [kit.Branch("two sixes", lucky, tone=tone), kit.Branch("not", draws - lucky)]

    kinds = [
        kit.Branch("fair", FAIR * _PAIRS, falls(FAIR, FAIR * _PAIRS, "exact")),
        kit.Branch("trick", _PAIRS, falls(_PAIRS, _PAIRS, "you")),
    ]
    summary = f"Two sixes come {FAIR} times from fair dice, and {_PAIRS} from the trick die."
    return [kit.frequency_tree(summary, (FAIR + 1) * _PAIRS, kinds)]


TREE = kit.Picture("trick-die-tree", tree)
GRID = kit.Stages("trick-die-grid", "Where do two sixes come from?", gathering)
