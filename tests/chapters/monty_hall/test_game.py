"""The show and the host's job, on scripted dice."""

from itertools import product

from dicebook._chapters.monty_hall.game import GAME
from dicebook._chapters.monty_hall.hosting import HOSTING

from dicebook._kit.views.blocks import DieAt, ungrouped
from scripted import play


def test_switching_wins_just_when_the_first_guess_was_wrong():
    for (side, die), pick in product(enumerate("XYZ", 1), "XYZ"):
        show, tally = play(GAME, [pick, "stick", "again", pick, "switch"], side, 1, side, 1)
        assert show.round.lifted not in (die, pick)
        assert tally == {"Sticking": (1, die == pick), "Switching": (1, die != pick)}


def test_the_die_is_not_drawn_until_the_player_decides():
    for moves, dice in ((["X"], 0), (["X", "stick"], 1)):
        place = GAME.view(play(GAME, moves, 2, 1)[0])[0]
        assert sum(isinstance(shape, DieAt) for shape, _ in ungrouped(place.shapes)) == dice


def test_a_run_plays_both_plans():
    _, tally = play(GAME, ["run"], *[1, 1, 2, 1, 2, 1, 1, 3, 1] * 20)
    assert tally == {"Sticking": (30, 10), "Switching": (30, 20)}


def test_the_host_may_not_show_the_die():
    shift, _ = play(HOSTING, ["Y"])
    assert shift.refused and not shift.lifts
    assert play(HOSTING, "YZ" * 12)[1] == {"Switching": (12, 8)}
