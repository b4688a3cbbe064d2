"""What Two cups tells its reader, against chances built up one die at a time."""

from fractions import Fraction as F
from itertools import product
from statistics import pstdev, pvariance

import numpy as np

from keys import hits_among
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

DIE = [F(face) for face in range(1, 7)]
MEAN, VARIANCE, SPREAD = F(7, 2), pvariance(DIE), pstdev(DIE)


def reaches(total, dice):
    ways = np.array([1], object)
    for _ in range(dice):
        ways = np.convolve(ways, np.array([0] + [1] * 6, object))
    return F(sum(ways[total:]), 6**dice)


SMALL, BIG = reaches(12, 3), reaches(48, 12)


def test_reveal():
    assert SMALL > BIG
    answers = [
        Answer("wrong", "same", ["The same", SMALL]),
        Answer("wrong", "big", ["Big cup"]),
        Answer("exact", "small", ["Small cup", SMALL, BIG]),
    ]
    check_reveals("two-cups", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-same": ["as likely as the other", SMALL, MEAN],
        "flaw-spread": ["sum of their typical misses", SPREAD, round(100 * SPREAD), MEAN],
    }
    check_flaws("two-cups", bad)


def test_exercises():
    sizes = (10, 20, 40, 80)
    near_half = {n: sum(hits_among(n, F(1, 2))[n * 4 // 10 : n * 6 // 10 + 1]) for n in sizes}
    steadier = next(n for n in range(1, 999) if VARIANCE / n == VARIANCE / 12 / 9)
    bucket, centre, middle = reaches(1505, 420), 420 * MEAN, F(68, 100)
    assert round(bucket, 2) == (1 - middle) / 2  # The bell's estimate is accepted.
    expected = {
        "pair": pair_average(6, 5),
        "groups": Told(
            max(sizes, key=near_half.get),
            [4, *sizes, F(4, 10), F(6, 10)],
            [*near_half.values()],
            [min(sizes, key=near_half.get)],
        ),
        "steadier": Told(steadier, ["a third", 12, SPREAD / 12**0.5], [3, steadier // 12], [36, 4]),
        "bucket": Told(
            bucket,
            [420, VARIANCE, 1505],
            [centre, 420 * VARIANCE, 35, 1505, centre, 35, middle, bucket],
            [2 * bucket, 1 - bucket],
        ),
    }
    check_exercises("two-cups", expected)


def pair_average(sides, target):
    throws = list(product(range(1, sides + 1), repeat=2))
    wins = sum(F(a + b, 2) >= target for a, b in throws)
    first = sum(a >= target for a, _ in throws)
    both = sum(min(throw) >= target for throw in throws)
    traps = [F(first, len(throws)), F(both, len(throws))]
    return Told(F(wins, len(throws)), [2, 1, sides, target], [2 * target, wins, len(throws)], traps)


def total_spread(root, each):
    # A spinner that scores plus or minus `each` has that standard deviation.
    spins = root**2
    ups = enumerate(hits_among(spins, 0.5))
    variance = round(sum(chance * (each * (2 * up - spins)) ** 2 for up, chance in ups))
    working = [each**2, spins, each**2, variance]
    return Told(variance**0.5, [each, spins], working, [spins * each, variance])


def test_makers():
    check_makers("two-cups", {"pair-average": pair_average, "total-spread": total_spread})
