"""The betting and the ringing on scripted dice, and the made questions worked another way."""

from fractions import Fraction as F

from dicebook._chapters.overdue.explorables import ILLUSION
from dicebook._chapters.overdue.game import GAME
from dicebook._chapters.overdue.pictures import eight_patterns
from dicebook._chapters.overdue.rules import rings, until_drought

from dicebook.parts import Label
from scripted import Scripted, play


def test_you_and_the_rival_bet_on_the_same_rolls():
    sitting, tally = play(GAME, ["1"] * 10, 1, 6, 4, 1, 1, 2, 2, 2, 2, 2)
    assert tally == {"": (1, 3 * 5 - 7)}
    assert sitting.rival == (6, 6, 4, 3, 3, 3, 3, 3, 3, 3)
    assert "8 coins up, and your rival 2 coins up" in GAME.view(sitting)[0].summary
    assert [ring.score for ring in GAME.pooled(sitting)] == [False, True, False, False, False]


def test_a_six_starts_the_wait_for_a_drought_again():
    rolls = (*[1] * 9, 6, *[2] * 10)
    assert until_drought(Scripted(*rolls, 3)) == rolls


def test_droughts_overlap_and_a_six_ends_the_ringing():
    assert rings((1, 1, 1, 1, 1, 2, 6, 1, 1, 1, 1, 1, 6)) == [5, 6, 12]


def test_the_patterns_add_up_as_the_text_says():
    cells = [s.text for s in eight_patterns()[0].shapes if isinstance(s, Label)][-32:]
    rows = [tuple(map(F, cells[at : at + 4])) for at in range(0, 32, 4) if cells[at + 3] != "none"]
    assert sum(ways for ways, *_ in rows) == 210
    assert [sum(row[0] for row in rows if row[3] == share) for share in (1, F(1, 2))] == [35, 25]
    assert [sum(row[0] * row[column] for row in rows) for column in (1, 2)] == [360, 60]


def test_a_drought_too_long_for_its_sheet_is_cut_and_says_so():
    stat = ILLUSION.view({"rolls": "3", "drought": "9"})[0].items[0]
    assert (stat.value, stat.note) == ("16.67%", "drought of 2, the longest that fits")


def test_a_bet_can_be_repeated_to_the_end():
    sitting, tally = play(GAME, ["due", "stick"], 6, *[2] * 8, 6)
    assert (sitting.backed, tally) == ((6,) * 10, {"": (1, 2 * 5 - 8)})
