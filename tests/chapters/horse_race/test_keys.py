"""The horse race's worksheets, against a list of every spin."""

from fractions import Fraction as F
from itertools import product

from dicebook._runtime.catalogue import lesson
from keys import check_key, every_version


@every_version
def test_key(version):
    blue, total, spins, up = ((4, 5, 120, 124), (5, 3, 150, 116), (6, 8, 180, 128))[version]
    totals = list(map(sum, product(range(1, 4), range(1, blue + 1))))
    hit = F(totals.count(total), len(totals))
    expected = [
        [3, blue, len(totals)],
        [hit, 1, hit, 1 - hit, 0],
        [hit, spins, hit * spins],
        ["not equally likely"],
        [F(up, 200), F(up, 200)],
        [1, 4, 5, 4],
    ]
    check_key("horse-race", version, expected)
    grid, _, _, claim, *_ = lesson("horse-race").questions(version)
    assert [gap.blank.answer for gap in grid.diagram.gaps] == totals[2:]
    assert f"1/{len(set(totals))}" in claim.text
