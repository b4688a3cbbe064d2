from itertools import product

from dicebook._chapters.galileo import explorables, rules
from dicebook._chapters.galileo.game import GAME

from dicebook._kit.views.blocks import DieAt
from dicebook.puzzles import galileo
from scripted import Scripted, play

EIGHT, NINE, TEN, ELEVEN = (1, 1, 6), (3, 3, 3), (1, 4, 5), (6, 4, 1)


def test_the_dice_roll_until_they_make_nine_or_ten():
    rolls = rules.play(Scripted(*EIGHT, *ELEVEN, *TEN, *NINE))
    assert rolls == [EIGHT, ELEVEN, TEN]
    assert rules.winner(rolls) == 10


def test_each_press_is_one_game_and_each_bet_has_its_tally():
    _, tally = play(GAME, ["9", "9", "10"], *NINE, *EIGHT, *TEN, *TEN)
    assert tally == {"Backing 9": (2, 1), "Backing 10": (1, 1)}


def test_every_roll_joins_its_pile():
    table, _ = play(GAME, ["9", "10"], *EIGHT, *NINE, *EIGHT, *TEN)
    assert {total: n for total, n in enumerate(table.piles, start=3) if n} == {8: 2, 9: 1, 10: 1}


def test_the_picture_draws_every_outcome_of_both_totals_once():
    (diagram,) = explorables.opened(9, 10)
    faces = [s.die.face for s in diagram.shapes if isinstance(s, DieAt) and s.die.tone == "exact"]
    drawn = sorted(zip(faces[::3], faces[1::3], faces[2::3], strict=True))
    assert drawn == [roll for roll in product(range(1, 7), repeat=3) if sum(roll) in (9, 10)]


def test_the_caption_tells_a_false_tie_from_a_true_one():
    assert explorables.verdict(9, 10).startswith("The partitions tie, but 10 has more")
    assert explorables.verdict(12, 4).startswith("12 has more")
    assert "equally likely" in explorables.verdict(10, 11)


def test_partitions_flatter_the_ends_with_any_two_dice_or_more():
    for dice, sides in product(range(2, 7), range(2, 13)):
        size = {"dice": dice, "sides": sides}
        assert galileo.partition_chance(dice, **size) > galileo.total_chance(dice, **size)
