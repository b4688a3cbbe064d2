"""The props, phrases and wrong turns that several lessons' questions share."""

from collections.abc import Callable, Collection, Sequence
from math import cos, sin, tau

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.parts.bank import Sum, Turn

Value = int | str | kit.Blank
Pair = Sequence[Value]

ADDED = Turn("That adds the probabilities. For one thing and then another, multiply.")
OVERLAP = Turn("That adds the chances of events that can happen together.", "de-mere-flaw")
OPPOSITE = Turn("That is the probability of the opposite event. Take it from 1.")
ONE_ORDER = Turn("That is only one of the orders in which it can happen.", "galileo-flaw")
ALL_ALIKE = Turn("That treats the results as equally likely. They are not.", "horse-race-flaw-fair")
LEAVES = Turn("That counts the paths, which are not equally likely.", "outfoxed-flaw-leaves")
ONE_PATH = Turn("That is one path. There is more than one way for it to happen.")
EVERYONE = Turn("That is out of them all. Count only those that fit what you are told.")
TURNED = Turn("That is the conditional probability the other way round.", "trick-die-flaw-turned")


def point(hundredths: int) -> str:
    """35 is 0.35."""
    return f"{hundredths / 100:g}"


def rest(chance: str) -> str:
    """The probability of the opposite, written in the same way."""
    return Sum(f"1 − {chance}", int(chance.partition("/")[2] or 0)).result


def added(terms: Sequence[object], over: int = 0) -> Sum:
    return Sum(" + ".join(map(str, terms)), over)


def multiplied(terms: Sequence[object], over: int = 0) -> Sum:
    return Sum(" × ".join(map(str, terms)), over)


def spinner(labels: Sequence[object]) -> kit.Figure:
    """Equal sectors round a hub, with a pointer at the top."""

    def at(turns: float, radius: float) -> tuple[float, float]:
        return 120 + radius * sin(tau * turns), 100 - radius * cos(tau * turns)

    shapes: list[kit.Shape] = [kit.Path([at(step / 60, 84) for step in range(61)], width=1.8)]
    for place, label in enumerate(labels):
        shapes.append(kit.Path([at(0, 0), at((place + 0.5) / len(labels), 84)], width=1.2))
        shapes.append(kit.Label(*at(place / len(labels), 57), str(label), size=14))
    shapes.append(kit.Path([at(0, 98), at(0, 76)], width=2.4, arrow=True))
    summary = "The spinner’s sectors are all the same size."
    return kit.Figure(summary, 240, 188, shapes, reading=f"Its sectors are {listed(labels)}.")


def row_table(top: str, heads: Sequence[int | str], side: str, values: Pair) -> kit.Figure:
    """One row of values, under their heads."""
    summary = f"The table gives the {side.lower()} for each {top.lower()}."
    return kit.two_way(summary, [side], heads, [values], column_label=top)


def grid(
    labels: Sequence[str],
    rows: Sequence[int],
    columns: Sequence[int],
    score: Callable[[int, int], int],
    struck: Collection[tuple[int, int]] = (),
) -> kit.Figure:
    """A sample space with its first row done, and the rest to fill in."""
    cells = [
        [kit.Blank(score(row, column)) if at else score(row, column) for column in columns]
        for at, row in enumerate(rows)
    ]
    summary = "Each cell is one equally likely outcome."
    return kit.two_way(
        summary, rows, columns, cells, row_label=labels[0], column_label=labels[1], struck=struck
    )


def two_stages(
    heads: Sequence[str], names: Sequence[str], first: Pair, *seconds: Pair, ends: Pair = ("",) * 4
) -> kit.Figure:
    """A tree with two forks in a row. The last two `names` are for the second stage."""
    branches = [
        kit.Branch(
            names[at],
            first[at],
            [kit.Branch(names[to - 2], then[to], end=ends[2 * at + to]) for to in (0, 1)],
        )
        for at, then in enumerate(seconds)
    ]
    return kit.tree("Each branch carries its probability.", branches, heads=heads)


def crowd(total: Value, names: Sequence[str], first: Pair, *seconds: Pair) -> kit.Figure:
    """A frequency tree that splits twice. The last two `names` are for the second split."""
    branches = [
        kit.Branch(names[at], first[at], [kit.Branch(names[to - 2], then[to]) for to in (0, 1)])
        for at, then in enumerate(seconds)
    ]
    return kit.frequency_tree("Each number splits into the two after it.", total, branches)


def survey(rows: Sequence[str], columns: Sequence[str], *cells: Pair) -> kit.Figure:
    return kit.two_way("The table shows the results.", rows, columns, cells, totals=True)


def hoops(a: str, b: str, *regions: Value) -> kit.Figure:
    """The `regions` are A only, both, B only, and neither."""
    held = dict(zip(["A", "AB", "B", ""], regions, strict=True))
    return kit.venn("A Venn diagram of A and B.", {"A": a, "B": b}, held)
