from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles.pepys import batched_chance, plain_win_chance, six_chances, win_chance


def points(chance):
    return float(round(100 * chance, 2))


def test_the_three_published_fractions():
    assert [win_chance(k, 6 * k) for k in (1, 2, 3)] == [
        F(31031, 46656),
        F(1346704211, 2176782336),
        F(15166600495229, 25389989167104),
    ]


@pytest.mark.parametrize(
    ("chance", "expected"), [("1/4", [82.20, 84.16, 86.47]), (0.2, [73.79, 72.51, 72.87])]
)
def test_loaded_dice_change_the_order(chance, expected):
    assert [points(win_chance(k, 6 * k, chance=chance)) for k in (1, 2, 3)] == expected


def test_big_throws_ties_and_batches():
    assert [points(win_chance(k, 6 * k)) for k in (10, 100)] == [55.36, 51.70]
    assert [points(six_chances(6 * k)[k]) for k in (1, 2, 3)] == [40.19, 29.61, 24.52]
    assert points(batched_chance(3)) == 29.42


@given(st.integers(0, 6), st.integers(0, 5), st.integers(1, 4), st.data())
def test_against_every_throw(sixes, dice, sides, data):
    marked = data.draw(st.integers(0, sides))
    counts = [sum(f < marked for f in throw) for throw in product(range(sides), repeat=dice)]
    chance, wins = F(marked, sides), F(sum(count >= sixes for count in counts), len(counts))
    assert win_chance(sixes, dice, chance=chance) == wins
    assert plain_win_chance(sixes, dice, chance=chance) == wins
    expected = {k: F(counts.count(k), len(counts)) for k in range(dice + 1)}
    assert six_chances(dice, chance=chance) == expected


@pytest.mark.parametrize("chance", [1 / 6, 1.5, "-1/2"])
def test_a_chance_that_is_not_exact_or_not_a_chance_is_refused(chance):
    with pytest.raises(ValueError, match="chance must be"):
        win_chance(1, 6, chance=chance)
