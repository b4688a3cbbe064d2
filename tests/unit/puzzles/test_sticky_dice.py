import random
from collections import Counter
from fractions import Fraction
from itertools import count, pairwise, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import icepool_peer
from dicebook.puzzles import sticky_dice
from dicebook.puzzles.sticky_dice import expected_score, freeze_sixes_score
from dicebook.puzzles.sticky_dice._freezing import BestPlay
from dicebook.puzzles.sticky_dice._ladder import Ladder
from played_out import sticky_score

any_sides = st.integers(2, 8)
policies = st.sampled_from(["best", "above average", "freeze sixes"])


def best_frozen(roll, sides=6):
    return [choice.frozen for choice in sticky_dice.choices(roll, sides=sides) if choice.best]


@pytest.mark.parametrize(("dice", "sides"), [(0, 6), (7, 2), (5, 3), (4, 4), (4, 5), (3, 9)])
def test_agrees_with_sticky_score(dice, sides):
    best = sticky_score(dice, sides)
    assert expected_score(dice, sides=sides) == best
    assert sticky_dice.plain_expected_score(dice, sides=sides) == best
    assert freeze_sixes_score(dice, sides=sides) == sticky_score(dice, sides, sides)
    above = sticky_score(dice, sides, Fraction(sides + 1, 2) + Fraction(1, 4))
    assert sticky_dice.above_average_score(dice, sides=sides) == above


# Two and three sides go well past the paradox, where top faces get rerolled.
@pytest.mark.parametrize(("dice", "sides"), [(30, 2), (32, 3), (9, 6), (5, 13)])
def test_agrees_with_icepool(dice, sides):
    ours = [expected_score(n, sides=sides) for n in range(dice + 1)]
    assert ours == icepool_peer.freeze_values(dice, sides)


@pytest.mark.parametrize("sides", [2, 3, 6])
def test_keys_that_are_too_coarse_are_refined(sides):
    coarse = Ladder(sides, BestPlay(places=1))
    assert coarse.deficit(40) == sticky_dice.deficit(40, sides=sides)


@given(st.integers(0, 25), any_sides, policies, st.integers(0, 25))
def test_no_policy_beats_the_best(dice, sides, policy, optimal_to):
    least = sticky_dice.deficit(dice, sides=sides)
    lost = sticky_dice.deficit(dice, sides=sides, policy=policy, optimal_to=optimal_to)
    assert least == sides * dice - expected_score(dice, sides=sides)
    assert 0 <= least <= lost <= Fraction(dice * (sides - 1), 2)
    assert lost == least or optimal_to < dice


@given(st.integers(1, 25), any_sides, policies)
def test_the_curve_is_the_exact_values_rounded(dice, sides, policy):
    game = {"sides": sides, "policy": policy}
    lost, step = sticky_dice.deficit(dice, **game), sticky_dice.step(dice - 1, **game)
    assert step == sticky_dice.deficit(dice - 1, **game) - lost
    point = (dice, float(sides * dice - lost), float(lost), float(step))
    assert sticky_dice.curve(dice, **game)[dice] == point


def test_the_coach_values_every_choice():
    rng = random.Random(2021)
    for _ in range(200):
        sides = rng.randint(2, 7)
        roll = rng.choices(range(1, sides + 1), k=rng.randint(1, 9))
        choices = sticky_dice.choices(roll, sides=sides)
        assert [len(choice.frozen) for choice in choices] == list(range(1, len(roll) + 1))
        for frozen, rerolled, value, best in choices:
            assert [*frozen, *rerolled] == sorted(roll, reverse=True)
            assert value == sum(frozen) + expected_score(len(rerolled), sides=sides)
            assert best == (value == max(choice.value for choice in choices))


def test_the_coach_reports_ties():
    assert best_frozen([2, 3], sides=3) == [(3,), (3, 2)]


def test_first_scores():
    scores = [round(float(expected_score(n)), 4) for n in range(4, 8)]
    assert scores == [18.8436, 24.4361, 30.1520, 35.9522]


def test_keeping_above_average_is_best_only_for_one_or_two_dice():
    matches = [n for n in range(1, 9) if sticky_dice.above_average_score(n) == expected_score(n)]
    assert matches == [1, 2]
    assert round(float(sticky_dice.above_average_score(4)), 3) == 18.283


def test_freezing_sixes_follows_the_published_recursion():
    scores = [freeze_sixes_score(n) for n in range(21)]
    for n in range(1, 21):
        sixes = sum(comb(n, k) * 5 ** (n - k) * scores[n - k] for k in range(1, n + 1))
        none = 5**n * (scores[n - 1] + 5) - (1**n + 2**n + 3**n + 4**n)
        assert scores[n] == n + (sixes + none) / 6**n
    assert round(float(scores[4]), 3) == 18.511


@pytest.mark.parametrize(
    ("dice", "sixes", "best"),
    [(16, 89.4486902487524, 89.4486902517831), (20, 113.41930274549294, 113.41930274677618)],
)
def test_freezing_sixes_trails_by_a_billionth(dice, sixes, best):
    assert float(freeze_sixes_score(dice, optimal_to=15)) == pytest.approx(sixes, abs=1e-13)
    assert float(expected_score(dice)) == pytest.approx(best, abs=1e-13)


@given(st.integers(0, 40), any_sides, st.integers(0, 15))
def test_floats_stay_close_to_the_exact_recursion(dice, sides, optimal_to):
    game = {"sides": sides, "optimal_to": optimal_to}
    exact = [point.score for point in sticky_dice.curve(dice, policy="freeze sixes", **game)]
    assert sticky_dice.float_freeze_sixes_scores(dice, **game) == pytest.approx(exact, rel=1e-13)


@pytest.mark.parametrize(
    ("optimal_to", "alarm", "paradox"), [(0, 123, 208), (7, 124, 193), (15, 119, 203)]
)
def test_floats_cry_paradox_too_early(optimal_to, alarm, paradox):
    assert sticky_dice.first_float_alarm(optimal_to=optimal_to) == alarm
    assert sticky_dice.first_paradox(policy="freeze sixes", optimal_to=optimal_to) == paradox


def test_the_true_step_at_the_essays_alarm_is_below_six():
    assert f"{float(sticky_dice.step(124)):.1e}" == "-1.9e-13"


def test_the_real_paradox():
    assert [sticky_dice.first_paradox(sides=s) for s in range(2, 7)] == [3, 27, 70, 121, 198]
    assert f"{float(sticky_dice.step(198)):.2e}" == "9.03e-21"
    assert 2 + sticky_dice.step(3, sides=2) == Fraction(257, 128)
    assert best_frozen([6, 6] + [3] * 197) == [(6, 6)]
    assert best_frozen([6, 6] + [3] * 198) == [(6,)]


def test_searches_stop_where_they_are_told():
    assert sticky_dice.first_paradox(up_to=197) is None
    assert sticky_dice.first_paradox(up_to=198) == 198
    assert sticky_dice.first_float_alarm(up_to=122) is None
    assert sticky_dice.first_float_alarm(up_to=123) == 123


def test_the_deficit_levels_off():
    assert round(sticky_dice.deficit(200), 12) == Fraction("6.597736561127")
    essay = sticky_dice.deficit(200, policy="freeze sixes", optimal_to=7)
    assert round(essay, 6) == Fraction("6.597976")


def test_a_one_is_never_kept_by_choice():
    scores = [point.score for point in sticky_dice.curve(200)]
    assert all(more - fewer > 1 for fewer, more in pairwise(scores))
    assert best_frozen([1, 1, 1]) == [(1,)]


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (expected_score, {"dice": -1}, "dice"),
        (expected_score, {"dice": True}, "dice"),
        (expected_score, {"dice": 2.5}, "dice"),
        (expected_score, {"dice": float("nan")}, "dice"),
        (expected_score, {"dice": 10**5000}, "dice"),
        (expected_score, {"dice": 4, "sides": 1}, "sides"),
        (expected_score, {"dice": 400, "sides": 100}, "dice or sides"),
        (sticky_dice.plain_expected_score, {"dice": 8}, "dice"),
        (sticky_dice.above_average_score, {"dice": "4"}, "dice"),
        (freeze_sixes_score, {"dice": 4, "optimal_to": -1}, "optimal_to"),
        (sticky_dice.float_freeze_sixes_scores, {"dice": 400}, "dice"),
        (sticky_dice.float_freeze_sixes_scores, {"dice": 4, "optimal_to": 0.5}, "optimal_to"),
        (sticky_dice.choices, {"roll": []}, "roll"),
        (sticky_dice.choices, {"roll": [7]}, "roll"),
        (sticky_dice.choices, {"roll": count(1)}, "roll"),
        (sticky_dice.choices, {"roll": [1] * 100, "sides": 100}, "roll or sides"),
        (sticky_dice.deficit, {"dice": 4, "policy": "lucky"}, "policy"),
        (sticky_dice.step, {"dice": 501}, "dice"),
        (sticky_dice.curve, {"dice": None}, "dice"),
        (sticky_dice.first_paradox, {"sides": 100, "up_to": 250}, "up_to or sides"),
        (sticky_dice.first_float_alarm, {"up_to": 400}, "up_to"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)


def final_scores(dice, sides):
    """Each final score of best play, with its chance."""
    if dice == 0:
        return Counter({0: Fraction(1)})
    later, scores = [final_scores(n, sides) for n in range(dice)], Counter()
    for roll in map(sorted, product(range(1, sides + 1), repeat=dice)):
        _, back = max((sum(roll[n:]) + sticky_score(n, sides), n) for n in range(dice))
        for rest, chance in later[back].items():
            scores[sum(roll[back:]) + rest] += chance / sides**dice
    return scores


@pytest.mark.parametrize(("dice", "sides"), [(0, 6), (4, 3), (4, 6)])
def test_the_variance_is_that_of_the_final_scores(dice, sides):
    mean, scores = sticky_score(dice, sides), final_scores(dice, sides)
    spread = sum(chance * (score - mean) ** 2 for score, chance in scores.items())
    assert sticky_dice.score_variance(dice, sides=sides) == spread


def test_a_variance_of_too_many_rolls_is_refused():
    with pytest.raises(ValueError, match="10,000 rolls"):
        sticky_dice.score_variance(6)
