"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction
from math import comb

from dicebook import parts as kit
from dicebook.formats import percent, power
from dicebook.puzzles.pepys import six_chances, win_chance

_ONE_PLACING = "That is one placing of the hits. Multiply by the number of placings."


def exactly_so_many(name: str, dice: int, sides: int, hits: int) -> kit.Exercise:
    hit = Fraction(1, sides)
    chance = six_chances(dice, chance=hit)[hits]
    return kit.Exercise(
        name,
        "Warm-up",
        f"You throw {dice} fair dice with {sides} sides, numbered from 1. "
        f"What is the chance that exactly {hits} of them show a 1?",
        chance,
        hint="Find the chance of one placing of the 1s, and then count the placings.",
        solution=f"There are {comb(dice, hits)} placings, each with chance {power(hit, hits)} × "
        f"{power(1 - hit, dice - hits)}.",
        traps=[(chance / comb(dice, hits), _ONE_PLACING)],
    )


def at_least_two(name: str, dice: int, sides: int) -> kit.Exercise:
    hit = Fraction(1, sides)
    chances = six_chances(dice, chance=hit)
    return kit.Exercise(
        name,
        "Practice",
        f"You throw {dice} fair dice with {sides} sides, numbered from 1. "
        "What is the chance that at least two of them show a 1?",
        win_chance(2, dice, chance=hit),
        hint="You lose with no 1s, or with exactly one.",
        solution=f"No 1 has chance {power(1 - hit, dice)} = {percent(chances[0])}. Exactly one has "
        f"{dice} × {hit} × {power(1 - hit, dice - 1)} = {percent(chances[1])}. Take both from 1.",
        traps=[
            (chances[2], "That is exactly two. Three or more will do as well."),
            (1 - chances[0], "That is at least one. A single 1 loses too."),
        ],
    )


EXACTLY = kit.Maker(
    "pepys-exactly",
    exactly_so_many,
    {"dice": range(5, 10), "sides": (4, 6, 8), "hits": (2, 3)},
    called="Binomial: exactly so many",
)
AT_LEAST_TWO = kit.Maker(
    "pepys-two-or-more",
    at_least_two,
    {"dice": range(4, 13), "sides": (4, 6, 8, 10)},
    called="Binomial: at least two",
)
