"""What the chapter says in words, and does not compute."""

import re
from itertools import permutations

import pytest

from book import source
from dicebook.puzzles import efron_dice as efron

DICE = {
    "ash": (3, 3, 3, 3, 3, 3),
    "elm": (1, 1, 1, 5, 5, 5),
    "oak": (0, 0, 4, 4, 4, 4),
    "yew": (2, 2, 2, 2, 6, 6),
}
CIRCLE = {("ash", "yew"), ("yew", "elm"), ("elm", "oak"), ("oak", "ash")}


def arrows(faces, dice=1):
    pairs = permutations(faces, 2)
    return {(a, b) for a, b in pairs if efron.duel(faces[a], faces[b], dice=dice).chance > 0.5}


def test_bigger_sixes_change_no_arrow():
    assert arrows(DICE | {"yew": (2, 2, 2, 2, 30, 30)}) == arrows(DICE) >= CIRCLE


def test_three_dice_each_turn_the_circle_round():
    assert arrows(DICE, 3) >= {(b, a) for a, b in CIRCLE}


@pytest.mark.parametrize("dice", [2, *range(4, 21)])
def test_yew_beats_all_the_others_with_two_dice_and_from_four_on(dice):
    assert arrows(DICE, dice) >= {("yew", "ash"), ("yew", "elm"), ("yew", "oak")}


def test_the_linked_set_has_equal_means_and_the_same_arrows():
    linked = re.findall(r"(ash|elm|oak|yew)=([\d,]+)", source("efron-dice"))
    faces = {name: tuple(map(int, numbers.split(","))) for name, numbers in linked}
    assert len(set(map(sum, faces.values()))) == 1 and arrows(faces) == arrows(DICE)
