from dicebook._chapters.outfoxed import rules
from dicebook._chapters.outfoxed.game import GAME

from dicebook._kit.activities.game import actions
from dicebook.puzzles.outfoxed import PAWS
from scripted import Scripted, play

EYE, PAW, DOUBLE = 1, 4, 6


def test_the_game_and_the_solver_use_the_same_die():
    assert rules.FACES == PAWS


def test_paws_are_set_aside_and_only_eyes_are_rolled_again():
    turn = rules.play_turn(Scripted(PAW, EYE, EYE, EYE, DOUBLE, PAW))
    assert turn == [(1, 0, 0), (1, 0, 2), (1, 1, 2)]
    assert rules.succeeded(turn)


def test_a_turn_ends_at_once_on_three_paws():
    assert play(GAME, ["roll"], PAW, PAW, DOUBLE)[1] == {"": (1, 1)}


def test_a_turn_fails_after_three_rolls_and_the_next_starts_afresh():
    turn, tally = play(GAME, ["roll"] * 4, PAW, PAW, EYE, EYE, EYE, EYE, EYE, PAW)
    assert tally == {"": (1, 0)}
    assert turn.rolls == ((0, 0, 1),)


def test_only_a_loose_paw_can_be_set_aside():
    turn, _ = play(GAME, ["roll", "0", "1"], PAW, EYE, PAW)
    assert turn.aside == {0}
    assert actions(GAME.view(turn)) == ["2", "roll"]


def test_a_run_counts_and_pools_every_turn_and_the_next_roll_starts_afresh():
    sides = [PAW] * 3 * 13 + [EYE] * 9 * 7
    turn, tally = play(GAME, ["run"], *sides)
    assert tally == {"": (20, 13)} and sum(each.score for each in GAME.pooled(turn)) == 13
    assert GAME.view(turn)[0].summary == "All paws in 13 turns of 20."
    assert play(GAME, ["run", "roll"], *sides, PAW, PAW, PAW)[1] == {"": (21, 14)}
