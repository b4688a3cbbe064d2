"""The three boxes on scripted dice."""

from fractions import Fraction as F

from dicebook._chapters.pepys.explorables import huddle
from dicebook._chapters.pepys.game import GAME

from scripted import play

ONE_TWO_TWO = [6, *[1] * 5, 6, 6, *[2] * 10, 6, 6, *[3] * 16]


def test_only_the_box_that_was_backed_is_scored():
    _, tally = play(GAME, ["six", "twelve", "eighteen"], *ONE_TWO_TWO * 3)
    assert tally == {"Six dice": (1, 1), "Twelve dice": (1, 1), "Eighteen dice": (1, 0)}


def test_the_hundred_big_throws_show_what_the_text_says():
    shares = [share for luck in range(1, 11) for _, share in huddle(600, luck)[0].marks[1].points]
    assert max(abs(share - F(1, 6)) for share in shares) < 0.06
    assert 430 < sum(share < F(1, 6) for share in shares) < 530  # The wrong turn allows 335.


def test_a_run_scores_every_box():
    _, tally = play(GAME, ["run"], *ONE_TWO_TWO * 20)
    assert tally == {"Six dice": (20, 20), "Twelve dice": (20, 20), "Eighteen dice": (20, 0)}
