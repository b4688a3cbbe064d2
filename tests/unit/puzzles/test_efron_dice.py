from fractions import Fraction
from itertools import permutations, repeat
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import efron_dice as efron
from dicebook.puzzles.efron_dice import EFRON

die = st.lists(st.integers(0, 9), min_size=1, max_size=4)


@pytest.mark.parametrize("pick", range(4))
def test_each_die_beats_the_next_two_times_in_three(pick):
    beaten = (pick + 1) % 4
    assert efron.duel(EFRON[pick], EFRON[beaten]) == (Fraction(2, 3), 0, Fraction(1, 3))
    assert efron.best_replies(beaten) == (Fraction(2, 3), [pick])


def test_no_first_pick_is_safe():
    assert efron.safest_picks() == (Fraction(1, 3), [0, 1, 2, 3])


def test_the_highest_mean_loses():
    assert efron.means() == [Fraction(8, 3), 3, Fraction(10, 3), 3]
    assert efron.highest_mean_picks() == [2]
    assert efron.win_table()[2][1] == Fraction(1, 3)


def test_the_order_decides_a_knockout():
    assert efron.knockout_winners() == [2]
    for last in range(4):
        assert efron.knockout_winners([(last + step) % 4 for step in (3, 2, 1, 0)]) == [last]


def test_every_tie_is_reported():
    faces = [(1,), (2, 4), (3,)]
    assert efron.highest_mean_picks(faces=faces) == efron.knockout_winners(faces=faces) == [1, 2]
    assert efron.best_replies(0, faces=faces) == (1, [1, 2])
    assert efron.safest_picks(faces=faces) == (Fraction(1, 2), [1, 2])
    assert efron.circles(faces=faces) == []


def test_draws_are_rolled_again():
    assert efron.duel([1, 2], [1]).chance == 1
    assert efron.duel([3], [3, 3]).chance == Fraction(1, 2)


def test_two_dice_each_can_turn_a_circle_round():
    faces = [(3, 3, 3, 3, 3, 6), (2, 2, 2, 5, 5, 5), (1, 4, 4, 4, 4, 4)]
    assert efron.circles(faces=faces) == [(0, 1, 2)]
    assert efron.circles(faces=faces, dice=2) == [(0, 2, 1)]


@given(die, die, st.integers(1, 3))
def test_agrees_with_the_plain_solution(first, second, dice):
    result = efron.duel(first, second, dice=dice)
    assert result == efron.plain_duel(first, second, dice=dice)
    assert result == efron.duel(second, first, dice=dice)[::-1]
    assert efron.win_table(faces=[first, second], dice=dice)[1][0] == 1 - result.chance


@pytest.mark.parametrize(("first", "second"), list(permutations(EFRON, 2)))
def test_agrees_with_icepool(first, second):
    mine, yours = 5 @ icepool.Die(first), 5 @ icepool.Die(second)
    expected = tuple((mine - yours).probability(sign, 0) for sign in (">", "==", "<"))
    assert efron.duel(first, second, dice=5) == expected
    assert efron.total_chances(first, dice=5) == {n: mine.probability(n) for n in mine}


@pytest.mark.parametrize("seed", range(10))
def test_circles_agree_with_brute_force(seed):
    faces = [*EFRON, Random(seed).choices(range(7), k=6)]
    table = efron.win_table(faces=faces)
    rings = (ring for size in (5, 4, 3, 2) for ring in permutations(range(5), size))
    assert efron.circles(faces=faces) == [
        ring
        for ring in rings
        if ring[0] == min(ring) and all(table[ring[n - 1]][ring[n]] > 0.5 for n in range(len(ring)))
    ]


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (efron.duel, {"first": [], "second": [1]}, "first"),
        (efron.duel, {"first": [1], "second": [1.5]}, "second"),
        (efron.plain_duel, {"first": EFRON[0], "second": EFRON[1], "dice": 9}, "dice"),
        (efron.total_chances, {"die": [0, 1000], "dice": 100}, "dice"),
        (efron.win_table, {"dice": 0}, "dice"),
        (efron.win_table, {"faces": [[1, 2]]}, "faces"),
        (efron.win_table, {"faces": [1, 2]}, "faces"),
        (efron.circles, {"faces": repeat([1])}, "faces"),
        (efron.means, {"faces": "444400"}, "faces"),
        (efron.best_replies, {"pick": 4}, "pick"),
        (efron.knockout_winners, {"order": [0, 1, 1, 2]}, "order"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
