from collections import Counter
from fractions import Fraction as F
from itertools import product
from statistics import NormalDist, pvariance

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import two_cups as cups


def points(chance):
    return float(round(100 * chance, 2))


def test_bigger_cups_win_less_often():
    assert [cups.win_chance(dice) for dice in (1, 2, 3, 12)] == [
        F(1, 2),
        F(5, 12),
        F(3, 8),
        F(129383237, 725594112),
    ]
    assert [points(cups.win_chance(n)) for n in (6, 24, 48, 100)] == [27.94, 8.50, 2.34, 0.18]


def test_a_low_target_a_lopsided_die_and_the_hospitals():
    assert [points(cups.win_chance(dice, target=3)) for dice in (3, 12)] == [74.07, 86.24]
    saw = [points(cups.win_chance(n, faces=(1, 1, 1, 1, 1, 16))) for n in (*range(1, 7), 100)]
    assert saw == [16.67, 30.56, 42.13, 51.77, 59.81, 26.32, 21.97]
    days = [points(cups.win_chance(n, target="0.601", faces=(0, 1))) for n in (15, 45)]
    assert days == [15.09, 6.76]


def test_the_spread_of_a_hundred_dice():
    assert (round(cups.added_spread(100)), round(cups.spread(100), 2)) == (171, 17.08)
    assert points(cups.within_chance(100, 34)) == 95.68
    assert f"{float(1 - cups.within_chance(100, 170)):.0e}" == "2e-26"


def test_the_bell_s_tails_are_those_of_the_printed_tables():
    tails = [points(cups.bell_beyond(spreads)) for spreads in (-1, 0, 0.5, 1, 2, 3)]
    assert tails == [84.13, 50, 30.85, 15.87, 2.28, 0.13]


def test_the_bell_is_cut_half_way_between_totals():
    assert [points(cups.bell_chance(dice)) for dice in (3, 12)] == [36.77, 17.63]
    # Four dice marked 1 and 11 can total 24 or 34, and an average of 7 needs 28.
    expected = 1 - NormalDist(24, 10).cdf(29)
    assert cups.bell_chance(4, target=7, faces=(1, 11)) == pytest.approx(expected)


@given(
    st.integers(1, 4),
    st.lists(st.integers(0, 9), min_size=1, max_size=5),
    st.fractions(0, 10, max_denominator=4),
    st.integers(0, 8),
)
def test_against_every_throw(dice, faces, target, miss):
    totals = [sum(throw) for throw in product(faces, repeat=dice)]
    throws = len(totals)
    wins = F(sum(F(total, dice) >= target for total in totals), throws)
    assert cups.win_chance(dice, target=target, faces=faces) == wins
    assert cups.plain_win_chance(dice, target=target, faces=faces) == wins
    chances = {total: F(ways, throws) for total, ways in Counter(totals).items()}
    assert cups.total_chances(dice, faces=faces) == chances
    middle = F(sum(totals), throws)
    assert cups.mean(dice, faces=faces) == middle
    assert cups.variance(dice, faces=faces) == pvariance(map(F, totals))
    near = sum(abs(total - middle) <= miss for total in totals)
    assert cups.within_chance(dice, miss, faces=faces) == F(near, throws)


@pytest.mark.parametrize(
    ("solver", "arguments", "cause"),
    [
        (cups.win_chance, {"dice": 0}, "dice must be"),
        (cups.win_chance, {"dice": 3, "target": 10 / 3}, "target must be"),
        (cups.win_chance, {"dice": 1000, "faces": range(100)}, "too much work"),
        (cups.plain_win_chance, {"dice": 1000}, "too much work"),
        (cups.bell_chance, {"dice": 3, "faces": (4, 4)}, "no bell"),
    ],
)
def test_refusals_name_their_cause(solver, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        solver(**arguments)
