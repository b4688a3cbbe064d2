"""What Galileo's dice tells its reader, against a list of every roll."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def partitions(dice, total, sides=6):
    rolls = product(range(1, sides + 1), repeat=dice)
    return Counter(tuple(sorted(roll)) for roll in rolls if sum(roll) == total)


def opened(found):
    return [figure for faces, ways in sorted(found.items()) for figure in (*faces, ways)]


def two_dice(sides, total):
    found = partitions(2, total, sides)
    working = [*opened(found), found.total(), sides, sides, sides**2]
    traps = [F(len(found), sides**2), F(1, 2 * sides - 1)]
    return Told(F(found.total(), sides**2), [2, sides, 1, total], working, traps)


def three_dice(sides, total):
    found = partitions(3, total, sides)
    traps = [len(found), *[6 * len(found)] * (min(found.values()) < 6)]
    return Told(found.total(), [sides, 1, sides**3, total], opened(found), traps)


def test_reveal_and_flaw():
    nine, ten = partitions(3, 9), partitions(3, 10)
    assert ten.total() > nine.total()
    answers = [
        Answer("wrong", "same", ["No difference", len(nine), len(ten)]),
        Answer("exact", "10", [10, F(ten.total(), 216), F(nine.total(), 216)]),
    ]
    check_reveals("galileo", {"reveal": answers})
    figures = [len(nine), 9, len(ten), 10, 9, 10, 3, 3, 3, 1, 3, 5]
    check_flaws("galileo", {"flaw": ["same number of partitions have the same chance", *figures]})


def test_exercises():
    eights = partitions(4, 8)
    expected = {
        "two-dice": two_dice(6, 8),
        "race": Told(F(6, 11), [2, 6, 7, 7], [5, 6, 6, 7], [F(3, 6), F(6, 36)]),
        "all-different": Told(F(120, 216), [3, 3], [6, 5, 4, 120, 216], [F(20, 56), F(20, 216)]),
        "four-dice": Told(eights.total(), [4, 6, 6, 6, 6, 8], opened(eights), [5, 5 * 24]),
    }
    check_exercises("galileo", expected)


def test_makers():
    check_makers("galileo", {"total-of-two": two_dice, "total-of-three": three_dice})
