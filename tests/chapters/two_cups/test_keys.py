"""Two cups' answers and keys, against chances built up one die at a time."""

from fractions import Fraction as F

import numpy as np

from keys import (
    check_experiment,
    check_key,
    every_version,
    games_to_tell,
)


def reaches(total, dice, sides=6):
    ways = np.array([1], object)
    for _ in range(dice):
        ways = np.convolve(ways, np.array([0] + [1] * sides, object))
    return F(sum(ways[total:]), sides**dice)


@every_version
def test_key(version):
    sides, target, low = ((4, 3, 2), (8, 6, 3), (10, 8, 4))[version]
    one, two, many = (reaches(target * dice, dice, sides) for dice in (1, 2, 10))
    low_two, low_many = (reaches(low * dice, dice, sides) for dice in (2, 10))
    assert many < two and low_many > low_two
    expected = [
        [one, one, 2 * target, two, two],
        ["The small cup", many],
        ["The big cup", low_many, low_two],
        ([250, 25, 16, 20, 100], [2000, 100, 36, 60, 600], [240, 16, 4, 8, 32])[version],
        ([0.8, 8.4, 11.6], [0.6, 18.8, 21.2], [0.5, 14, 16])[version],
    ]
    check_key("two-cups", version, expected)


def test_experiment():
    small, big = reaches(12, 3), reaches(48, 12)
    needed = games_to_tell(small - big, small * (1 - small) + big * (1 - big))
    check_experiment("two-cups", [small, big, needed])
