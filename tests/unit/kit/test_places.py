"""Places, their props, and what a game does with a run or with moves that were kept."""

from base64 import b64decode
from xml.etree import ElementTree

import pytest
from dicebook._chapters.chuck_a_luck.game import GAME

from dicebook._kit.activities.game import actions, counted
from dicebook._still.shapes import diagram
from dicebook.parts import Die, DieAt, Group, Outcome, Place, Roller, Spot, props


def place(*shapes):
    return Place("A place to play in.", 400, 200, shapes)


def test_spots_and_dice_in_a_place_are_moves_however_deep_they_lie():
    inner = Group([Spot(0, 0, 40, 40, "Left cup", "left"), Spot(0, 0, 40, 40, "Lifted", "")])
    shapes = [Group([inner]), DieAt(0, 0, Die(3, action="hold")), DieAt(0, 0, Die(4))]
    assert actions([place(*shapes)]) == ["left", "hold"]


@pytest.mark.parametrize("paid", [1, 4, 12])
def test_only_the_coins_that_are_paid_leave_their_places(paid):
    def coins(mine):
        stacks = props.coin_stacks((50, 100, mine), (350, 100, 30 - mine))
        return {coin.key: (coin.x, coin.y) for coin in stacks.shapes if coin.key}

    before, after = coins(15), coins(15 - paid)
    assert before.keys() == after.keys() and len(set(after.values())) == 30
    moved = [key for key in before if before[key] != after[key]]
    assert len(moved) == paid and all(before[key][0] < 200 < after[key][0] for key in moved)


def test_a_notebook_draws_scenery_and_keeps_its_words_as_text():
    shapes = [props.table(0, 200), props.sign(50, 50, "<b>&"), DieAt(9, 9, Die(17, sides=20))]
    source = diagram(place(*shapes)).split("base64,")[1].split('"')[0]
    assert list(ElementTree.fromstring(b64decode(source)).itertext()) == ["<b>&", "17"]


def test_a_run_is_counted_game_by_game_under_each_bet():
    run = [Outcome(True, "a"), Outcome(False, "a"), Outcome(True, "b")]
    assert counted({"a": (5, 2.0)}, run) == {"a": (7, 3), "b": (1, 1)}


def test_kept_moves_are_played_again_but_not_counted_again():
    reply = GAME.reply({"state": "", "tally": {}, "action": "", "opening": [["2", 1], ["roll", 7]]})
    assert reply["view"][0]["summary"].startswith("{}, {} and {}.".format(*Roller(7).dice(3)))
    assert (reply["tally"], reply["ended"], reply["afresh"]) == ({}, {}, False)


def test_kept_moves_that_the_game_does_not_offer_start_it_afresh():
    reply = GAME.reply({"state": "", "tally": {}, "action": "", "opening": [["2", 1], ["x", 7]]})
    assert reply["afresh"] and reply["view"] == GAME.spec()["view"]
