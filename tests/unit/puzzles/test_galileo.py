from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, count, product
from math import comb

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import galileo


def test_published_values():
    assert galileo.total_chance(9) == Fraction(25, 216)
    assert galileo.total_chance(10) == Fraction(27, 216)


def test_wrong_turn_calls_nine_and_ten_equal():
    assert len(galileo.partitions(9)) == len(galileo.partitions(10)) == 6
    assert galileo.partition_chance(9) == galileo.partition_chance(10) == Fraction(6, 56)
    assert (9, 10) in galileo.false_ties()
    assert (10, 11) not in galileo.false_ties()
    assert galileo.false_ties(dice=1) == []


@pytest.mark.parametrize(("dice", "sides"), list(product((1, 2, 3, 4), (2, 3, 6))))
def test_partitions_open_into_every_roll_once(dice, sides):
    size, faces = {"dice": dice, "sides": sides}, range(1, sides + 1)
    assert galileo.total_ways(**size) == galileo.plain_total_ways(**size)
    unordered = Counter(map(sum, combinations_with_replacement(faces, dice)))
    assert galileo.partition_counts(**size) == unordered
    for total in range(dice * sides + 2):
        found = galileo.partitions(total, **size)
        opened = [galileo.orderings(partition.faces) for partition in found]
        rolls = [roll for roll in product(faces, repeat=dice) if sum(roll) == total]
        assert sorted(roll for group in opened for roll in group) == rolls
        assert [partition.ways for partition in found] == [len(group) for group in opened]
        assert galileo.total_chance(total, **size) == Fraction(len(rolls), sides**dice)
        assert galileo.partition_chance(total, **size) == Fraction(len(found), unordered.total())


@pytest.mark.parametrize(("total", "rival"), [(10, 9), (3, 4), (2, 9), (9, 19)])
def test_a_race_agrees_with_icepool_rerolling_every_other_total(total, rival):
    decider = (3 @ icepool.d6).reroll(lambda made: made not in (total, rival), depth="inf")
    assert galileo.race_chance(total, rival) == decider.probability(total)


def test_agrees_with_icepool():
    assert galileo.total_ways(dice=12, sides=20) == dict((12 @ icepool.d20).items())


@given(st.integers(1, 20), st.integers(2, 20))
def test_counts_are_complete_and_symmetric(dice, sides):
    ways = list(galileo.total_ways(dice=dice, sides=sides).values())
    counts = list(galileo.partition_counts(dice=dice, sides=sides).values())
    assert (sum(ways), sum(counts)) == (sides**dice, comb(dice + sides - 1, dice))
    assert (ways, counts) == (ways[::-1], counts[::-1])


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (galileo.total_ways, {"dice": 0}, "dice"),
        (galileo.total_ways, {"sides": 2.5}, "sides"),
        (galileo.total_chance, {"total": -1}, "total"),
        (galileo.partition_chance, {"total": float("nan")}, "total"),
        (galileo.race_chance, {"total": 9, "rival": 9}, "rival"),
        (galileo.race_chance, {"total": 1, "rival": 2}, "rival"),
        (galileo.false_ties, {"dice": 101}, "dice"),
        (galileo.plain_total_ways, {"dice": 20}, "dice"),
        (galileo.partitions, {"total": 300, "dice": 30, "sides": 20}, "dice"),
        (galileo.orderings, {"faces": range(1, 20)}, "faces"),
        (galileo.orderings, {"faces": count(1)}, "faces"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
