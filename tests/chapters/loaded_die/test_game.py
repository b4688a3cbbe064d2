"""The trial on scripted dice, and the verdict on a real die."""

import re

import pytest
from dicebook._chapters.loaded_die.game import GAME
from dicebook._chapters.loaded_die.pictures import DOCK
from dicebook._chapters.loaded_die.verdict import VERDICT

from dicebook.puzzles.loaded_die import WELDON
from scripted import play

EVEN = [1, 2, 3, 4, 5, 6]


def test_a_convicted_fair_die_is_a_loss_and_only_its_first_rolls_are_pooled():
    trial, tally = play(GAME, ["new", "roll", "accuse"], 2, *EVEN * 4, *[3] * 12)
    assert (trial.counts, tally) == ((4, 4, 16, 4, 4, 4), {"Fair dice": (1, 0)})
    assert [each.score for each in GAME.pooled(trial)] == [False, False]


def test_a_loaded_die_has_its_heavy_face_twice_and_is_not_pooled():
    trial, tally = play(GAME, ["new", "accuse"], 1, 5, *EVEN * 3, *[7] * 6)
    assert (trial.counts, tally) == ((3, 3, 3, 3, 9, 3), {"Loaded dice": (1, 1)})
    assert GAME.pooled(trial) == []


def test_the_thirty_dice_are_typical():
    reached = [re.search(r"(\d+) reach", stage.view[0].summary)[1] for stage in DOCK.stages]
    assert reached == [str(round(30 * chance)) for chance in (0.0338, 0.1994, 0.0446)]


def test_weldon_s_counts_have_their_published_totals():
    assert (sum(WELDON), sum(k * throws for k, throws in enumerate(WELDON))) == (26_306, 106_602)


@pytest.mark.parametrize(
    ("sides", "counts", "said"),
    [
        (6, "8 9 16 7 11 9", ["5.20", "40.53%", "note='exact'", "Not proven", "as high as 39.0%"]),
        (6, "15, 15, 15, 5, 5, 5", ["15.00", "Suspect", "fresh rolls"]),
        (2, "531 469", ["5.37%", "note='exact'", "Not proven"]),
        (3, "3434 3333 3233", ["4.83%", "estimated", "Too close to call"]),
        (3, "3500 3300 3200", ["estimated", "Suspect"]),
        (6, "1000000 0 0 0 0 0", ["<0.01%", "Suspect"]),
        (6, "2 0 0 0 0 0", ["16.67%", "So few rolls"]),
        (6, "0 0 0 0 0 0", ["Roll the die first"]),
        (6, "1,020 980 990 995 997 999", ["7 counts", "6 sides"]),
    ],
)
def test_the_verdict(sides, counts, said):
    view = repr(VERDICT.view({"sides": str(sides), "counts": counts}))
    assert [words for words in said if words not in view] == []
