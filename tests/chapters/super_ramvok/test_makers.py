"""Each made answer, against trying every plan with no solver."""

from functools import cache

from dicebook._chapters.super_ramvok.makers import BEST_PROFIT, TWO_TURNS

from made import made
from played_out import best_prize


def test_two_turns():
    for numbers, exercise in made(TWO_TURNS):
        assert "give {}, {}, {} or {}.".format(*numbers["faces"]) in exercise.question
        assert exercise.answer == best_prize(numbers["faces"], 2)


def test_best_profit():
    prize = cache(best_prize)
    for numbers, exercise in made(BEST_PROFIT):
        sides, cost = numbers["sides"], numbers["cost"]
        assert f"1 to {sides}." in exercise.question and f"{float(cost)} of a" in exercise.question
        profits = (prize(range(1, sides + 1), turns) - cost * turns for turns in range(1, 6))
        assert exercise.answer == max(profits)
