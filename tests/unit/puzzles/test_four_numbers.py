from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import icepool_peer
from dicebook.puzzles import four_numbers as puzzle

dice, sides = st.integers(2, 4), st.integers(2, 5)


@given(dice, sides, st.data())
def test_fast_chance_matches_the_plain_one_and_its_mirror(dice, sides, data):
    picks = data.draw(st.sets(st.integers(2, 2 * sides)))
    chance = puzzle.win_chance(picks, dice=dice, sides=sides)
    assert chance == puzzle.plain_win_chance(picks, dice=dice, sides=sides)
    assert chance == puzzle.win_chance([2 * sides + 2 - n for n in picks], dice=dice, sides=sides)


@given(dice, sides, st.data())
def test_search_finds_every_tie(dice, sides, data):
    count = data.draw(st.integers(1, 2 * sides - 1))
    chances = {
        picks: puzzle.plain_win_chance(picks, dice=dice, sides=sides)
        for picks in combinations(range(2, 2 * sides + 1), count)
    }
    top = max(chances.values())
    best = puzzle.best_picks(count, dice=dice, sides=sides)
    assert best == (top, [picks for picks in chances if chances[picks] == top])
    assert best == puzzle.ranked_picks(count, dice=dice, sides=sides)[0]
    assert puzzle.greedy_picks(count, dice=dice, sides=sides).chance <= top


@pytest.mark.parametrize(("dice", "sides", "count"), [(4, 6, 4), (7, 6, 4), (3, 9, 3), (5, 7, 5)])
def test_agrees_with_icepool(dice, sides, count):
    picks, chance = icepool_peer.best_numbers(dice, sides, count)
    best = puzzle.best_picks(count, dice=dice, sides=sides)
    assert best.chance == chance
    assert picks in best.picks


def test_wrong_turns():
    assert puzzle.most_frequent_picks() == [(5, 6, 7, 8), (6, 7, 8, 9)]
    assert puzzle.added_counts_chance([5, 6, 7, 8]) == Fraction(2868, 5316)
    assert puzzle.overlap(7, 8) == 478
    assert puzzle.greedy_picks(2) == (Fraction(1083, 1296), [(6, 7), (7, 8)])
    assert puzzle.greedy_picks() == (Fraction(1235, 1296), [(4, 6, 7, 8), (6, 7, 8, 10)])


def test_discoveries():
    tiers = [(tier.chance * 1296, len(tier.picks)) for tier in puzzle.ranked_picks()[:5]]
    assert tiers == [(1264, 1), (1246, 2), (1238, 2), (1236, 2), (1235, 4)]
    assert all(7 in picks for count in (1, 2, 3) for picks in puzzle.best_picks(count).picks)
    assert puzzle.win_chance(range(2, 13, 2), dice=3) == 1
    for dice in range(7, 13):
        assert puzzle.best_picks(dice=dice).picks == [(2, 6, 8, 10), (4, 6, 8, 12)]


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (puzzle.win_chance, {"picks": [13]}, "picks"),
        (puzzle.win_chance, {"picks": 7}, "picks"),
        (puzzle.win_chance, {"picks": [7.5]}, "picks"),
        (puzzle.win_chance, {"picks": [7], "dice": 1}, "dice"),
        (puzzle.win_chance, {"picks": [7], "sides": float("nan")}, "sides"),
        (puzzle.plain_win_chance, {"picks": [7], "dice": 12}, "dice"),
        (puzzle.best_picks, {"count": 12}, "count"),
        (puzzle.best_picks, {"count": 20, "dice": 30, "sides": 40}, "too much work"),
        (puzzle.best_picks, {"count": 20, "dice": 2, "sides": 40}, "count"),
        (puzzle.overlap, {"first": 7, "second": 1}, "second"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
