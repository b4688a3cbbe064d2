from collections import Counter
from fractions import Fraction
from itertools import count, product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import chuck_a_luck as chuck


def test_published_values():
    assert chuck.win_chance() == Fraction(91, 216)
    assert chuck.expected_gain() == Fraction(-17, 216)
    assert round(chuck.standard_deviation(), 3) == 1.113
    assert round(chuck.standard_deviation(100), 2) == 11.13


def test_wrong_turn_gives_the_house_edge_to_the_player():
    assert chuck.added_chance() == Fraction(1, 2)
    assert chuck.added_gain() == Fraction(17, 216)
    assert chuck.added_gain(payouts=(-1, 1, 1, 1)) == 0
    assert chuck.added_gain(dice=1) == chuck.expected_gain(dice=1)


def test_a_jackpot_of_20_is_fair():
    assert chuck.fair_jackpot() == 20
    assert chuck.expected_gain(payouts=(-1, 1, 2, 20)) == 0


@pytest.mark.parametrize("seed", range(30))
def test_agrees_with_brute_force(seed):
    rng = Random(seed)
    games, dice, sides = rng.randint(0, 3), rng.randint(1, 3), rng.randint(2, 3)
    payouts = [rng.randint(-3, 3) for _ in range(dice + 1)]
    rules = {"payouts": payouts, "dice": dice, "sides": sides}
    gains = [payouts[roll.count(0)] for roll in product(range(sides), repeat=dice)]
    ends = Counter(map(sum, product(gains, repeat=games)))
    assert chuck.fortunes(games, **rules) == (ends, ends.total())
    ahead = sum(ways for fortune, ways in ends.items() if fortune > 0)
    assert chuck.ahead_chance(games, **rules) == Fraction(ahead, ends.total())
    assert chuck.gain_chances(**rules) == {g: Fraction(gains.count(g), len(gains)) for g in gains}


def test_agrees_with_icepool():
    game = (3 @ (icepool.d6 == 6)).map(lambda matches: int(matches) or -1)
    assert (chuck.expected_gain(), chuck.variance()) == (game.mean(), game.variance())
    fortune, ours = 40 @ game, chuck.fortunes(40)
    assert {n: ours.chance(n) for n in ours.ways} == {n: fortune.probability(n) for n in fortune}
    assert chuck.ahead_chance(40) == fortune.probability(">", 0)


@given(st.integers(0, 30), st.lists(st.integers(-5, 20), min_size=2, max_size=5))
def test_means_and_variances_add(games, payouts):
    rules = {"payouts": payouts, "dice": len(payouts) - 1}
    ways, outcomes = chuck.fortunes(games, **rules)
    mean, square = (Fraction(sum(f**power * ways[f] for f in ways), outcomes) for power in (1, 2))
    assert mean == games * chuck.expected_gain(**rules)
    assert square - mean**2 == games * chuck.variance(**rules)


def test_the_long_run_belongs_to_the_house():
    ways, outcomes = chuck.fortunes(1000)
    assert sum(ways.values()) == outcomes
    ahead = [chuck.ahead_chance(games) for games in (10, 100, 1000)]
    assert ahead[0] > ahead[1] > ahead[2]
    assert ahead[2] == Fraction(sum(ways[fortune] for fortune in ways if fortune > 0), outcomes)


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (chuck.expected_gain, {"payouts": (1, 2, 3)}, "payouts"),
        (chuck.expected_gain, {"payouts": (-1, 1, 2, 2.5)}, "payouts"),
        (chuck.expected_gain, {"payouts": count()}, "payouts"),
        (chuck.win_chance, {"dice": 0}, "dice"),
        (chuck.added_chance, {"sides": float("nan")}, "sides"),
        (chuck.standard_deviation, {"games": -1}, "games"),
        (chuck.fortunes, {"games": 100_000}, "games"),
        (chuck.ahead_chance, {"games": 1000, "payouts": (-1, 1, 2, 1000)}, "payouts"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
