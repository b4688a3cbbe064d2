from fractions import Fraction as F

from keys import check_exercises, check_experiment, check_key, every_version
from played_out import sticky_score, sticky_values

SLUG = "sticky-dice"


def test_exercises():
    five = sticky_values((6, 6, 5, 5, 2), 6)
    answers = {
        "three-dice": max(sticky_values((5, 4, 2), 6)),
        "five-dice": 1 + five.index(max(five)),
        "four-sides": sticky_score(2, 4),
        "only-sixes": sticky_score(2, 6) - sticky_score(2, 6, 6),
        "two-sides": 10 - sticky_score(5, 2),
    }
    check_exercises(SLUG, answers)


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
