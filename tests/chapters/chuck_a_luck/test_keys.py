"""Chuck-a-luck's answers, against a list of every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import pstdev

from keys import check_experiment, check_key, every_version

SLUG = "chuck-a-luck"


def gains(pays=(-1, 1, 2, 3), dice=3, sides=6):
    return [pays[roll.count(0)] for roll in product(range(sides), repeat=dice)]


@every_version
def test_worksheet_key(version):
    sides, jackpot = [(7, 20), (9, 50), (10, 100)][version]
    every, rolls, rest = gains((-1, 1, 2, jackpot), sides=sides), sides**3, sides - 1
    none, one, two, three = map(every.count, (-1, 1, 2, jackpot))
    win, mean = Fraction(rolls - none, rolls), Fraction(sum(every), rolls)
    check_key(
        SLUG,
        version,
        [
            [none, one, two, three, rest, 3, 3, rest, 2, 3, rest],
            [win, win, Fraction(3, sides)],
            [-none, one, 2, two, jackpot, rolls, mean, mean],
            [400, 400 * mean, "favours you" if mean > 0 else "favours the stall"],
            [jackpot - sum(every), -none, one, 2, two],
        ],
    )


def test_experiment():
    game, fortunes = Counter(gains()), Counter([0])
    for _ in range(40):
        before, fortunes = fortunes, Counter()
        for fortune, gain in product(before, game):
            fortunes[fortune + gain] += before[fortune] * game[gain]
    ahead = Fraction(sum(ways for end, ways in fortunes.items() if end > 0), 216**40)
    wins, mean = Fraction(216 - game[-1], 216), Fraction(sum(gains()), 216)
    check_experiment(SLUG, [40, 40 * wins, 40 * mean, 40**0.5 * pstdev(gains()), ahead])
