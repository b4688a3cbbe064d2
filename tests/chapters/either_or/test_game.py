"""The lighthouse and the hoops, on scripted dice."""

from itertools import chain, product

import pytest
from dicebook._chapters.either_or.game import GAME
from dicebook._chapters.either_or.sorting import SORTING

from scripted import play


def test_either_card_wins_and_both_win_only_once():
    _, tally = play(GAME, ["six"] * 4, 2, 2, 6, 1, 6, 6, 1, 6)
    assert tally == {"Red six": (4, 3)}


def test_a_run_of_every_roll_gives_each_hand_its_count():
    _, tally = play(GAME, ["run"], *chain(*product(range(1, 7), repeat=2)))
    assert tally == {"Red six": (36, 11), "Total 7": (36, 12), "10 or more": (36, 10)}


def test_a_roll_goes_only_where_it_belongs():
    now = SORTING.start
    while now.roll:
        red, blue = now.roll
        right = ("Neither", "B only", "A only", "Both")[2 * (red == blue) + (red + blue >= 10)]
        assert SORTING.step(now, "A only" if right == "Both" else "Both", None).roll == now.roll
        now = SORTING.step(now, right, None)
    assert (now.placed, now.slips) == (12, 0)


@pytest.mark.parametrize(("changes", "both"), [(0, 2), (1, 1), (2, 0)])
def test_each_round_ends_on_its_overlap(changes, both):
    now, _ = play(SORTING, ["rest", "next"] * changes + ["rest"])
    assert f"{6 - both} in A only, {both} in both" in SORTING.view(now)[0].summary
