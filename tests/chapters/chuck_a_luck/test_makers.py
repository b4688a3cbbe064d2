"""Each made answer, against a count that uses no solver."""

from fractions import Fraction
from itertools import product

from dicebook._chapters.chuck_a_luck.makers import FAIR_PRIZE, ONE_DIE, TWO_DICE

from made import made


def mean(sides, *pays):
    gains = [pays[roll.count(0)] for roll in product(range(sides), repeat=len(pays) - 1)]
    return Fraction(sum(gains), len(gains))


def says(exercise, *phrases):
    return all(phrase in exercise.question for phrase in phrases)


def test_one_die():
    for numbers, exercise in made(ONE_DIE):
        sides, prize, stake = numbers.values()
        assert says(exercise, f"{sides} sides", f"win {prize} coins", f"lose {stake}.")
        assert exercise.answer == mean(sides, -stake, prize)


def test_two_dice():
    for numbers, exercise in made(TWO_DICE):
        sides, single, double = numbers.values()
        assert says(exercise, f"{sides} sides", f"win {single} if just one", f"{double} if both")
        assert exercise.answer == mean(sides, -1, single, double)


def test_fair_prize():
    for numbers, exercise in made(FAIR_PRIZE):
        sides, single, double = numbers.values()
        assert says(exercise, f"{sides} sides", f"{single} if just one", f"{double} if just two")
        assert mean(sides, -1, single, double, exercise.answer) == 0
