"""Overdue's answers and keys, against sheets listed or rolled here."""

from fractions import Fraction as F
from itertools import pairwise, product
from random import Random
from statistics import mean, variance

from keys import (
    check_experiment,
    check_key,
    every_version,
    games_to_tell,
    hits_among,
)


def three_spins(parts):
    """The average share of golds after a miss, where 0 is gold."""
    sheets = product(range(parts), repeat=3)
    ringed = ([spin for before, spin in pairwise(sheet) if before] for sheet in sheets)
    return mean(F(spins.count(0), len(spins)) for spins in ringed if spins)


@every_version
def test_key(version):
    parts, drought = ((3, 6), (4, 8), (5, 10))[version]
    gold, averaged = F(1, parts), (F(3, 5), F(4, 7), F(5, 9))[version]
    expected = [
        [1 - gold, drought + 1, hits_among(drought + 1, gold)[0]],
        [1 - gold, "independent"],
        [100, F(100, (306, 408, 510)[version]), gold],
        [averaged, averaged, gold],
        [three_spins(parts), three_spins(parts), gold],
    ]
    check_key("overdue", version, expected)


def test_experiment():
    dice = Random(1)
    sheets = ("".join(dice.choices("6.....", k=20)) for _ in range(10_000))
    ringed = ([s[at] for at in range(20) if s[:at].endswith(".....")] for s in sheets)
    spread = variance(rolls.count("6") / len(rolls) for rolls in ringed if rolls)
    needed = games_to_tell(0.2654 - 1 / 6, spread)
    check_experiment("overdue", [0.9478, 0.2654, needed, F(1, 6), F(1, 6)])
