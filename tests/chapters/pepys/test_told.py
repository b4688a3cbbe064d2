"""What Pepys's wager tells its reader, against chances built up one die at a time."""

from fractions import Fraction as F
from itertools import combinations

from keys import hits_among
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SIX, HALF = F(1, 6), F(1, 2)
BETS = {dice: sum(hits_among(dice, SIX)[dice // 6 :]) for dice in (6, 12, 18)}


def test_reveal():
    assert max(BETS, key=BETS.get) == 6
    answers = [
        Answer("wrong", "same", ["All the same"]),
        Answer("wrong", "eighteen", ["Eighteen dice"]),
        Answer("exact", "six", ["Six dice", *BETS.values()]),
    ]
    check_reveals("pepys", {"reveal": answers})


def test_flaws():
    bad = {"flaw-dependable": ["closer to its target"], "flaw-waste": ["wastes no sixes"]}
    check_flaws("pepys", bad)


def test_exercises():
    five, quiz = hits_among(5, SIX), hits_among(8, F(1, 4))
    expected = {
        "two-of-five": Told(
            five[2], [5, 2], [10, SIX, 2, 1 - SIX, 3], [five[2] / 10, sum(five[2:])]
        ),
        "coins": Told(F(42, 64), [2, F(3, 4), 6], [20, 64, 44, 42], [F(3, 4), HALF]),
        "batches": Told(
            BETS[6] ** 3, [18, 3, 6, 6], [1, 1 - SIX, 6, BETS[6], BETS[18]], [BETS[18]]
        ),
        "guessing": Told(sum(quiz[3:]), [8, 4, 3], [*quiz[:3], 1], [quiz[3], sum(quiz[:3])]),
    }
    check_exercises("pepys", expected)


def exactly(dice, sides, hits):
    hit, placings = F(1, sides), len(list(combinations(range(dice), hits)))
    chance = hits_among(dice, hit)[hits]
    working = [placings, hit, hits, 1 - hit, dice - hits]
    return Told(chance, [dice, sides, 1, hits, 1], working, [chance / placings])


def two_or_more(dice, sides):
    hit = F(1, sides)
    row = hits_among(dice, hit)
    working = [1, 1 - hit, dice, row[0], dice, hit, 1 - hit, dice - 1, row[1], 1]
    return Told(sum(row[2:]), [dice, sides, 1, 2, 1], working, [row[2], sum(row[1:])])


def test_makers():
    check_makers("pepys", {"exactly": exactly, "two-or-more": two_or_more})
