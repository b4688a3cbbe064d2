from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import de_mere


def test_published_values():
    assert de_mere.win_chance(4) == Fraction(671, 1296)
    assert round(de_mere.win_chance(4), 4) == Fraction("0.5177")
    assert round(de_mere.win_chance(24, dice=2), 4) == Fraction("0.4914")
    assert round(de_mere.win_chance(25, dice=2), 4) == Fraction("0.5055")
    assert [de_mere.rolls_to_favour(dice=dice) for dice in (1, 2, 3)] == [4, 25, 150]


def test_wrong_turns():
    assert de_mere.added_chance(4) == de_mere.added_chance(24, dice=2) == Fraction(2, 3)
    assert de_mere.added_chance(7) > 1
    assert [de_mere.scaled_rolls(dice=dice) for dice in (1, 2, 3)] == [4, 24, 144]


@pytest.mark.parametrize(("rolls", "dice", "sides"), list(product((0, 1, 3), (1, 2), (2, 3, 4))))
def test_agrees_with_brute_force(rolls, dice, sides):
    bets = product(product(range(1, sides + 1), repeat=dice), repeat=rolls)
    hits = Counter(bet.count((sides,) * dice) for bet in bets)
    chances = {number: Fraction(ways, hits.total()) for number, ways in hits.items()}
    assert de_mere.hit_chances(rolls, dice=dice, sides=sides) == chances
    assert de_mere.win_chance(rolls, dice=dice, sides=sides) == 1 - chances[0]


def test_agrees_with_icepool():
    hits = 24 @ (2 @ icepool.d6 == 12)
    assert de_mere.win_chance(24, dice=2) == hits.probability(">", 0)


@given(st.integers(0, 30), st.integers(1, 3), st.integers(2, 12))
def test_the_straight_line_is_the_mean_and_leaves_the_curve(rolls, dice, sides):
    bet = {"rolls": rolls, "dice": dice, "sides": sides}
    line, curve = de_mere.added_chance(**bet), de_mere.win_chance(**bet)
    assert line == sum(hits * chance for hits, chance in de_mere.hit_chances(**bet).items())
    assert line > curve if rolls > 1 else line == curve


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_rolls_to_favour_is_the_first_past_a_half(dice):
    for sides in range(2, 21):
        size = {"dice": dice, "sides": sides}
        rolls = de_mere.rolls_to_favour(**size)
        assert de_mere.win_chance(rolls - 1, **size) <= 0.5 < de_mere.win_chance(rolls, **size)


def test_rolls_to_favour_keeps_every_digit_of_a_huge_answer():
    # For n outcomes, the chance passes a half very near (n - 1/2) ln 2.
    ln2 = Fraction("0.693147180559945309417232121458176568")
    for sides in range(50, 101):
        expected = int((sides**10 - Fraction(1, 2)) * ln2) + 1
        assert de_mere.rolls_to_favour(dice=10, sides=sides) == expected


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (de_mere.win_chance, {"rolls": -1}, "rolls"),
        (de_mere.win_chance, {"rolls": 10**9}, "rolls"),
        (de_mere.win_chance, {"rolls": 4, "dice": 0}, "dice"),
        (de_mere.added_chance, {"rolls": 2.5}, "rolls"),
        (de_mere.hit_chances, {"rolls": 3000, "dice": 2}, "rolls"),
        (de_mere.rolls_to_favour, {"sides": 1}, "sides"),
        (de_mere.scaled_rolls, {"dice": float("nan")}, "dice"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
