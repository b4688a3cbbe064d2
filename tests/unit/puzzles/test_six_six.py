from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from dicebook.puzzles.six_six import (
    appear_chances,
    expected_rolls,
    mean_gap,
    plain_expected_rolls,
    plain_race_chance,
    race_chance,
    rolls_variance,
)

patterns = st.text("ab", min_size=1, max_size=4)
dice = st.sampled_from(["ab", "aab", "abc"])


def test_the_published_waits():
    runs = [(6, 6), (6, 5), (6, 5, 4), (6, 5, 6), (6, 6, 6)]
    assert [expected_rolls(run) for run in runs] == [42, 36, 216, 222, 258]
    assert [mean_gap(run) for run in runs] == [36, 36, 216, 216, 216]
    assert [expected_rolls(run, faces="HL") for run in ("HH", "HL", "LHLH", "HLHH")] == [
        6,
        4,
        20,
        18,
    ]


def test_the_published_races():
    assert [race_chance(run, (6, 6)) for run in ((6, 5), (5, 6))] == [F(1, 2), F(7, 12)]
    races = [("LHLH", "HLHH"), ("LHH", "HHH"), ("LHH", "HHL")]
    assert [race_chance(*race, faces="HL") for race in races] == [F(9, 14), F(7, 8), F(3, 4)]


def test_the_medians_and_the_red_and_green_bets():
    medians = [sum(c < F(1, 2) for c in appear_chances(run, 40)) for run in ((6, 6), (6, 5))]
    assert medians == [30, 25]
    bets = [appear_chances(run, 20, faces="GGGGRR")[-1] for run in ("RGRRR", "GRGRRR", "GRRRRR")]
    assert [float(round(100 * chance, 2)) for chance in bets] == [12.49, 8.10, 4.08]


@given(patterns, dice, st.integers(0, 6))
def test_appearing_against_every_run(pattern, faces, rolls):
    runs = ["".join(run) for run in product(faces, repeat=rolls)]
    counted = [F(sum(pattern in run[:n] for run in runs), len(runs)) for n in range(rolls + 1)]
    assert appear_chances(pattern, rolls, faces=faces) == counted


@given(patterns, patterns, dice)
@example("ab", "bab", "ab")
@example("bab", "ab", "ab")
@example("ab", "aba", "abc")
@example("a", "aa", "a")
def test_overlaps_agree_with_the_equations(mine, yours, faces):
    assert expected_rolls(mine, faces=faces) == plain_expected_rolls(mine, faces=faces)
    assert race_chance(mine, yours, faces=faces) == plain_race_chance(mine, yours, faces=faces)


@pytest.mark.parametrize(("pattern", "faces"), [("aa", "ab"), ("ab", "ab"), ("aba", "aab")])
def test_mean_and_variance_against_the_chance_of_still_waiting(pattern, faces):
    waiting = [float(1 - chance) for chance in appear_chances(pattern, 400, faces=faces)]
    mean, square = sum(waiting), sum((2 * n + 1) * chance for n, chance in enumerate(waiting))
    assert expected_rolls(pattern, faces=faces) == pytest.approx(mean)
    assert rolls_variance(pattern, faces=faces) == pytest.approx(square - mean**2)


@pytest.mark.parametrize("pattern", [[7], [], "", [6] * 31, {5, 6}, "66"])
def test_a_pattern_that_cannot_be_waited_for_is_refused(pattern):
    with pytest.raises((TypeError, ValueError), match="pattern"):
        expected_rolls(pattern)
