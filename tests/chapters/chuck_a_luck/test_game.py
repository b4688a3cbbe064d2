from collections import Counter
from itertools import product
from statistics import mean, stdev

import pytest
from dicebook._chapters.chuck_a_luck import rules
from dicebook._chapters.chuck_a_luck.coins import signed
from dicebook._chapters.chuck_a_luck.evening import EVERY_ROLL
from dicebook._chapters.chuck_a_luck.explorables import CROWD, GAMBLERS, house_payouts
from dicebook._chapters.chuck_a_luck.game import GAME
from dicebook._chapters.chuck_a_luck.pictures import PAYOUT

from dicebook._runtime.catalogue import find
from dicebook.parts import Box, Dots
from dicebook.puzzles import chuck_a_luck as chuck
from scripted import Scripted, play


@pytest.mark.parametrize(
    ("dice", "gain"), [((1, 2, 3), -1), ((1, 6, 1), 1), ((6, 2, 6), 2), ((6, 6, 6), 3)]
)
def test_each_match_wins_a_coin_and_none_loses_one(dice, gain):
    assert play(GAME, ["roll"], *dice)[1] == {"": (1, gain)}


def test_backing_another_face_keeps_the_fortune_and_does_not_rescore_the_last_roll():
    stall, tally = play(GAME, ["roll", "2", "roll"], 2, 2, 2, 2, 6, 2)
    assert (stall.backed, tally) == (2, {"": (2, 1)})
    assert GAME.tally_lines(tally)[0] == "You are 1 coin up."


def test_a_fortune_is_the_running_total_of_the_payouts():
    matches = rules.add_die(rules.add_die([0, 0, 0], Scripted(1, 6, 5)), Scripted(2, 6, 6))
    assert matches == [0, 2, 1]
    assert rules.fortunes(matches, (-1, 1, 10)) == [0, -1, 9, 10]


@pytest.mark.parametrize("dice", range(1, 7))
def test_the_usual_house_payouts_are_the_solvers(dice):
    payouts = house_payouts(dice, *rules.PAYOUTS[2:])
    assert chuck.gain_chances(payouts=payouts, dice=dice) == chuck.gain_chances(dice=dice)


def test_matches_past_three_add_to_the_jackpot():
    assert house_payouts(5, pair=4, triple=20) == (-1, 1, 4, 20, 21, 22)


@pytest.mark.parametrize("dice", [2, 3, 4])
def test_the_crowd_ends_round_the_exact_mean_with_the_exact_spread(dice):
    _, chart = CROWD.view({"games": "1000", "dice": str(dice)})
    [ends] = [[y for _, y in mark.points] for mark in chart.marks if isinstance(mark, Dots)]
    spread = chuck.standard_deviation(1000, dice=dice)
    assert abs(mean(ends) - 1000 * chuck.expected_gain(dice=dice)) < 3 * spread / GAMBLERS**0.5
    assert stdev(ends) == pytest.approx(spread, rel=0.35)
    assert f"is {sum(end > 0 for end in ends)} out of" in chart.summary


def test_only_a_gain_has_a_plus_sign():
    assert [signed(coins) for coins in (-2, 0, 2)] == ["−2", "0", "+2"]


def test_the_evening_piles_up_a_coin_for_every_coin_won_or_lost():
    def coins(stage):
        boxes = [shape for shape in stage.view[0].shapes if isinstance(shape, Box)]
        assert len({(box.x, box.y) for box in boxes}) == len(boxes)
        return Counter(box.tone for box in boxes)

    assert [coins(stage) for stage in EVERY_ROLL.stages] == [
        {"faint": 216},
        {"exact": 91, "faint": 125},
        {"exact": 91, "plain": 125},
        {"exact": 91, "you": 15 + 2, "plain": 125},
        {"faint": 2 * 108, "plain": 17},
    ]


def test_the_sign_shows_what_each_number_of_matches_pays():
    results = ["lose your coin.", "win 1 coin.", "win 2 coins.", "win 3 coins."]
    for matches, result in enumerate(results):
        assert PAYOUT.view({"matches": str(matches)})[0].summary.endswith(result)


def test_the_live_cell_shows_one_fair_stall_which_is_a_tossed_coin():
    part = find("chuck-a-luck-expected-gain").part
    sizes = product(range(1, 7), range(2, 13))
    shown = {
        (d, s): part.view({"dice": f"{d}", "sides": f"{s}"})[0].items[0].value for d, s in sizes
    }
    assert shown[3, 6] == "−0.079"
    assert [size for size, value in shown.items() if float(value.replace("−", "-")) == 0] == [
        (1, 2)
    ]
