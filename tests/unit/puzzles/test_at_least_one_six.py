from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import at_least_one_six as six


def test_published_values():
    assert six.all_sixes_chance("asked") == Fraction(1, 11)
    assert six.all_sixes_chance("glimpsed") == six.all_sixes_chance("saw_first") == Fraction(1, 6)
    assert six.independent_chance() == Fraction(1, 6)


def test_the_36_outcomes_shrink_differently():
    left = {way: Counter(six.news_by_roll(way).values()) for way in six.WAYS_TO_LEARN}
    assert left["asked"] == {0: 25, 1: 11}
    assert left["glimpsed"] == {0: 25, Fraction(1, 2): 10, 1: 1}
    assert left["saw_first"] == {0: 30, 1: 6}


@pytest.mark.parametrize("learned", six.WAYS_TO_LEARN)
@pytest.mark.parametrize(("dice", "sides"), list(product((1, 2, 4), (2, 5))))
def test_agrees_with_brute_force(learned, dice, sides):
    sixes = Counter()
    for roll, seen in product(product(range(1, sides + 1), repeat=dice), range(dice)):
        if {"asked": max(roll), "glimpsed": roll[seen], "saw_first": roll[0]}[learned] == sides:
            sixes[roll.count(sides)] += 1
    chances = {number: Fraction(ways, sixes.total()) for number, ways in sixes.items()}
    puzzle = {"learned": learned, "dice": dice, "sides": sides}
    assert six.sixes_given_news(**puzzle) == chances
    assert six.all_sixes_chance(**puzzle) == six.plain_all_sixes_chance(**puzzle) == chances[dice]
    assert six.news_chance(**puzzle) == Fraction(sixes.total(), dice * sides**dice)
    weights = [line.weight for line in six.weighings(**puzzle)]
    assert weights == [Fraction(sixes[number], dice) for number in range(dice + 1)]


def test_agrees_with_icepool():
    sixes = (10 @ (icepool.d8 == 8)).reroll([0], depth="inf")
    assert six.sixes_given_news(dice=10, sides=8) == {n: sixes.probability(n) for n in sixes}


@given(st.integers(2, 50), st.integers(2, 50))
def test_the_wrong_turn_is_right_for_a_glimpse_and_too_high_for_a_question(dice, sides):
    size = {"dice": dice, "sides": sides}
    wrong = six.independent_chance(**size)
    assert six.all_sixes_chance("asked", **size) < wrong == six.all_sixes_chance("glimpsed", **size)


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (six.all_sixes_chance, {"learned": "told"}, "learned"),
        (six.all_sixes_chance, {"learned": None}, "learned"),
        (six.all_sixes_chance, {"dice": 0}, "dice"),
        (six.news_chance, {"sides": 1}, "sides"),
        (six.sixes_given_news, {"dice": 10**6}, "dice"),
        (six.weighings, {"learned": "told"}, "learned"),
        (six.independent_chance, {"sides": 6.5}, "sides"),
        (six.news_by_roll, {"dice": 7}, "dice"),
        (six.plain_all_sixes_chance, {"sides": 1000}, "sides"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
