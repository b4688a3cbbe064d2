"""Pepys's answers and keys, against chances built up one die at a time."""

from fractions import Fraction as F
from itertools import combinations
from math import exp, lgamma, log

from keys import (
    check_experiment,
    check_key,
    every_version,
    games_to_tell,
    hits_among,
)

SIX = F(1, 6)


def thousand_or_more(sides):
    n, p = 1000 * sides, 1 / sides
    logs = (
        lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) + k * log(p) + (n - k) * log(1 - p)
        for k in range(1000, n + 1)
    )
    return F(sum(map(exp, logs)))


@every_version
def test_key(version):
    sides = (3, 4, 5)[version]
    gold, spins = F(1, sides), 2 * sides
    small, row = sum(hits_among(sides, gold)[1:]), hits_among(spins, gold)
    assert sum(row[2:]) < small
    expected = [
        [1, 1 - gold, sides, small, small],
        [1 - gold, spins, row[0], spins, gold, 1 - gold, spins - 1, row[1]],
        ["The first", sum(row[2:]), small],
        [len(list(combinations(range(spins), 2))), row[2]],
        [thousand_or_more(sides)],
    ]
    check_key("pepys", version, expected)


def test_experiment():
    few, many = hits_among(6, SIX), hits_among(18, SIX)
    needed = games_to_tell(few[1] - many[3], few[1] * (1 - few[1]) + many[3] * (1 - many[3]))
    check_experiment("pepys", [few[1], many[3], needed, sum(few[1:]), sum(many[3:])])
