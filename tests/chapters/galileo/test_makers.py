"""Each made answer, against a list of every roll."""

from fractions import Fraction
from itertools import product

from dicebook._chapters.galileo.makers import THREE_DICE, TWO_DICE

from made import made


def making(exercise, dice, sides, total):
    assert f"{sides} sides" in exercise.question and f"up to {total}?" in exercise.question
    return [roll for roll in product(range(1, sides + 1), repeat=dice) if sum(roll) == total]


def test_two_dice():
    for numbers, exercise in made(TWO_DICE):
        rolls = making(exercise, 2, **numbers)
        assert exercise.answer == Fraction(len(rolls), numbers["sides"] ** 2)


def test_three_dice():
    for numbers, exercise in made(THREE_DICE):
        rolls = making(exercise, 3, **numbers)
        assert exercise.answer == len(rolls)
        assert exercise.traps[0][0] == len({tuple(sorted(roll)) for roll in rolls})
