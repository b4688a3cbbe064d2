"""Whatever is put in a region of a Venn diagram is drawn in that region."""

import re
from itertools import pairwise, product
from math import dist

import pytest

from dicebook._kit.views.blocks import Patch
from dicebook.parts import Blank, DieAt, Path, venn

SUMMARY = "The hoops share some rolls."
REGIONS = {"AB": ["", "A", "B", "AB"], "ABC": ["", "A", "B", "C", "AB", "AC", "BC", "ABC"]}
every_venn = pytest.mark.parametrize("letters", REGIONS)


def encloses(outline, x, y):
    edges = pairwise([*outline, outline[0]])
    crossings = [a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges if (b > y) != (d > y)]
    return sum(crossing > x for crossing in crossings) % 2 == 1


def hoops_of(figure):
    return [s.points for s in figure.shapes if isinstance(s, Path) and len(s.points) > 5]


def region_at(figure, x, y):
    hoops = zip("ABC", hoops_of(figure), strict=False)
    return "".join(letter for letter, hoop in hoops if encloses(hoop, x, y))


@every_venn
def test_a_blank_is_in_its_region(letters):
    held = {region: Blank(n) for n, region in enumerate(REGIONS[letters])}
    figure = venn(SUMMARY, dict.fromkeys(letters, ""), held)
    assert {region_at(figure, gap.x, gap.y): gap.blank for gap in figure.gaps} == held
    assert "In A only: blank." in figure.reading


@every_venn
def test_every_roll_is_drawn_in_its_region_and_clear_of_the_rest(letters):
    held = {region: [(n, n)] * (2 if region else 25) for n, region in enumerate(REGIONS[letters])}
    figure = venn(SUMMARY, dict.fromkeys(letters, ""), held | {"A": [(1, 1)] * 10})
    dice = [shape for shape in figure.shapes if isinstance(shape, DieAt)]
    assert len({die.key for die in dice}) == len(dice) == 2 * (35 + 2 * (len(held) - 2))
    for die in dice:
        assert region_at(figure, die.x, die.y) == REGIONS[letters][die.die.face]
        assert die.y + die.size / 2 < figure.height
        assert sum(dist((die.x, die.y), (d.x, d.y)) < die.size - 0.01 for d in dice) == 1


@every_venn
def test_shading_covers_its_region_and_no_other(letters):
    for region in REGIONS[letters]:
        figure = venn(SUMMARY, dict.fromkeys(letters, ""), shaded=[region[::-1]])
        (patch,) = (shape for shape in figure.shapes if isinstance(shape, Patch))
        outline = [(float(x), float(y)) for x, y in re.findall(r"([\d.]+) ([\d.]+)", patch.outline)]
        edges = [point for hoop in hoops_of(figure) for point in hoop]
        for spot in product(range(10, 355, 23), range(11, int(figure.height) - 5, 23)):
            if min(dist(spot, point) for point in edges) > 6:
                assert encloses(outline, *spot) == (region_at(figure, *spot) == region)


def test_mistakes_are_named():
    hoops = {"A": "", "B": ""}
    with pytest.raises(ValueError, match="'AC' must be made of A and B"):
        venn(SUMMARY, hoops, shaded=["AC"])
    with pytest.raises(ValueError, match="too many rolls"):
        venn(SUMMARY, hoops, {"AB": [(1, 1)] * 100})
    with pytest.raises(ValueError, match="two or three letters"):
        venn(SUMMARY, {"A": ""})
