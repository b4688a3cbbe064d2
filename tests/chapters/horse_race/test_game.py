"""The race on scripted dice, and the sorting of its rolls."""

from itertools import product

from dicebook._chapters.horse_race.game import GAME
from dicebook._chapters.horse_race.sorting import SORTING

from dicebook._kit.activities.game import actions
from scripted import play


def news(game, state):
    return game.view(state)[0].summary


def test_a_race_is_won_on_the_sixth_square_and_no_sooner():
    state, tally = play(GAME, ["5", *["roll"] * 6], *[1, 4] * 5, 6, 6)
    assert tally == {}
    assert news(GAME, state) == "6 + 6 = 12. Your horse leads, with 1 to go."
    _, tally = play(GAME, ["5", *["roll"] * 7], *[1, 4] * 5, 6, 6, 3, 2)
    assert tally == {"Horse 5": (1, 1)}


def test_a_gallop_leaves_the_finish_to_be_rolled():
    state, tally = play(GAME, ["2", "gallop"], 1, 1, *[3, 4] * 5)
    assert (tally, actions(GAME.view(state))) == ({}, ["roll"])
    state, tally = play(GAME, ["2", "gallop", "roll", "again"], 1, 1, *[3, 4] * 6)
    assert (tally, state.backed, state.rolls) == ({"Horse 2": (1, 0)}, 2, ())


def test_a_race_that_is_going_badly_cannot_be_left():
    state, _ = play(GAME, ["2", "roll"], 3, 4)
    assert actions(GAME.view(state)) == ["roll", "gallop"]


def test_every_race_of_a_run_counts_and_the_pool_follows_horse_seven():
    state, tally = play(GAME, ["8", "run"], *[4, 4] * 6 * 3, *[3, 4] * 6 * 17)
    assert tally == {"Horse 8": (20, 3)}
    assert sum(each.score for each in GAME.pooled(state)) == 17
    assert news(GAME, state) == "Your horse wins 3 rosettes. The most is 17, for horse 7."


def test_only_the_called_horse_s_rolls_are_sent():
    state, _ = play(SORTING, ["1+1", "2+1", "2+2"])
    assert state.sent == ((1, 1), (2, 1))
    assert news(SORTING, state) == "2 + 2 = 4, so that one must wait. Find a 3."
    state, _ = play(SORTING, ["1+1", "2+1", "1+2"])
    assert news(SORTING, state) == "Horse 3 has 2 rolls. Now find all that move horse 4."


def test_the_rest_are_each_sent_once():
    state, tally = play(SORTING, ["1+1", "6+6", "3+3", "rest"])
    assert list(tally.values()) == [(1, 2)]  # One sorting, with two slips.
    assert sorted(state.sent) == list(product(range(1, 7), repeat=2))
    assert actions(SORTING.view(state)) == ["again"]
