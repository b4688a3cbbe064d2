"""What Galileo's page draws and says, against a list of every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

from dicebook._chapters.galileo.pictures import TWO_LISTS

from book import source
from dicebook._runtime.catalogue import find
from dicebook.parts import DieAt, games_needed

ROLLS = list(product(range(1, 7), repeat=3))


def test_tidying_the_rolls_loses_only_their_order():
    def drawn(stage):
        faces = [shape.die.face for shape in stage.view[0].shapes if isinstance(shape, DieAt)]
        return list(zip(faces[::3], faces[1::3], faces[2::3], strict=True))

    landed, tidied, once = map(drawn, TWO_LISTS.stages)
    assert [tuple(sorted(roll)) for roll in landed] == tidied != landed
    assert len(tidied) > len(once)
    wanted = {tuple(sorted(roll)) for roll in ROLLS if sum(roll) in (9, 10)}
    assert sorted(once) == sorted(set(tidied)) == sorted(wanted)


def test_the_live_cell_counts_as_galileo_did():
    (stats,) = find("galileo-count-ways").part.view({"total": "10"})
    assert [stat.value for stat in stats.items] == ["6", "27"]


def test_the_findings_in_the_prose():
    ways = Counter(map(sum, ROLLS))
    assert "11 is exactly as likely as 10" in source("galileo") and ways[11] == ways[10]
    assert "three times as likely" in find("galileo-orderings").part.find and ways[4] == 3 * ways[3]


def test_it_usually_takes_thousands_of_games():
    assert "It usually takes thousands" in source("galileo")
    assert 2000 < games_needed(Fraction(27, 52), Fraction(1, 2)) < 10_000
