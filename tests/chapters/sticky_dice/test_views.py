from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from dicebook._chapters.sticky_dice import policies, steps
from dicebook._chapters.sticky_dice.explorables import COACH
from dicebook._chapters.sticky_dice.lesson import BONUSES
from dicebook._chapters.sticky_dice.search import SEARCH

from dicebook.puzzles import sticky_dice


def test_the_worksheets_rounded_bonuses_give_best_play_on_every_roll():
    for dice in (2, 3, 4):
        for roll in combinations_with_replacement(range(6, 0, -1), dice):
            totals = {
                n: sum(roll[:n]) + Fraction(BONUSES.get(dice - n, 0)) for n in range(1, dice + 1)
            }
            highest = [n for n in totals if totals[n] == max(totals.values())]
            assert highest == [policies.best(roll)]


def test_the_coach_reports_a_tie():
    assert (
        "Freeze the 3, or else the 3 and 2."
        in COACH.view({"roll": "2 3", "sides": "3"})[-1].summary
    )


def test_the_coach_adds_sides_to_fit_the_roll_and_says_so():
    stats, diagram = COACH.view({"roll": "8 1", "sides": "6"})
    assert stats.items[0].value == "12.500"
    assert "given 8 sides" in diagram.summary


def test_the_signed_log_scale_keeps_order_and_sign():
    heights = [steps.height(step, 24) for step in (-1, -1e-20, 0, 1e-20, 1e-8)]
    assert heights == pytest.approx([-24, -4, 0, 4, 16])


def test_the_charts_steps_are_the_solvers():
    assert steps.exact_steps(5, 2, "best") == [sticky_dice.step(n, sides=2) for n in range(6)]


def test_even_perfectly_rounded_floats_miss_the_paradox():
    assert set(steps.float_steps(steps.MOST_DICE, 6, "best")[190:]) == {0}


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"dice": "197", "policy": "best"}, "Exact fractions have not gone above zero"),
        ({"dice": "198", "policy": "best"}, "Exact fractions first go above zero at N = 198"),
        ({"dice": "122"}, "Floats have not gone above zero"),
        ({"dice": "123"}, "Floats first go above zero at N = 123"),
    ],
)
def test_the_slider_finds_each_crossing_exactly_when_it_gets_there(settings, said):
    assert said in SEARCH.view(settings)[1].summary
