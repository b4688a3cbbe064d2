"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction
from itertools import combinations

from dicebook import parts as kit
from dicebook.formats import listed, out_of

from .counting import OUTCOMES, WAYS, finishers, in_order, marked_chance, roll_chance
from .rules import SQUARES, lines_made

_THREES = list(combinations(SQUARES, 3))
_AS_EQUALS = "That counts the totals as if they were equally likely."


def last_roll(name: str, marked: tuple[int, ...]) -> kit.Exercise | None:
    needed = finishers(marked)
    if lines_made(set(marked)) or not needed:
        return None
    return kit.Exercise(
        name,
        "Warm-up",
        "A 3 by 3 board has the rows 3 4 5, then 6 7 8, then 9 10 11. You have marked "
        f"{listed(marked)}. You roll two ordinary dice once, and mark their total if it is on the "
        "board. What is the chance that you then have three in a row, across, down or diagonally?",
        roll_chance(needed),
        hint="Sketch the board. Each pair of your marks may be two thirds of a line.",
        solution=f"You need {listed(needed, 'or')}. Of the {OUTCOMES} ways that two dice can land, "
        f"{' + '.join(str(WAYS[number]) for number in needed)} will do.",
        traps=[(Fraction(len(needed), len(WAYS)), _AS_EQUALS)],
    )


def three_totals(name: str, totals: tuple[int, ...]) -> kit.Exercise:
    chance = marked_chance(totals, 3)
    return kit.Exercise(
        name,
        "Practice",
        "You roll two ordinary dice and add them, three times. What is the chance that the three "
        f"totals are {listed(totals)}, in any order?",
        chance,
        hint="Multiply the ways to roll each total. Then count the orders.",
        solution=f"One order has {' × '.join(str(WAYS[total]) for total in totals)} = "
        f"{in_order(totals)} ways, and there are 6 orders. That makes "
        f"{out_of(chance, OUTCOMES**3)}.",
        traps=[
            (chance / 6, "That allows only one order. Three totals can arrive in 6."),
            (Fraction(6, len(WAYS) ** 3), _AS_EQUALS),
        ],
        places=4,
    )


LAST_ROLL = kit.Maker(
    "tic-tac-deal-last-roll",
    last_roll,
    {"marked": _THREES},
    called="Three in a row on the last roll",
)
THREE_TOTALS = kit.Maker(
    "tic-tac-deal-three-totals",
    three_totals,
    {"totals": _THREES},
    called="Three totals in any order",
)
