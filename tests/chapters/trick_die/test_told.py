"""What The trick die tells its reader, against a list of every die in the bag and every roll."""

from fractions import Fraction as F
from itertools import product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SIX = F(1, 6)


def ways(die, sixes):
    return sum(set(rolls) == {6} for rolls in product(die, repeat=sixes))


def cells(sixes, fair=99, trick=(6,) * 6):
    """The ways to roll nothing but sixes: with the trick die, and with any die."""
    return ways(trick, sixes), ways(trick, sixes) + fair * ways(range(1, 7), sixes)


def another_six(sixes, fair=99):
    return F(cells(sixes + 1, fair)[1], 6 * cells(sixes, fair)[1])


def test_reveal():
    turned, truth = F(35, 36), F(*cells(2))
    answers = [
        Answer("wrong", 100 * turned, [turned, turned]),
        Answer("exact", 100 * truth, [truth, truth]),
    ]
    check_reveals("trick-die", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-turned": ["is fair with chance", SIX**2, SIX**2, 1],
        "flaw-memory": ["tell us nothing", SIX],
    }
    check_flaws("trick-die", bad)


def test_exercises():
    subtle, lit = cells(2, trick=(1, 2, 3, 6, 6, 6))
    guilty, ill, healthy = F(*cells(3)), 20, 19_980
    flagged = healthy * F(5, 100)
    expected = {
        "small-bag": which_die(9, 1),
        "subtle": Told(F(subtle, lit), [99, 3, 2], [3, 3, subtle, 99, subtle, lit], [F(*cells(2))]),
        "fourth": Told(
            another_six(3), ["fourth", 99, 3, 6], [216, 99, guilty, 1 - guilty], [SIX, guilty]
        ),
        "test": Told(
            ill / (ill + flagged),
            [(ill + healthy) // ill, F(5, 100)],
            [ill + healthy, ill, F(5, 100), healthy, flagged, ill, ill + flagged],
            [F(95, 100)],
        ),
    }
    check_exercises("trick-die", expected)


def story(fair, sixes):
    return [fair, 6, "once", 6] if sixes == 1 else [fair, 6, "twice", 2]


def which_die(fair, sixes):
    trick, lit = cells(sixes, fair)
    return Told(F(trick, lit), story(fair, sixes), [trick, trick, lit], [1 - SIX**sixes])


def next_roll(fair, sixes):
    guilty = F(*cells(sixes, fair))
    question = [*story(fair, sixes), 6]
    return Told(another_six(sixes, fair), question, [guilty, 1 - guilty], [SIX, guilty])


def test_makers():
    check_makers("trick-die", {"which-die": which_die, "next-roll": next_roll})
