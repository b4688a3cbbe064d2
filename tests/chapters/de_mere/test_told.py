"""What De Méré's bets tells its reader, against chances built up a roll at a time."""

from fractions import Fraction as F
from itertools import count

from keys import hits_among
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def won(rolls, sides):
    return sum(hits_among(rolls, F(1, sides))[1:])


def at_least_one(rolls, sides):
    win, miss = won(rolls, sides), F(sides - 1, sides)
    traps = [F(rolls, sides), 1 - win]
    return Told(win, [sides, 1, rolls, sides], [miss, miss, rolls, 1 - win, 1], traps)


def enough_rolls(sides, points):
    sure = F(points, 100)
    enough = next(rolls for rolls in count() if won(rolls, sides) >= sure)
    added = next(rolls for rolls in count() if F(rolls, sides) >= sure)
    before = [enough - 1, F(sides - 1, sides), enough - 1, 1 - won(enough - 1, sides)]
    working = [sides, 1 - sure, *before, enough, 1 - won(enough, sides)]
    return Told(enough, [sides, 1, sure, sides], working, [added])


def test_reveal_and_flaw():
    assert won(4, 6) > F(1, 2) > won(24, 36)
    answers = [
        Answer("wrong", "same", [F(4, 6), F(24, 36)]),
        Answer("exact", "six", [won(4, 6), "the better bet"]),
        Answer("exact", None, [won(24, 36), "loses more"]),
    ]
    check_reveals("de-mere", {"reveal": answers})
    check_flaws("de-mere", {"flaw": ["the sum of their chances", F(1, 6)]})


def test_exercises():
    sixes = hits_among(4, F(1, 6))
    misses = [F(5, 6), F(4, 5), F(3, 4), F(2, 3), F(2, 6)]
    expected = {
        "small-die": at_least_one(3, 4),
        "cards": Told(F(4, 6), [6, 1, 6, 4, 6], [6, F(4, 6), *misses], [won(4, 6)]),
        "nine-in-ten": enough_rolls(6, 90),
        "two-sixes": Told(
            sum(sixes[2:]), [4, 2], [sixes[0], 5, 5, 5, sixes[1], 1], [F(6, 36), sixes[2]]
        ),
    }
    check_exercises("de-mere", expected)


def test_makers():
    check_makers("de-mere", {"at-least-one": at_least_one, "enough-rolls": enough_rolls}, most=14)
