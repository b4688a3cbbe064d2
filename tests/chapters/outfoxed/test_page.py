"""What Outfoxed's page draws and says, against hand calculations."""

from fractions import Fraction

from dicebook._chapters.outfoxed.explorables import PAWS
from dicebook._chapters.outfoxed.tree import WEIGHTED_TREE

from book import source
from dicebook._runtime.catalogue import find
from dicebook.parts import Box
from dicebook.puzzles import outfoxed


def test_weight_moves_between_the_leaves_and_none_is_lost():
    stages = [
        [shape for shape in stage.view[0].shapes if isinstance(shape, Box) and shape.key.isdigit()]
        for stage in WEIGHTED_TREE.stages
    ]
    (whole,) = {sum(bar.width for bar in bars) for bars in stages}
    won = [sum(bar.width for bar in bars if bar.tone == "exact") / whole for bars in stages]
    assert (won[0], won[-1]) == (Fraction(1, 2), Fraction(343, 512))


def test_the_live_cell_follows_one_die():
    (stats,) = find("outfoxed-success").part.view({})
    assert [stat.note for stat in stats.items] == ["exactly 7/8", "exactly 343/512"]


def test_the_findings_in_the_prose():
    page = " ".join(source("outfoxed").split())
    assert "is 7 × 7 × 7" in page and outfoxed.success_chance() == Fraction(7**3, 8**3)
    assert "add up to 100%" in page and outfoxed.all_at_once_chance() == 1 - Fraction(343, 512)
    assert "Seven dice and eight both" in page and "seven dice tie exactly with eight" in PAWS.find
    assert outfoxed.expected_paws(dice=7) == outfoxed.expected_paws(dice=8)
    assert "Here all three agree" in page
    assert [stat.value for stat in PAWS.view({})[0].items] == ["4.00", "4", "4"]
    assert "the mode is 0" in page and PAWS.view({"turns": "all"})[0].items[2].value == "0"


def test_all_at_once_is_too_low_however_the_dice_are_painted():
    for paws in range(1, 6):
        truth = (1 - Fraction(6 - paws, 6) ** 3) ** 3
        assert outfoxed.all_at_once_chance(faces=[1] * paws + [0] * (6 - paws)) < truth
