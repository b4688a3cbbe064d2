"""The front page's match to ten."""

from collections import Counter
from math import comb

import pytest
from dicebook._chapters.efron_dice.hustle import HUSTLE

from dicebook._kit.activities.game import actions
from dicebook._kit.views.blocks import ungrouped
from dicebook.parts import DieAt, Group, Roller
from publish.pages.openings import openings

NAMES = ("Ash", "Elm", "Oak", "Yew")
# The book wins two throws in three, and so a match if it would win ten or more of nineteen.
BOOK_WINS = sum(comb(19, k) * 2**k for k in range(10, 20)) / 3**19


def played(pick, seed):
    ready = HUSTLE.step(HUSTLE.start, pick, Roller(0))
    return HUSTLE.play(ready, "play", Roller(seed))


@pytest.mark.parametrize("pick", NAMES)
def test_the_book_wins_94_matches_in_100_whatever_is_picked(pick):
    lost = sum(not played(pick, seed)[1].score for seed in range(1500))
    assert round(BOOK_WINS, 2) == 0.94
    assert lost / 1500 == pytest.approx(BOOK_WINS, abs=0.025)


@pytest.mark.parametrize("seed", range(30))
def test_the_table_shows_every_throw_and_gives_its_coin_to_the_higher_die(seed):
    match, ended = played(NAMES[seed % 4], seed)
    place, _ = HUSTLE.view(match)
    dice = [shape for shape, _ in ungrouped(place.shapes) if isinstance(shape, DieAt)]
    pairs = [(book.die.face, you.die.face) for book, you in zip(dice[::2], dice[1::2], strict=True)]
    yours, books = sum(you > book for book, you in pairs), sum(book > you for book, you in pairs)
    assert max(yours, books) == 10 > min(yours, books) and ended.score == (yours == 10)
    racks = Counter(each.y > 200 for each in place.shapes if isinstance(each, Group) and each.via)
    assert (racks[True], racks[False]) == (yours, books)
    assert f"10–{min(yours, books)}" in place.summary


def test_every_pick_can_be_played_out_before_python_starts():
    moves = openings(HUSTLE)["moves"]
    for action in actions(HUSTLE.view(HUSTLE.start)):
        ((_, _, ready, _),) = moves[f"0|{action}"]
        assert len(moves[f"{ready}|play"]) > 10
