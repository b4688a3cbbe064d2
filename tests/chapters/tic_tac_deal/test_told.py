"""What Tic-Tac-Deal tells its reader, against lists of games."""

from fractions import Fraction as F
from itertools import product
from math import prod

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG = "tic-tac-deal"
WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
LINES = [
    {3, 4, 5},
    {6, 7, 8},
    {9, 10, 11},
    {3, 6, 9},
    {4, 7, 10},
    {5, 8, 11},
    {3, 7, 11},
    {5, 7, 9},
]


def chance(rolls, happens):
    games = (game for game in product(WAYS, repeat=rolls) if happens(set(game)))
    return F(sum(prod(map(WAYS.get, game)) for game in games), 36**rolls)


def has_line(marked):
    return any(line <= marked for line in LINES)


def finishers(marked):
    return [total for total in WAYS if has_line({*marked, total})]


def last_roll(marked):
    needed = finishers(marked)
    ways = [WAYS[total] for total in needed]
    question = [3, 3, *range(3, 12), *marked, 2, 3]
    return Told(F(sum(ways), 36), question, [*needed, 36, *ways], [F(len(needed), 11)])


def three_totals(totals):
    made, ways = chance(3, set(totals).__eq__), [WAYS[total] for total in totals]
    return Told(made, [2, 3, 3, *totals], [*ways, prod(ways), 6, made], [made / 6, F(6, 11**3)])


def test_reveals_and_flaws():
    three, five = chance(3, has_line), chance(5, has_line)
    pairs = {"reveal-three": (F(8, 84), three), "reveal-five": (10 * three, five)}
    tones = ("wrong", "exact")
    check_reveals(
        SLUG,
        {
            name: [Answer(t, 100 * p, [p, p]) for t, p in zip(tones, two, strict=True)]
            for name, two in pairs.items()
        },
    )
    unwasted = chance(3, lambda marked: len(marked - {2, 12}) == 3)
    expected = {
        "flaw-patterns": ["any given pattern", 84, F(1, 84), unwasted, 6, 7, 2, 3],
        "flaw-triples": ["added up once for each triple", three, 10, 5, 4, 2, 10],
    }
    check_flaws(SLUG, expected)


def test_exercises():
    line, needed = three_totals((4, 6, 8)), finishers((5, 7, 8))
    ways, fair = [WAYS[total] for total in needed], F(8 * 6, 9**3)
    five, seven = (chance(4, lambda marked, n=n: n in marked) for n in (5, 7))
    misses = [F(32, 36), 4, 7, F(30, 36), 4, 1, F(26, 36), 4]
    expected = {
        "one-line": Told(line.answer, [4, 6, 8, 3], line.solution, [line.answer / 6, F(1, 84)]),
        "last-roll": Told(
            F(sum(ways), 36),
            [5, 7, 8],
            [*needed, *ways, 36],
            [F(len(needed), n) for n in (6, 9, 11)],
        ),
        "fair-squares": Told(fair, [1, 9, 9, 3], [6, fair, F(8, 84)], [F(8, 84), fair / 6]),
        "both-marked": Told(
            chance(4, {5, 7}.issubset),
            [4, 5, 7],
            [5, *misses],
            [6 * chance(2, {5, 7}.issubset), five * seven],
        ),
        "small-wait": Told(
            F(6, 4) + F(6, 3), [2, 2, 1, 2, 3, 4, 2], [F(3, 2), 2], [3, 1 + F(4, 3)]
        ),
    }
    check_exercises(SLUG, expected)


def test_makers():
    check_makers(SLUG, {"last-roll": last_roll, "three-totals": three_totals})
