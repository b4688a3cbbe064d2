"""What the chapter says in words, and does not compute."""

from itertools import combinations_with_replacement, groupby, pairwise
from math import ulp

import pytest
from dicebook._chapters.sticky_dice import policies
from dicebook._chapters.sticky_dice.second_chance import SECOND_CHANCE

from dicebook._runtime.catalogue import find
from dicebook.puzzles import sticky_dice
from dicebook.puzzles.sticky_dice import above_average_score, expected_score, freeze_sixes_score

SIX_REVEAL = find("sticky-dice-reveal-six").part


def test_one_second_chance_is_best_used_below_four():
    means = [SECOND_CHANCE.view({"lowest": str(n)})[0].items[0].value for n in range(1, 7)]
    assert means == ["3.50", "3.92", "4.17", "4.25", "4.17", "3.92"]


def test_keeping_four_or_more_is_right_for_two_dice_only():
    assert [above_average_score(n) == expected_score(n) for n in (2, 3)] == [True, False]


def test_one_pip_changes_the_coachs_mind():
    assert [policies.best(roll) for roll in [(6, 5, 4, 1), (6, 5, 5, 1)]] == [1, 3]


@pytest.mark.parametrize(("sides", "lowest"), [(6, 4), (4, 3), (2, 2)])
def test_the_lowest_face_that_is_frozen_by_choice(sides, lowest):
    faces = range(sides, 0, -1)
    rolls = (roll for dice in range(2, 7) for roll in combinations_with_replacement(faces, dice))
    assert min(n for roll in rolls for n in policies.best_choice(roll, sides).frozen[1:]) == lowest


def test_the_steps_pass_five_at_the_third_die_and_stay_under_six():
    steps = [more - less for less, more in pairwise(map(expected_score, range(13)))]
    assert steps == sorted(steps) and steps[1] < 5 < steps[2] and steps[-1] < 6


def test_keeping_sixes_overtakes_the_first_rule_at_four_dice():
    ahead = [n for n in range(3, 31) if freeze_sixes_score(n) > above_average_score(n)]
    assert ahead == list(range(4, 31))
    assert 6 - (above_average_score(30) - above_average_score(29)) == pytest.approx(1, abs=0.01)


def test_floats_clear_six_by_one_rung_and_are_always_early():
    *_, before, after = sticky_dice.float_freeze_sixes_scores(sticky_dice.first_float_alarm() + 1)
    assert after - before - 6 == ulp(before)
    for coached in (0, 7, 15):
        paradox = sticky_dice.first_paradox(policy="freeze sixes", optimal_to=coached)
        assert sticky_dice.first_float_alarm(optimal_to=coached) < paradox


def test_best_play_crosses_before_the_scout_then_dips_and_rises_again():
    assert sticky_dice.first_paradox() < sticky_dice.first_paradox(policy="freeze sixes")
    points = sticky_dice.curve(241)[1:]
    assert [up for up, _ in groupby(p.step_up > 0 for p in points)][:4] == [False, True] * 2
    assert max(point.deficit for point in points) < 7


def test_the_reveal_knows_the_range_that_holds_two_hundred_dice():
    verdicts = [SIX_REVEAL.remark(key).verdict for key in ("never", "tens", "hundreds", "more")]
    assert verdicts == ["wrong turn", "wrong", "right", "wrong"]
