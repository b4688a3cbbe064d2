from fractions import Fraction
from itertools import count, product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import all_even


def test_published_values():
    assert all_even.expected_rolls() == Fraction(3, 2)
    assert all_even.expected_rolls(allowed=[2, 4, 6]) == all_even.expected_rolls(allowed=[4, 2, 2])
    assert all_even.kept_chance() == Fraction(1, 4)


def test_wrong_turn():
    assert all_even.smaller_die_rolls() == 3
    assert all_even.smaller_die_chances(2) == {1: Fraction(1, 3), 2: Fraction(2, 9)}


@pytest.mark.parametrize("seed", range(15))
def test_agrees_with_brute_force(seed):
    rng = Random(seed)
    sides = rng.randint(2, 6)
    rules = {"sides": sides, "allowed": rng.sample(range(1, sides + 1), rng.randint(0, sides))}
    for length in all_even.lengths(4, **rules):
        throws = list(product(range(1, sides + 1), repeat=length.rolls))
        runs = [run for run in throws if run[-1] == sides and sides not in run[:-1]]
        kept = [run for run in runs if set(run[:-1]) <= set(rules["allowed"])]
        assert length.chance == Fraction(len(runs), len(throws))
        assert length.survives == Fraction(len(kept), len(runs))
        assert length.given_kept * all_even.kept_chance(**rules) == Fraction(len(kept), len(throws))


@given(st.sets(st.integers(1, 6)))
def test_the_lengths_add_up_to_the_mean_and_variance(allowed):
    rows = all_even.lengths(150, allowed=allowed)
    assert sum(float(row.given_kept) for row in rows) == pytest.approx(1)
    total = sum(row.rolls * float(row.given_kept) for row in rows)
    assert total == pytest.approx(all_even.expected_rolls(allowed=allowed))
    spread = sum((row.rolls - total) ** 2 * float(row.given_kept) for row in rows)
    assert spread == pytest.approx(all_even.rolls_variance(allowed=allowed))


@given(st.integers(7, 30), st.sets(st.integers(1, 6)))
def test_the_smaller_die_is_too_slow_unless_nothing_or_everything_is_allowed(sides, allowed):
    rules = {"sides": sides, "allowed": allowed}
    right, wrong = all_even.expected_rolls(**rules), all_even.smaller_die_rolls(**rules)
    assert right == wrong if len(allowed) in (0, sides - 1) else right < wrong


def test_kept_chance_agrees_with_icepool():
    deciding = icepool.d12.reroll([2, 4, 6, 8, 10], depth="inf")
    assert all_even.kept_chance(sides=12) == deciding.probability(12)


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (all_even.expected_rolls, {"sides": 1}, "sides"),
        (all_even.expected_rolls, {"allowed": [2, 7]}, "allowed"),
        (all_even.expected_rolls, {"allowed": "24"}, "allowed"),
        (all_even.kept_chance, {"allowed": count(1)}, "allowed"),
        (all_even.smaller_die_rolls, {"sides": 6.5}, "sides"),
        (all_even.lengths, {"longest": 10**6}, "longest"),
        (all_even.smaller_die_chances, {"longest": 0}, "longest"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
