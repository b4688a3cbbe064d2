"""The pictures of the three-roll game: its patterns, its squares and its lines."""

from collections.abc import Iterator
from itertools import combinations, product
from math import factorial

from dicebook import parts as kit
from dicebook.formats import plural

from .boards import dashed, miniature
from .counting import OUTCOMES, WAYS, in_order
from .rules import LINES, SQUARES

_ROLLS = list(product(range(1, 7), repeat=2))


def patterns() -> Iterator[kit.Stage]:
    triples = list(combinations(SQUARES, 3))
    spots = {
        triple: (18.5 + 33 * (n % 12), 17 + 33 * (n // 12)) for n, triple in enumerate(triples)
    }
    shelf = kit.Path([(2, 242), (398, 242)], "faint", 1)
    every = [shape for triple in triples for shape in _pattern(*spots[triple], 28, triple, "plain")]
    hunt = f"Here are all {len(triples)} ways to mark three squares. How many lines can you spot?"
    yield kit.Stage([kit.Diagram(hunt, 400, 298, [shelf, *every])])
    shapes: list[kit.Shape] = [shelf]
    for triple in triples:
        if triple not in LINES:
            shapes += _pattern(*spots[triple], 28, triple, "plain")
    for n, line in enumerate(LINES):
        shapes += _pattern(28.5 + 49 * n, 273, 43, line, "exact")
    summary = f"Of the {len(triples)} patterns, the {len(LINES)} at the bottom are lines."
    yield kit.Stage([kit.Diagram(summary, 400, 298, shapes)], "Pull out the lines")


def _pattern(
    x: float, y: float, size: float, triple: tuple[int, ...], tone: kit.Tone
) -> Iterator[kit.Shape]:
    cell = 0.29 * size
    yield kit.Box(
        x - size / 2,
        y - size / 2,
        size,
        size,
        "faint" if tone == "plain" else tone,
        4,
        key=dashed(triple),
    )
    for number in triple:
        row, column = divmod(SQUARES.index(number), 3)
        left, top = x + cell * (column - 1.44), y + cell * (row - 1.44)
        key = f"{number} of {dashed(triple)}"
        yield kit.Box(left, top, 0.88 * cell, 0.88 * cell, tone, 1.5, solid=True, key=key)


def squares() -> Iterator[kit.Stage]:
    table = [die for a, b in _ROLLS for die in _roll(65 * b - 27, 50 * a - 13, (a, b), 26, "plain")]
    equal = f"The {OUTCOMES} rolls of two dice. Each is as likely as any other."
    yield kit.Stage([kit.Diagram(equal, 400, 324, table)])
    piles: list[kit.Shape] = []
    for total, ways in WAYS.items():
        x = 36 * total - 52
        piles.append(kit.Box(x - 16.5, 255 - 30 * ways, 33, 30 * ways, "faint", 5))
        piles.append(kit.Label(x, 272, str(total), size=18, bold=True, key=str(total)))
        piles.append(kit.Label(x, 244 - 30 * ways, str(ways), "exact", size=15))
        for n, roll in enumerate(_making(total)):
            piles += _roll(x, 240 - 30 * n, roll, 14.5, "exact")
    piles.append(kit.Label(200, 302, "Total", "faint"))
    uneven = f"The totals are not equally likely: a 7 has {WAYS[7]} ways, and a 3 only {WAYS[3]}."
    yield kit.Stage([kit.Diagram(uneven, 400, 324, piles)], "Pile them up by total")
    summary = (
        f"All {OUTCOMES} rolls, each on the square that it marks. "
        "The middle row gets the most, and two rolls get no square at all."
    )
    yield kit.Stage([kit.Diagram(summary, 400, 324, list(_dealt()))], "Deal them onto the board")


def _making(total: int) -> list[tuple[int, ...]]:
    return [roll for roll in _ROLLS if sum(roll) == total]


def _roll(
    x: float, y: float, roll: tuple[int, ...], size: float, tone: kit.Tone
) -> list[kit.Shape]:
    return [*kit.roll_at(x, y, roll, size, tone, key=str(roll))]


def _dealt() -> Iterator[kit.Shape]:
    corners = {number: (2 + 133 * (n % 3), 2 + 97 * (n // 3)) for n, number in enumerate(SQUARES)}
    yield from (kit.Box(left, top, 129, 93, "faint", 10) for left, top in corners.values())
    for number, (left, top) in corners.items():
        yield kit.Label(left + 22, top + 17, str(number), size=21, bold=True, key=str(number))
        yield kit.Label(
            left + 119, top + 17, plural(WAYS[number], "way"), "exact", "end", bold=True
        )
        for n, roll in enumerate(_making(number)):
            yield from _roll(
                left + 23.5 + 41 * (n % 3), top + 48 + 26 * (n // 3), roll, 18.5, "exact"
            )
    yield kit.Label(200, 310, "Off the board:", "faint", "end")
    for n, roll in enumerate(roll for roll in _ROLLS if sum(roll) not in SQUARES):
        yield from _roll(228 + 44 * n, 310, roll, 18.5, "plain")


def lines() -> kit.View:
    games = {line: factorial(3) * in_order(line) for line in LINES}
    ranked = sorted(games, key=games.__getitem__, reverse=True)
    shapes: list[kit.Shape] = [
        kit.Label(40, 10, "Line", "faint", "start"),
        kit.Label(226, 10, "Ways × orders", "faint", "end"),
        kit.Label(274, 10, "Games", "faint", "end"),
    ]
    for row, line in enumerate(ranked):
        y = 38 + 33 * row
        product_text = f"{' × '.join(str(WAYS[number]) for number in line)}  ×  {factorial(3)}"
        shapes += [
            *miniature(16, y, 26, line, "exact"),
            kit.Label(40, y, dashed(line), anchor="start", size=14, bold=True),
            kit.Label(226, y, product_text, anchor="end", size=14),
            kit.Label(274, y, str(games[line]), anchor="end", size=14, bold=True),
            kit.Box(284, y - 8, 114 * games[line] / games[ranked[0]], 16, "exact", solid=True),
        ]
    shapes += [
        kit.Path([(130, 288), (276, 288)], "faint", 1),
        kit.Label(226, 302, "All lines", anchor="end", size=14),
        kit.Label(274, 302, f"{sum(games.values()):,}", "exact", "end", 14, bold=True),
    ]
    summary = (
        f"The lines are far from equal: {dashed(ranked[0])} wins more than "
        f"{games[ranked[0]] // games[LINES[0]]} times as many games as {dashed(LINES[0])}."
    )
    return [kit.Diagram(summary, 400, 314, shapes)]


PATTERNS = kit.Stages("tic-tac-deal-patterns", "Every pattern of three marks", patterns)
SQUARES_PICTURE = kit.Stages("tic-tac-deal-squares", "Which squares do the dice favour?", squares)
LINES_PICTURE = kit.Picture("tic-tac-deal-lines", lines)
