"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction
from itertools import count
from math import ceil

from dicebook import parts as kit
from dicebook.formats import percent, power
from dicebook.puzzles.de_mere import added_chance, win_chance

_ADDED = "That adds up the chances of the rolls, so a game with two hits is counted twice."


def at_least_one(name: str, rolls: int, sides: int) -> kit.Exercise:
    win, miss = win_chance(rolls, sides=sides), 1 - win_chance(1, sides=sides)
    return kit.Exercise(
        name,
        "Warm-up",
        f"A fair die has {sides} sides, numbered from 1. You roll it {rolls} times. "
        f"What is the chance of at least one {sides}?",
        win,
        hint="Find the chance that every roll misses.",
        solution=f"One roll misses with chance {miss}, so all of them miss with chance "
        f"{power(miss, rolls)} = {percent(1 - win)}. Take that from 1.",
        traps=[
            (added_chance(rolls, sides=sides), _ADDED),
            (1 - win, "That is the chance of missing every time. Take it from 1."),
        ],
    )


def enough_rolls(name: str, sides: int, points: int) -> kit.Exercise:
    sure, miss = Fraction(points, 100), 1 - win_chance(1, sides=sides)
    enough = next(rolls for rolls in count() if win_chance(rolls, sides=sides) >= sure)
    return kit.Exercise(
        name,
        "Practice",
        f"A fair die has {sides} sides, numbered from 1. How many rolls do you need, at the "
        f"fewest, for a chance of {points}% or more of at least one {sides}?",
        enough,
        hint=f"Keep multiplying by {miss} until the chance of no {sides} is down to "
        f"{100 - points}%.",
        solution=f"The chance of no {sides} must fall to {100 - points}%. After {enough - 1} "
        f"rolls it is {power(miss, enough - 1)} = {percent(miss ** (enough - 1))}, and after "
        f"{enough} it is {percent(miss**enough)}.",
        traps=[(ceil(sure / added_chance(1, sides=sides)), _ADDED)],
        asks="count",
    )


AT_LEAST_ONE = kit.Maker(
    "de-mere-at-least-one",
    at_least_one,
    {"rolls": range(2, 8), "sides": (4, 6, 8, 10, 12, 20)},
    called="At least one, in a few rolls",
)
ENOUGH_ROLLS = kit.Maker(
    "de-mere-enough-rolls",
    enough_rolls,
    {"sides": (4, 6, 8, 10, 12), "points": (50, 60, 70, 75, 80, 90, 95)},
    called="How many rolls are enough?",
)
