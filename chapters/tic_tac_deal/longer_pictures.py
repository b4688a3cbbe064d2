"""The pictures of longer games: triples of rolls, and the wait for a line."""

from fractions import Fraction
from itertools import combinations

from dicebook import parts as kit
from dicebook.formats import decimal, listed, percent
from dicebook.puzzles.tic_tac_deal import added_triples_chance, expected_rolls, win_chance

from . import rules
from .boards import tile

_REPEATS = ((2, 4), (3, 4), (5, 3), (6, 1), (4, 4))
_LONGEST = 20


def triples() -> kit.View:
    shapes: list[kit.Shape] = []
    for row, roll in enumerate(_REPEATS):
        shapes += kit.roll_at(30, 18 + 35 * row, roll, 28)
    counted = 0
    for column, rows in enumerate(combinations(range(len(_REPEATS)), 3)):
        x, wins = 84 + 33 * column, rules.won(tuple(_REPEATS[row] for row in rows))
        tone: kit.Tone = "exact" if wins else "faint"
        shapes.append(kit.Path([(x, 18 + 35 * rows[0]), (x, 18 + 35 * rows[-1])], tone, 2))
        for row in rows:
            shapes += tile(x, 18 + 35 * row, 26, sum(_REPEATS[row]), tone)
        if wins:
            shapes.append(kit.Label(x, 188, "line", "exact", bold=True))
        counted += wins
    summary = (
        f"One game, which rolled {listed(map(sum, _REPEATS))}. Each column is a triple of its "
        f"rolls. It is a single win, but adding counts it {counted} times."
    )
    return [kit.Diagram(summary, 400, 198, shapes)]


def curve() -> kit.View:
    chances = {rolls: win_chance(rolls) for rolls in range(_LONGEST + 1)}
    half = next(rolls for rolls, chance in chances.items() if 2 * chance > 1)
    added = [(rolls, added_triples_chance(rolls)) for rolls in range(2, 7)]
    chart = kit.Chart(
        f"A line is more likely than not from {half} rolls on. The truth levels off, while adding "
        "the triples goes through the roof.",
        kit.Axis("Rolls", (0, _LONGEST), whole=True),
        kit.Axis(
            "Chance of a line", (0, Fraction(6, 5)), [(n / 4, f"{25 * n}%") for n in range(5)]
        ),
        [
            kit.Line(added, "wrong", "Adding triples", dots=True),
            kit.Line(list(chances.items()), "exact", "The truth", dots=True),
            kit.Note(10, chances[10], percent(chances[10]), "exact", "end"),
            kit.Note(_LONGEST, chances[_LONGEST], percent(chances[_LONGEST]), "exact", "end"),
        ],
        height=300,
    )
    return [chart]


def wait() -> kit.View:
    needed = [(roll, 1 - win_chance(roll - 1)) for roll in range(1, _LONGEST + 1)]
    chart = kit.Chart(
        "Each bar is the share of games that need that roll. Stacked up, with all the tiny ones "
        f"that follow, they make {decimal(expected_rolls())} rolls a game.",
        kit.Axis("Roll", (0.4, _LONGEST + 0.6), whole=True),
        kit.Axis("Games still going", (0, 1), percent=True),
        [kit.Bars(needed, "exact")],
        height=220,
    )
    return [chart]


TRIPLES = kit.Picture("tic-tac-deal-triples", triples)
CURVE = kit.Picture("tic-tac-deal-curve", curve)
WAIT = kit.Picture("tic-tac-deal-wait", wait)
