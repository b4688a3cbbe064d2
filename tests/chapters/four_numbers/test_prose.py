"""What the chapter says in words, and does not compute."""

import pytest

from dicebook.puzzles import four_numbers

FAVOURITES, GREEDY, BEST = (5, 6, 7, 8), (4, 6, 7, 8), (4, 6, 8, 10)


def test_adding_ranks_the_three_picks_backwards():
    picks = [FAVOURITES, GREEDY, BEST]
    assert sorted(picks, key=four_numbers.win_chance) == picks
    assert sorted(picks, key=four_numbers.added_counts_chance) == picks[::-1]


def test_greedy_loses_nearly_twice_as_often():
    assert 1.8 < (1 - four_numbers.win_chance(GREEDY)) / (1 - four_numbers.win_chance(BEST)) < 2


def test_greedy_is_right_three_times_running():
    taken = [(7,), (6, 7), (6, 7, 8), GREEDY]
    right = [pick in four_numbers.best_picks(len(pick)).picks for pick in taken]
    assert right == [True, True, True, False]


@pytest.mark.parametrize("dice", range(3, 7))
def test_the_best_four_stay_the_same_from_three_dice_to_six(dice):
    assert four_numbers.best_picks(dice=dice).picks == [BEST]
