from collections import Counter
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles.doubling_up import (
    expected_bets,
    goal_chance,
    plain_goal_chance,
    ruin_chance,
    run_staked,
    run_worth,
)

PLANS = ("timid", "doubling", "bold")
chances = st.integers(0, 12).map(lambda wins: F(wins, 12))


def rounded(values, places=2):
    return [float(round(value, places)) for value in values]


def points(purse, goal, **bet):
    return rounded(100 * goal_chance(purse, goal, plan=plan, **bet) for plan in PLANS)


def test_a_run():
    assert run_worth() == F(-70993, 46656)
    assert rounded([run_staked()]) == [9.13]
    assert rounded(100 * ruin_chance(n) for n in (3, 6, 10)) == [19.85, 3.94, 0.46]
    assert rounded(run_worth(n) for n in (3, 6, 10)) == [-0.59, -1.52, -3.67]


def test_the_three_plans():
    assert goal_chance(7, 14, plan="timid") == F(78125, 901668)
    assert points(7, 14) == [8.66, 28.33, 41.67]
    assert points(7, 14, chance="7/12") == [91.34, 70.78, 58.33]
    assert points(63, 126)[1:] == [13.79, 41.67]
    assert round(10**10 * goal_chance(63, 126, plan="timid")) == 6
    assert points(63, 126, chance="244/495")[0] == 14.41
    assert rounded((expected_bets(7, 14, plan=plan) for plan in PLANS), 1) == [34.7, 9.1, 1]


@given(st.integers(0, 60), st.integers(1, 40), st.sampled_from(PLANS))
def test_no_plan_changes_a_fair_game(purse, more, plan):
    assert goal_chance(purse, purse + more, plan=plan, chance=0.5) == F(purse, purse + more)


@given(st.integers(0, 9), st.integers(1, 9), st.sampled_from(PLANS), chances)
def test_against_playing_every_game_a_bet_at_a_time(purse, goal, plan, win):
    playing, home, bets = {(purse, purse): 1.0}, 0, 0
    while sum(playing.values()) > 1e-12:
        after = Counter()
        for (coins, best), share in playing.items():
            if coins >= goal:
                home += share
            elif coins:
                wanted = {"timid": 1, "doubling": best + 1 - coins, "bold": goal - coins}[plan]
                stake, bets = min(wanted, coins), bets + share
                after[coins + stake, max(best, coins + stake)] += share * win
                after[coins - stake, best] += share * (1 - win)
        playing = after
    exact = goal_chance(purse, goal, plan=plan, chance=win)
    assert exact == plain_goal_chance(purse, goal, plan=plan, chance=win)
    assert exact == pytest.approx(home, abs=1e-9)
    assert expected_bets(purse, goal, plan=plan, chance=win) == pytest.approx(bets, abs=1e-8)


@given(st.integers(1, 8), chances)
def test_a_run_loses_the_edge_on_all_that_it_stakes(stakes, win):
    assert run_worth(stakes, chance=win) == (2 * win - 1) * run_staked(stakes, chance=win)
    assert ruin_chance(stakes, chance=win) == 1 - goal_chance(2**stakes - 1, 2**stakes, chance=win)


def test_a_goal_past_the_limit_is_refused():
    with pytest.raises(ValueError, match=r"goal.*256"):
        goal_chance(7, 257)


def test_a_very_long_fraction_can_be_shown():
    for answer in (goal_chance(100, 200), expected_bets(100, 200)):
        top, bottom = repr(answer).removeprefix("Fraction(").removesuffix(")").split(", ")
        assert len(bottom) > 4300 and str(answer) == f"{top}/{bottom}"
        assert int(top[-9:]) == answer.numerator % 10**9
