"""What All even's page draws and says, against hand calculations."""

from collections import Counter, defaultdict

from dicebook._chapters.all_even.runs import AFTERNOON, TOWERS

from book import source
from dicebook._runtime.catalogue import find
from dicebook.parts import DieAt
from dicebook.puzzles import all_even


def dice(stage):
    return [shape for shape in stage.view[0].shapes if isinstance(shape, DieAt) and shape.key]


def test_the_made_up_rolls_are_fair_and_halve_when_the_odd_ones_go():
    rolled, cut, rubbed = AFTERNOON.stages
    assert Counter(shape.die.face for shape in dice(rolled)) == dict.fromkeys(range(1, 7), 6)
    assert Counter(shape.die.face for shape in dice(rubbed)) == {2: 6, 4: 6, 6: 6}
    assert "6 rolls a run" in cut.view[0].summary and "3 rolls a run" in rubbed.view[0].summary


def test_the_even_towers_and_no_others_are_kept_and_lined_up_first():
    towers = defaultdict(list)
    for shape in sorted(dice(TOWERS.stages[-1]), key=lambda shape: shape.x):
        towers[shape.x].append(shape.die)
    even = [all(die.face in (2, 4, 6) for die in tower) for tower in towers.values()]
    assert even == [True] * 5 + [False] * 15
    assert even == [tower[-1].tone == "sim" for tower in towers.values()]


def test_the_live_cell_closes_in_on_the_mean():
    part = find("all-even-mean-kept-run").part
    means = [part.view({"longest": longest})[0].items[0].value for longest in ("2", "15")]
    assert means == ["1.25", "1.5"]


def test_the_findings_in_the_prose():
    page = source("all-even")
    assert "Most kept runs are a lone six" in page and all_even.lengths(1)[0].given_kept > 0.5
    means = [all_even.expected_rolls(sides=sides, allowed=[2, 4]) for sides in range(6, 13)]
    assert "More sides make kept runs *shorter*" in page and means == sorted(means, reverse=True)
