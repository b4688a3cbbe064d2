"""Both games on scripted dice, and what the text says of the stallholder's replies."""

from fractions import Fraction as F

from dicebook._chapters.six_six.explorables import sightings
from dicebook._chapters.six_six.game import GAME
from dicebook._chapters.six_six.race import RACE
from dicebook._chapters.six_six.rules import TRIPLES, reply_to

from dicebook.puzzles.six_six import plain_race_chance
from scripted import play


def test_the_stall_charges_for_every_roll_and_a_spare_six_keeps_its_place():
    _, tally = play(GAME, ["6-6", "6-5"], 6, 5, 6, 1, 6, 6, *(5, 6, 6, 5))
    assert tally == {"6-6": (1, 34), "6-5": (1, 36)}


def test_a_long_wait_counts_the_rolls_that_do_not_fit():
    stall, tally = play(GAME, ["6-6"], *[1] * 98, 6, 6)
    assert "'58 rolls, and then…'" in repr(GAME.view(stall)) and tally == {"6-6": (1, -60)}


def test_the_pool_gets_the_wait_for_evens_and_odds():
    stall, _ = play(GAME, ["6-5"], 1, 2, 4, 3, 6, 5)
    assert GAME.pooled(stall) == [(4, "EO")]


def test_a_race_ends_at_the_first_pattern_and_the_next_starts_afresh():
    _, tally = play(RACE, ["EEE", "race", "race", "EOE"], 2, 4, 6, *(2, 2, 1, 4, 6))
    assert tally == {"": (2, 1)}


def test_every_reply_wins_at_least_two_races_in_three():
    assert min(plain_race_chance(reply_to(t), t, faces="EO") for t in TRIPLES) == F(2, 3)


def test_both_pairs_keep_to_one_in_36_and_the_lead_changes_hands():
    ends = [
        [line.points[-1][1] for line in sightings(18_000, luck)[0].marks[1:]]
        for luck in range(1, 11)
    ]
    assert all(420 < seen < 580 for run in ends for seen in run)
    assert {same > mixed for same, mixed in ends} == {True, False}
