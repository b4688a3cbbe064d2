"""All even's answers and keys, against long sums over the lengths, and hand calculations."""

from fractions import Fraction as F
from itertools import product

from keys import check_experiment, check_key, every_version


def weights(sides, allowed):
    """For each length, the chance of so many allowed faces and then the top one."""
    return {rolls: (allowed / sides) ** (rolls - 1) / sides for rolls in range(1, 500)}


def tidy(value):
    """The small fraction that an endless sum closes in on."""
    return F(value).limit_denominator(1000)


def mean(weight):
    return tidy(sum(rolls * share for rolls, share in weight.items()) / sum(weight.values()))


def survives(rolls, sides, allowed):
    leads = list(product(range(1, sides), repeat=rolls - 1))
    return F(sum(set(lead) <= allowed for lead in leads), len(leads))


@every_version
def test_key(version):
    sides, allowed = [(8, {2, 4, 6}), (10, {2, 4, 6, 8}), (12, {3, 6, 9})][version]
    settle, smaller = [(5, 4), (6, 5), (9, 4)][version]
    two, three = survives(2, sides, allowed), survives(3, sides, allowed)
    weight = weights(sides, len(allowed))
    kept, average = tidy(sum(weight.values())), mean(weight)
    fewest = next(n for n in range(sides) if mean(weights(sides, n)) >= smaller)
    assert average < smaller
    expected = [
        [sides - 1, len(allowed), two, two, three, three],
        ["Too high"],
        [settle, sides, kept, kept],
        [F(settle, sides), average, average],
        [fewest, sides - fewest, sides, sides - fewest, mean(weights(sides, fewest))],
    ]
    check_key("all-even", version, expected)


def test_experiment():
    kept = weights(6, 2)
    share = sum(kept.values())
    check_experiment("all-even", [mean(kept), kept[1] / share, tidy(5 / share), 5, 3])
