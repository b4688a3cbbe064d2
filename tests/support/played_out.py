"""The games with choices or a board, solved by trying everything. No solver is used."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import factorial, prod

SUMS = Counter(a + b for a, b in product(range(1, 7), repeat=2))
ROWS, COLUMNS = [{3, 4, 5}, {6, 7, 8}, {9, 10, 11}], [{3, 6, 9}, {4, 7, 10}, {5, 8, 11}]
LINES = [*ROWS, *COLUMNS, {3, 7, 11}, {5, 7, 9}]


def has_line(marks):
    return any(line <= set(marks) for line in LINES)


def finishers(marks):
    return [total for total in sorted(SUMS) if has_line([*marks, total])]


@cache
def _hands(rolls):
    """Each handful of sums, in no order, with the number of games that roll it."""
    return [
        (
            set(hand),
            factorial(rolls)
            * prod(map(SUMS.get, hand))
            // prod(map(factorial, Counter(hand).values())),
        )
        for hand in combinations_with_replacement(SUMS, rolls)
    ]


def marks_chance(rolls, wanted):
    """The chance that the set of sums from so many rolls of two dice is `wanted`."""
    return Fraction(sum(games for marks, games in _hands(rolls) if wanted(marks)), 36**rolls)


@cache
def sticky_score(dice, sides, lowest=None):
    """Try every set of dice to freeze, or follow the rule of freezing `lowest` and up."""
    if dice == 0:
        return Fraction(0)
    total = 0
    for roll in product(range(1, sides + 1), repeat=dice):
        if lowest is None:
            options = [kept for n in range(dice) for kept in combinations(roll, n + 1)]
        else:
            options = [[face for face in roll if face >= lowest] or [max(roll)]]
        total += max(sum(kept) + sticky_score(dice - len(kept), sides, lowest) for kept in options)
    return total / sides**dice


def sticky_values(roll, sides):
    """What it is worth to freeze the first die of `roll`, the first two, and so on."""
    return [sum(roll[:n]) + sticky_score(len(roll) - n, sides) for n in range(1, len(roll) + 1)]


def stopping_prize(faces, plan):
    """The mean prize from taking at least `plan[0]` on turn one, and so on, then any last roll."""
    prize, still_going = Fraction(0), Fraction(1)
    for lowest in (*plan, min(faces)):
        prize += still_going * Fraction(sum(n for n in faces if n >= lowest), len(faces))
        still_going *= Fraction(sum(n < lowest for n in faces), len(faces))
    return prize


def best_plan(faces, turns):
    """The best of all the plans that grow no fussier as the turns run out."""
    plans = (plan[::-1] for plan in combinations_with_replacement(sorted(faces), turns - 1))
    return max(plans, key=lambda plan: stopping_prize(faces, plan))


def best_prize(faces, turns):
    return stopping_prize(faces, best_plan(faces, turns))
