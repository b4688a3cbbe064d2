"""Two faces both due, one sheet, every sheet of three rolls, and a class's sheets as bars."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, product
from statistics import mean

from dicebook import parts as kit
from dicebook.formats import percent

from .rules import SHEET, ringed_sixes
from .sheets import ringed_sheet, strip

# A seed whose class lands near both long-run figures, as the chapter says.
_TYPICAL, _SHEETS = 126, 60
_LEFT, _WIDE, _FLOOR, _TALL = 40, 358, 226, 200


def two_missing() -> kit.View:
    return [strip("Ten rolls with no 6, and no 1 either.", (4, 2, 5, 5, 3, 2, 4, 3, 5, 2))]


def one_sheet() -> kit.View:
    return ringed_sheet((2, 5, 1, 3, 3, 4, 1, 6, 2, 6, 5, 4, 1, 2, 5, 6, 3, 1, 6, 4))


def eight_patterns() -> kit.View:
    columns = {"Ways": 180, "Rings": 240, "Ringed sixes": 300, "Share": 364}
    shapes: list[kit.Shape] = [
        kit.Label(x, 26 - 15 * line, word, bold=True)
        for heading, x in columns.items()
        for line, word in enumerate(reversed(heading.split()))
    ]
    for row, sheet in enumerate(product((False, True), repeat=3)):
        y = 56 + 36 * row
        shapes.append(kit.Path([(0, y - 18), (400, y - 18)], "faint", 0.5))
        for at, six in enumerate(sheet):
            if at and not sheet[at - 1]:
                shapes.append(kit.Box(10 + 40 * at, y - 16, 32, 32, "you", 16))
            shapes.append(
                kit.DieAt(26 + 40 * at, y, kit.Die(6, "exact") if six else kit.Die("–"), 21)
            )
        hits = [six for before, six in pairwise(sheet) if not before]
        share = Fraction(sum(hits), len(hits)) if hits else "none"
        cells = (5 ** sheet.count(False), len(hits), sum(hits), share)
        shapes += [
            kit.Label(x, y, str(cell), "plain" if hits else "faint", size=15)
            for x, cell in zip(columns.values(), cells, strict=True)
        ]
    summary = "A dash is a miss. Every sheet that scores a full 1 does it with a single ring."
    return [kit.Diagram(summary, 400, 328, shapes)]


def widening() -> Iterator[kit.Stage]:
    roller = kit.Roller(_TYPICAL)
    sheets = [hits for _ in range(_SHEETS) if (hits := ringed_sixes(roller.dice(SHEET)))]
    handed_in = list(enumerate(sheets))
    by_rings = sorted(handed_in, key=lambda numbered: len(numbered[1]))
    average = mean(Fraction(sum(hits), len(hits)) for hits in sheets)
    sixes, rings = sum(map(sum, sheets)), sum(map(len, sheets))
    order = f"From {len(by_rings[0][1])} ring on the left to {len(by_rings[-1][1])} on the right"
    summary = (
        f"Each of the {len(sheets)} sheets with a ring is a bar, as tall as its share of sixes. "
        f"Levelled out, they would reach {percent(average, 1)}."
    )
    yield kit.Stage(_bars(summary, "The sheets, as handed in", handed_in, widened=False))
    summary = "The tall bars are the sheets with few rings. Yet each is as wide as any other."
    yield kit.Stage(_bars(summary, order, by_rings, widened=False), "Sort them by their rings")
    summary = (
        f"With each sheet as wide as its rings, the level sinks from {percent(average, 1)} to "
        f"{percent(Fraction(sixes, rings), 1)}: {sixes} sixes in {rings} rings."
    )
    yield kit.Stage(_bars(summary, order, by_rings, widened=True), "Widen each sheet to its rings")


def _bars(
    summary: str, order: str, sheets: Sequence[tuple[int, list[bool]]], *, widened: bool
) -> kit.View:
    votes = [len(hits) if widened else 1 for _, hits in sheets]
    shapes: list[kit.Shape] = []
    x, level = float(_LEFT), 0.0
    for (number, hits), vote in zip(sheets, votes, strict=True):
        width, share = _WIDE * vote / sum(votes), sum(hits) / len(hits)
        # A stub under the floor keeps a sheet with no sixes in sight.
        top, height = _FLOOR - _TALL * share, _TALL * share + 4
        drawn = max(width - 1, 0.7)
        shapes.append(kit.Box(x, top, drawn, height, "sim", 0, solid=True, key=f"sheet-{number}"))
        x, level = x + width, level + share * vote / sum(votes)
    for share, words in ((0, "0"), (1 / 6, "1/6"), (1 / 2, "1/2"), (1, "1")):
        shapes.append(kit.Label(_LEFT - 8, _FLOOR - _TALL * share, words, "faint", "end"))
    tone: kit.Tone = "exact" if widened else "wrong"
    y, name = _FLOOR - _TALL * level, "Pooled" if widened else "Average"
    shapes += [
        kit.Path([(_LEFT - 4, _FLOOR - _TALL / 6), (400, _FLOOR - _TALL / 6)], "faint", 1),
        kit.Path([(_LEFT - 4, y), (400, y)], tone, 2.5, key="level"),
        kit.Label(2, 10, "Share of sixes", "faint", "start"),
        kit.Label(398, 10, f"{name}: {percent(level, 1)}", tone, "end", 15, bold=True),
        kit.Label(_LEFT + _WIDE / 2, _FLOOR + 19, order, "faint"),
    ]
    return [kit.Diagram(summary, 400, _FLOOR + 30, shapes)]


TWO_MISSING = kit.Picture("overdue-two-missing", two_missing)
ONE_SHEET = kit.Picture("overdue-sheet", one_sheet)
PATTERNS = kit.Picture("overdue-patterns", eight_patterns)
WIDENING = kit.Stages("overdue-widening", "Sixty sheets, side by side", widening)
