"""What the chapter says in words, and does not compute."""

from itertools import product

from dicebook.puzzles import chuck_a_luck as chuck


def test_the_only_fair_stall_on_the_sliders_is_a_coin_toss():
    stalls = product(range(1, 7), range(2, 13))
    fair = [(d, s) for d, s in stalls if round(chuck.expected_gain(dice=d, sides=s), 3) == 0]
    assert fair == [(1, 2)]


def test_a_fourth_die_would_ruin_the_stall():
    assert chuck.expected_gain(dice=3) < 0 < chuck.expected_gain(dice=4)
