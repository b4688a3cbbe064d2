from fractions import Fraction as F

from keys import check_experiment, check_key, every_version
from played_out import sticky_score, sticky_values

SLUG = "sticky-dice"


def working(roll, sides):
    values = sticky_values(roll, sides)
    return [*values, *roll[: 1 + values.index(max(values))]]


@every_version
def test_worksheet_key(version):
    sides, small = 8 + 2 * version, 3 + version
    two = [(7, 4), (8, 5), (11, 6)][version]
    three = [(8, 5, 2), (9, 6, 3), (10, 7, 1)][version]
    four = [(8, 8, 7, 6), (10, 10, 9, 7), (12, 12, 10, 9)][version]
    grid = sticky_score(2, small)
    key = [
        [1, sides, 2, sticky_score(1, sides)],
        working(two, sides),
        ["No.", *working(three, sides)],
        working(four, sides),
        [F(small + 1, 2), small**2, grid * small**2, grid, grid],
    ]
    check_key(SLUG, version, key)


def test_experiment():
    check_experiment(SLUG, [sticky_score(4, 6), 4, sticky_score(4, 6, 4)])
