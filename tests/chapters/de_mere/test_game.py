from fractions import Fraction

import pytest
from dicebook._chapters.de_mere import rules
from dicebook._chapters.de_mere.explorables import BET, verdict
from dicebook._chapters.de_mere.game import GAME
from dicebook._chapters.de_mere.lesson import POOL, games_to_separate

from dicebook._kit.activities.game import actions
from dicebook.classroom import read_results
from scripted import Scripted, play


def test_a_bet_stops_at_its_first_six():
    assert rules.play_out(rules.SIX, Scripted(2, 6, 6)) == ((2,), (6,))


@pytest.mark.parametrize(("last", "wins"), [(6, 1), (5, 0)])
def test_the_fourth_roll_counts_and_there_is_no_fifth(last, wins):
    wager, tally = play(GAME, ["six", "roll", "roll", "roll", "roll"], 1, 2, 3, last)
    assert tally == {"A six": (1, wins)}
    assert actions(GAME.view(wager)) == ["six", "double six", "run"]


@pytest.mark.parametrize(("last", "wins"), [((6, 6), 1), ((5, 5), 0)])
def test_a_double_six_needs_both_sixes_in_one_of_24_rolls(last, wins):
    misses = [1, 6, 6, 1] * 11 + [3, 3]
    _, tally = play(GAME, ["double six", "finish"], *misses, *last)
    assert tally == {"A double six": (1, wins)}


def test_each_bet_starts_afresh_and_keeps_its_own_tally():
    wager, tally = play(GAME, ["six", "six", "double six"], 6, 6, 6, 6)
    assert tally == {"A six": (2, 2), "A double six": (1, 1)}
    assert wager.rolls == ((6, 6),)


def test_a_bet_cannot_be_changed_part_way():
    wager, _ = play(GAME, ["six", "double six"], 3)
    assert wager.bet == rules.SIX


def test_verdicts_turn_at_exactly_a_half():
    said = [verdict(Fraction(n, 100)) for n in (49, 50, 51)]
    assert said == ["a bad bet", "an even bet", "a good bet"]


def test_the_straight_line_keeps_its_slope_when_cut_off():
    _, chart = BET.view({"dice": "1", "rolls": "160"})
    rolls, chance = next(mark for mark in chart.marks if mark.tone == "wrong").points[-1]
    assert chance == rolls / 6 <= chart.y.span[1]


def test_a_class_is_far_too_small_to_rank_the_bets():
    rows = read_results(f"{POOL.header}\nRed, six, 180, 93\nRed, double six, 60, 29")
    assert "too close to call" in str(POOL.view(rows, reveal=True))
    assert games_to_separate() == 5700
