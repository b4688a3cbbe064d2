"""The camp and the lamp, on scripted dice. A draw takes a place in the bag, and then its pips."""

from collections import Counter
from itertools import product

from dicebook._chapters.same_colour import rules
from dicebook._chapters.same_colour.game import GAME
from dicebook._chapters.same_colour.lamplight import LAMPLIGHT

from keys import check_figures
from scripted import Scripted, play


def test_the_first_die_stays_out():
    hands = Counter(rules.play(Scripted(*sides)) for sides in product((1, 2, 3, 4), (1, 2, 3)))
    assert hands == {("red", "red"): 2, ("red", "blue"): 4, ("blue", "red"): 4, ("blue", "blue"): 2}


def test_a_match_pays_the_side_that_backed_it():
    now, tally = play(GAME, ["draw", "draw"], 1, 6, 1, 5)
    assert (now.yours, tally) == (7, {"Same": (1, 1)})
    now, tally = play(GAME, ["swap", "draw", "draw"], 1, 6, 1, 5)
    assert (now.yours, tally) == (5, {"Different": (1, 0)})


def test_sides_cannot_be_swapped_with_one_die_out():
    assert play(GAME, ["draw", "swap"], 1, 6)[0].backs_same


def test_playing_it_out_finishes_the_round_and_counts_each_once():
    red_red, red_blue = (1, 6, 1, 5), (1, 3, 6, 6)
    for before, sides in ((["draw", "draw"], red_red), (["draw"], red_red)):
        now, tally = play(GAME, [*before, "run", "draw"], *sides, *red_blue * 7)
        assert (now.yours, tally) == (0, {"Same": (8, 1)})


def test_the_lamp_counts_what_is_left():
    check_figures(LAMPLIGHT.view(play(LAMPLIGHT, "303")[0])[0].summary, ["Blue", 2, 3, 1])
    check_figures(LAMPLIGHT.view(play(LAMPLIGHT, "3102")[0])[0].summary, [4 * 3, 4])
