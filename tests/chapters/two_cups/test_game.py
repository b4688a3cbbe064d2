"""The stall on scripted dice, and the drawings' areas."""

from fractions import Fraction as F

import pytest
from dicebook._chapters.two_cups.explorables import allowance, own_die, refill
from dicebook._chapters.two_cups.game import GAME

from dicebook.parts import Box
from scripted import play


def test_an_average_of_exactly_four_wins_and_each_go_costs_a_coin():
    throws = [3, 4, 5, 3, 4, 4, *[4] * 12, *[4] * 11, 3, *[1] * 12]
    _, tally = play(GAME, ["small", "small", "big", "big", "big"], *throws)
    assert tally == {"Small cup": (2, 3 - 2), "Big cup": (3, 4 - 3)}
    assert GAME.tally_lines(tally)[0] == "You are 2 coins up."


def test_area_is_chance_in_both_cups():
    (diagram,) = refill(3, 12, F(4))
    bars = [shape for shape in diagram.shapes if isinstance(shape, Box)]
    one_cup = sum(bar.width * bar.height for bar in bars) / 2
    wins = [bar for bar in bars if bar.tone == "exact"]
    for upper, chance in ((True, 0.375), (False, 0.1783)):
        area = sum(
            bar.width * bar.height for bar in wins if (bar.y < diagram.height / 2.2) == upper
        )
        assert area / one_cup == pytest.approx(chance, abs=0.001)


def test_the_captions():
    assert "smaller cup" in refill(12, 3, F(4))[0].summary
    assert "bigger cup" in refill(3, 12, F(3))[0].summary
    assert "neither" in refill(3, 5, F(7, 2))[0].summary
    assert "316 to 384 in 95.7%" in allowance(34)[0].summary


def test_a_die_with_no_spread_is_refused():
    with pytest.raises(ValueError, match="two different faces"):
        own_die((4, 4), 3)
