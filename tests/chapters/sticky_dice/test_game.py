from fractions import Fraction

import pytest
from dicebook._chapters.sticky_dice import policies, rules
from dicebook._chapters.sticky_dice.game import COACHED, GAME

from dicebook._kit.activities.game import actions
from scripted import Scripted, play


def test_only_the_dice_that_are_not_frozen_are_rolled_again():
    table = rules.freeze(rules.Table((2, 6, 1, 5)), frozenset({1, 3}), Scripted(4, 3))
    assert table == rules.Table((4, 6, 3, 5), frozenset({1, 3}))


@pytest.mark.parametrize("places", [set(), {0}])
def test_every_roll_must_freeze_a_new_die(places):
    with pytest.raises(ValueError, match="at least one"):
        rules.freeze(rules.Table((6, 1, 1, 1), frozenset({0})), frozenset(places), Scripted())


def test_the_two_policies_part_on_the_same_roll():
    assert rules.play(policies.above_average, Scripted(4, 6, 1, 6, 2)).dice == (4, 6, 2, 6)
    assert rules.play(policies.best, Scripted(4, 6, 1, 6, 5, 5)).dice == (5, 6, 5, 6)


def test_with_nothing_above_average_the_highest_die_is_frozen():
    assert rules.play(policies.above_average, Scripted(1, 3, 2, 1, 4, 5, 6)).dice == (4, 3, 5, 6)


def test_a_pick_can_be_taken_back_and_rolling_needs_one():
    state, _ = play(GAME, ["roll", "2", "2", "freeze"], 1, 2, 3, 4)
    assert actions(GAME.view(state)) == ["0", "1", "2", "3"]


def test_a_frozen_die_cannot_be_picked():
    state, _ = play(GAME, ["roll", "0", "freeze", "0"], 6, 1, 1, 1, 2, 2, 2)
    assert actions(GAME.view(state)) == ["1", "2", "3"]


@pytest.mark.parametrize("game", [GAME, COACHED])
def test_a_last_die_freezes_itself_and_the_next_game_starts_afresh(game):
    state, tally = play(game, ["roll", *"012", "freeze", "roll"], 6, 5, 4, 1, 2, 3, 3, 3, 3)
    assert tally == {"": (1, 17)}
    assert (state.table, state.moves) == (rules.Table((3, 3, 3, 3)), ())


def test_freezing_everything_ends_the_game_without_a_roll():
    assert play(GAME, ["roll", *"0123", "freeze"], 6, 6, 5, 4)[1] == {"": (1, 21)}


def test_the_coach_adds_up_costs_even_when_a_low_die_is_frozen():
    moves = ["roll", "0", "1", "freeze", "3", "freeze"]
    state, _ = play(COACHED, moves, 6, 6, 2, 1, 5, 2, 6)
    assert [move.cost for move in state.moves] == [0, 3]
    assert "2 choices gave away 3.00 points" in COACHED.view(state)[-1].summary


def test_keeping_a_four_costs_the_gap_between_the_two_choices():
    assert policies.cost((6, 6, 4, 1), (6, 6, 4)) == Fraction(593, 72) - Fraction(15, 2)
