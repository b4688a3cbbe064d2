"""The three boxes on scripted dice, and the made questions against a die-by-die count."""

from fractions import Fraction as F

from dicebook._chapters.pepys.explorables import huddle
from dicebook._chapters.pepys.game import GAME
from dicebook._chapters.pepys.makers import AT_LEAST_TWO, EXACTLY

from keys import hits_among
from made import made
from scripted import play

ONE_TWO_TWO = [6, *[1] * 5, 6, 6, *[2] * 10, 6, 6, *[3] * 16]


def test_only_the_box_that_was_backed_is_scored():
    _, tally = play(GAME, ["six", "twelve", "eighteen"], *ONE_TWO_TWO * 3)
    assert tally == {"Six dice": (1, 1), "Twelve dice": (1, 1), "Eighteen dice": (1, 0)}


def test_the_hundred_big_throws_show_what_the_text_says():
    shares = [share for luck in range(1, 11) for _, share in huddle(600, luck)[0].marks[1].points]
    assert max(abs(share - F(1, 6)) for share in shares) < 0.06
    assert 430 < sum(share < F(1, 6) for share in shares) < 530  # The wrong turn allows 335.


def test_the_made_questions():
    for numbers, exercise in made(EXACTLY):
        assert f"{numbers['dice']} fair dice with {numbers['sides']} sides" in exercise.question
        assert (
            exercise.answer == hits_among(numbers["dice"], F(1, numbers["sides"]))[numbers["hits"]]
        )
    for numbers, exercise in made(AT_LEAST_TWO):
        assert f"{numbers['dice']} fair dice with {numbers['sides']} sides" in exercise.question
        assert exercise.answer == sum(hits_among(numbers["dice"], F(1, numbers["sides"]))[2:])
