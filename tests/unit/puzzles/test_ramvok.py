import random
from fractions import Fraction
from itertools import combinations, count, pairwise, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import icepool_peer
from dicebook.puzzles import ramvok

D4, D6 = range(1, 5), range(1, 7)

faces = st.lists(st.integers(1, 20), min_size=1, max_size=6)
costs = st.fractions(0, 6, max_denominator=24)
small_dice = st.integers(1, 5)


def played_out(faces, takes):
    """The mean prize over every run of rolls, where `takes` holds the faces to stop on, by turn."""
    runs = list(product(faces, repeat=len(takes) + 1))
    stops = (next((n for n, take in zip(r, takes, strict=False) if n in take), r[-1]) for r in runs)
    return Fraction(sum(stops), len(runs))


def mean_over_sets(sides, size, cost):
    sets = combinations(range(1, sides + 1), size)
    return sum(ramvok.game_profit(faces, cost) for faces in sets) / comb(sides, size)


@pytest.mark.parametrize("seed", range(8))
def test_no_policy_beats_the_thresholds(seed):
    faces = random.Random(seed).sample(range(1, 13), 3)
    choices = [take for size in range(4) for take in combinations(faces, size)]
    best = max(played_out(faces, takes) for takes in product(choices, repeat=2))
    ours = [[face for face in faces if face > bar] for bar in ramvok.thresholds(faces, 3)[:-1]]
    assert played_out(faces, ours) == best == ramvok.profits_by_turns(faces, 0, 3)[3]


@given(faces, costs.filter(bool))
def test_the_best_game_is_the_peak_of_profit_against_turns(faces, cost):
    for game, by_turns in [
        (ramvok.best_game, ramvok.profits_by_turns),
        (ramvok.above_average_game, ramvok.above_average_profits_by_turns),
    ]:
        profits = by_turns(faces, cost, 40)
        peaks = [turns for turns, profit in enumerate(profits) if profit == max(profits)]
        assert game(faces, cost) == (max(profits), peaks)


@given(faces, costs, costs)
def test_dearer_turns_never_help(faces, cost, extra):
    assert 0 <= ramvok.game_profit(faces, cost + extra) <= ramvok.game_profit(faces, cost)


def test_one_game():
    assert ramvok.best_game(D4, 0.2) == (Fraction("2.65"), [3])
    assert ramvok.best_game(D6, 0) == (6, None)
    assert ramvok.best_game(D6, "7/2") == (0, [0, 1])
    assert ramvok.thresholds(D6, 0) == []
    assert 6 - ramvok.game_profit(D6, "1/1000000") < Fraction(1, 10_000)


@pytest.mark.parametrize("cost", [0.2, "0.2", "1/5", " 1 / 5 ", "2e-1", Fraction(1, 5)])
def test_a_cost_is_read_as_typed(cost):
    assert ramvok.game_profit(D4, cost) == Fraction(53, 20)


def test_above_average_passes_both_published_examples_and_is_wrong():
    assert ramvok.above_average_game(D4, 0.2).profit == Fraction("2.65")
    assert ramvok.above_average_super_profit(6, 1) == Fraction("208.3")
    assert ramvok.above_average_game(D6, 0.1).profit == Fraction("4.4125")
    assert round(ramvok.game_profit(D6, 0.1), 4) == Fraction("4.6963")
    assert ramvok.above_average_super_profit(6, 0.1) < ramvok.super_profit(6, 0.1)
    assert ramvok.above_average_game(D6, 0) == (5, None)
    assert ramvok.above_average_game([3], 0) == (3, None)


@given(faces, costs)
def test_above_average_plays_as_it_says_and_never_wins(faces, cost):
    take = [face for face in faces if face * len(faces) > sum(faces)]
    assert ramvok.above_average_profits_by_turns(faces, 0, 3)[3] == played_out(faces, [take] * 2)
    assert ramvok.above_average_game(faces, cost).profit <= ramvok.game_profit(faces, cost)


@given(small_dice, costs)
def test_the_full_system_is_solved_and_agrees_with_the_symmetry(sides, cost):
    values = ramvok.state_values(sides, cost) | {(): 0}
    system = ramvok.equations(sides, cost)
    assert len(system) == 2**sides - 1
    for faces, profit, neighbours in system:
        assert values[faces] == profit + Fraction(sum(values[near] for near in neighbours), sides)
    assert values[system[-1].faces] == ramvok.super_profit(sides, cost)


def test_the_full_system_gives_the_published_example():
    assert ramvok.state_values(6, 1)[tuple(D6)] == Fraction("208.3")


@given(st.integers(1, 8), costs)
def test_the_fast_method_agrees_with_playing_every_set(sides, cost):
    plain = {size: mean_over_sets(sides, size, cost) for size in range(1, sides + 1)}
    assert ramvok.mean_profits(sides, cost) == plain


@pytest.mark.parametrize(
    ("sides", "size", "cost"),
    [
        (7, 4, "1/1000000000"),
        (9, 3, "1/1000000"),
        (9, 2, 2),  # Ties with the largest gain that a second turn can make.
        (10, 2, 2),
        (12, 5, "1/7"),
        (13, 10, "1/100"),
        (16, 3, "2/9"),
        (16, 14, 1),
    ],
)
def test_the_fast_method_on_larger_dice_and_tiny_costs(sides, size, cost):
    assert ramvok.mean_profits(sides, cost)[size] == mean_over_sets(sides, size, cost)


@pytest.mark.parametrize(("sides", "cost"), [(4, 0), (5, Fraction(1, 3)), (7, 1), (7, 3)])
def test_agrees_with_icepool(sides, cost):
    assert ramvok.super_profit(sides, cost) == icepool_peer.super_ramvok(sides, cost)
    for size, games in ramvok.visits(sides).items():
        assert games * comb(sides, size) == icepool_peer.expected_games(sides, size)


def test_the_total_adds_up_every_die_and_whole_cost():
    assert ramvok.total_profit(7) == sum(
        ramvok.super_profit(sides, cost) for sides in range(4, 8) for cost in range(8)
    )
    assert ramvok.super_profits(6) == [ramvok.super_profit(6, cost) for cost in range(7)]


@given(small_dice, costs)
def test_sweeping_by_size_matches_sweeping_every_set(sides, cost):
    plain = ramvok.plain_sweep_estimates(sides, cost, 30)
    assert ramvok.sweep_estimates(sides, cost, 30) == pytest.approx(plain)
    assert all(before <= after for before, after in pairwise(plain))


def test_the_iteration_is_right_at_ten_sides_and_stops_short_at_fifteen():
    assert ramvok.sweep_estimates(10, 1, 100_000)[-1] == pytest.approx(ramvok.super_profit(10, 1))
    assert round(ramvok.sweep_estimates(15, 1, 100_000)[-1], 2) == 278577.87
    assert round(ramvok.super_profit(15, 1), 2) == Fraction("279593.03")


def test_the_true_rate_is_far_from_the_claimed_one():
    assert ramvok.claimed_shrink_rate(6) == Fraction(2, 3)
    assert round(ramvok.spectral_radius(6), 5) == 0.98708
    assert 1 - ramvok.spectral_radius(20) == pytest.approx(9e-7, rel=1e-3)
    assert ramvok.spectral_radius(1) == 0


@pytest.mark.parametrize("sides", [4, 6, 8])
def test_errors_shrink_at_the_shrink_rate(sides):
    *_, before, after = ramvok.plain_sweep_estimates(sides, 1, 60)
    truth = float(ramvok.super_profit(sides, 1))
    assert (truth - after) / (truth - before) == pytest.approx(ramvok.shrink_rate(sides))


def test_blanks_that_stay_blank_end_the_game_as_soon_as_every_face_has_been_picked():
    assert ramvok.one_way_games(6) == Fraction("14.7")
    assert ramvok.one_way_games(1) == ramvok.expected_games(1)


def test_discoveries():
    assert ramvok.expected_games(6) == Fraction("83.2")
    assert round(ramvok.expected_games(20)) == 1_111_424
    assert ramvok.best_game(D6, 4) == (0, [0])
    assert round(ramvok.super_profit(6, 4), 2) == Fraction("11.28")
    assert all(ramvok.visits(sides)[1] == 1 for sides in range(1, 21))


BAD_COSTS = [
    *(-1, True, None, 1j, [1], float("nan"), float("inf"), 1e-300, Fraction(1, 10**10)),
    *("", "free", "nan", "1/0", "-1/5", "1e999999999", "1e-999999999", "1e9_9_9_9_9_9_9_9"),
    *(Fraction(10**40 + 1, 10**40), 10**5000, "9" * 10_000),
]


@pytest.mark.parametrize("cost", BAD_COSTS, ids=range(len(BAD_COSTS)))
def test_bad_costs_are_refused_everywhere(cost):
    for solve, arguments in [
        (ramvok.game_profit, (D6, cost)),
        (ramvok.profits_by_turns, (D6, cost, 3)),
        (ramvok.above_average_game, (D6, cost)),
        (ramvok.above_average_profits_by_turns, (D6, cost, 3)),
        (ramvok.above_average_super_profit, (6, cost)),
        (ramvok.state_values, (6, cost)),
        (ramvok.plain_sweep_estimates, (6, cost, 3)),
        (ramvok.sweep_estimates, (6, cost, 3)),
        (ramvok.super_profit, (6, cost)),
    ]:
        with pytest.raises((ValueError, TypeError), match="cost"):
            solve(*arguments)


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (ramvok.game_profit, ([], 1), "faces"),
        (ramvok.game_profit, (6, 1), "faces"),
        (ramvok.game_profit, ("123", 1), "faces"),
        (ramvok.game_profit, ([0, 1], 1), "faces"),
        (ramvok.game_profit, ([1.5], 1), "faces"),
        (ramvok.game_profit, (count(1), 1), "faces"),
        (ramvok.above_average_game, ([True], 1), "faces"),
        (ramvok.thresholds, (D6, -1), "turns"),
        (ramvok.profits_by_turns, (D6, 1, 10**9), "turns"),
        (ramvok.above_average_profits_by_turns, (D6, 1, 2.5), "turns"),
        (ramvok.above_average_super_profit, (13, 1), "sides"),
        (ramvok.equations, (13, 1), "sides"),
        (ramvok.state_values, (9, 1), "sides"),
        (ramvok.plain_sweep_estimates, (12, 1, 100_000), "sweeps"),
        (ramvok.sweep_estimates, (6, 1, 10**7), "sweeps"),
        (ramvok.claimed_shrink_rate, (1,), "sides"),
        (ramvok.shrink_rate, (0,), "sides"),
        (ramvok.visits, (float("nan"),), "sides"),
        (ramvok.expected_games, (True,), "sides"),
        (ramvok.one_way_games, (0,), "sides"),
        (ramvok.mean_profits, ("6", 1), "sides"),
        (ramvok.super_profit, (29, 1), "sides"),
        (ramvok.super_profits, (-1,), "sides"),
        (ramvok.total_profit, (3,), "^n "),
        (ramvok.total_profit, (29,), "^n "),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(*arguments)
