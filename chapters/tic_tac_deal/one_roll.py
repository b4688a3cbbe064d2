"""The games in one state roll once more, and those that reach the same board are merged."""

from collections import Counter
from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.formats import listed

from . import rules
from .boards import miniature
from .counting import OUTCOMES, WAYS

_MARKED = frozenset({6, 7})
_FLOOR, _COUNTER = 196, 10
# One counter for each game: its total, and which way of rolling that it is.
_GAMES = [(total, way) for total, ways in WAYS.items() for way in range(ways)]
_FRESH = [total for total in rules.SQUARES if total not in _MARKED]
_WASTED = [total for total in WAYS if total not in _FRESH]


def one_roll() -> Iterator[kit.Stage]:
    waiting = [
        _counter(125 + 30 * (n % 6), _FLOOR - _COUNTER * (n // 6), game, "plain")
        for n, game in enumerate(_GAMES)
    ]
    start = f"These {OUTCOMES} counters are games with {listed(sorted(_MARKED))} marked."
    yield kit.Stage(_picture(f"{start} How they got here makes no difference.", waiting))

    columns: dict[int, float] = {total: 20 + 36 * n for n, total in enumerate(WAYS)}
    rolled = [
        *_piles(columns),
        *(kit.Label(x, _FLOOR + 14, str(n), key=f"{n}") for n, x in columns.items()),
    ]
    shared = f"Give each game a different one of the {OUTCOMES} rolls, and pile them by total."
    yield kit.Stage(_picture(shared, rolled), "Roll once more")

    alike = f"Look at the boards under {listed(_WASTED)}. They are all the same."
    yield kit.Stage(_picture(alike, [*rolled, *_boards(columns, 32)]), "Mark the boards")

    columns = dict.fromkeys(_WASTED, 27) | {total: 80 + 49 * n for n, total in enumerate(_FRESH)}
    merged = [*_piles(columns), *_boards(columns, 44), kit.Label(27, _FLOOR + 14, "wasted")]
    for total in _FRESH:
        merged.append(kit.Label(columns[total], _FLOOR + 14, str(total), key=f"{total}"))
        if _tone(total) == "exact":
            merged.append(kit.Label(columns[total], _FLOOR + 82, "a line!", "exact", bold=True))
    summary = (
        f"With {listed(sorted(_MARKED))} marked, the {OUTCOMES} rolls lead to {len(_FRESH)} new "
        "states, or back to this one. A count for each board is all that we need to keep."
    )
    yield kit.Stage(_picture(summary, merged), "Merge the ones that match")


def _tone(total: int) -> kit.Tone:
    return "exact" if rules.lines_made({*_MARKED, total}) else "you"


def _counter(x: float, y: float, game: tuple[int, int], tone: kit.Tone) -> kit.Shape:
    return kit.Box(x - 13, y - 8, 26, 8, tone, 3, solid=True, key=f"{game}")


def _piles(columns: dict[int, float]) -> Iterator[kit.Shape]:
    """The games, each in the column of its total. Totals that share a column share a pile."""
    heights: Counter[float] = Counter()
    for total, way in _GAMES:
        x = columns[total]
        yield _counter(x, _FLOOR - _COUNTER * heights[x], (total, way), "plain")
        heights[x] += 1
    for x, games in heights.items():
        yield kit.Label(x, _FLOOR - _COUNTER * games - 10, str(games), size=15, bold=True)


def _boards(columns: dict[int, float], size: float) -> Iterator[kit.Shape]:
    for total, x in columns.items():
        y, tone = _FLOOR + 48, _tone(total)
        yield kit.Box(x - size / 2, y - size / 2, size, size, "faint", 5, key=f"frame {total}")
        yield from miniature(x, y, size - 5, {*_MARKED, total}, tone, key=f"board/{total}")


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    before = miniature(200, 50, 96, _MARKED, "you", numbered=True, key="board")
    return [kit.Diagram(summary, 400, _FLOOR + 92, [*before, *shapes])]


ONE_ROLL = kit.Stages("tic-tac-deal-one-roll", "Where can one roll lead?", one_roll)
