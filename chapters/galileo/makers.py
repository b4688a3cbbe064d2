"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles import galileo

from .drawing import opened_in_words

_UNORDERED = "That counts each sum once, whatever its order. Tell the dice apart."


def two_dice(name: str, sides: int, total: int) -> kit.Exercise | None:
    ways = galileo.total_ways(dice=2, sides=sides)
    if ways.get(total, 0) < 2:
        return None
    return kit.Exercise(
        name,
        "Warm-up",
        f"Two fair dice each have {sides} sides, numbered from 1. "
        f"What is the chance that they add up to {total}?",
        galileo.total_chance(total, dice=2, sides=sides),
        hint="Call one die red and the other blue. For each red face, which blue face would do?",
        solution="The sums, with their numbers of orderings in brackets, are "
        f"{opened_in_words(total, 2, sides)}. That makes {ways[total]} outcomes out of "
        f"{sides} × {sides} = {sides**2}.",
        traps=[
            (Fraction(galileo.partition_counts(dice=2, sides=sides)[total], sides**2), _UNORDERED),
            (Fraction(1, len(ways)), "That treats all the totals as equally likely."),
        ],
    )


def three_dice(name: str, sides: int, total: int) -> kit.Exercise | None:
    found = galileo.partitions(total, sides=sides)
    if not 2 <= len(found) <= 6:
        return None
    ways = galileo.total_ways(sides=sides)[total]
    traps = [(len(found), _UNORDERED)]
    if ways < 6 * len(found):
        traps.append((6 * len(found), "Swapping two equal faces does not make a new outcome."))
    return kit.Exercise(
        name,
        "Practice",
        f"A red, a green and a blue die each have {sides} sides, numbered from 1. "
        f"How many of their {sides**3:,} outcomes add up to {total}?",
        ways,
        hint="List the sums, smallest number first. In how many orders can each be rolled?",
        solution="The sums, with their numbers of orderings in brackets, are "
        f"{opened_in_words(total, 3, sides)}. Add up the brackets.",
        traps=traps,
        asks="count",
    )


TWO_DICE = kit.Maker(
    "galileo-total-of-two",
    two_dice,
    {"sides": (4, 6, 8, 10), "total": range(3, 20)},
    called="A total of two dice",
)
THREE_DICE = kit.Maker(
    "galileo-total-of-three",
    three_dice,
    {"sides": (4, 6, 8, 10), "total": range(5, 29)},
    called="Count the ways to a total of three dice",
)
