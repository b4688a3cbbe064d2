"""At least one six's answers, against a list of every way that the news can come."""

from fractions import Fraction
from itertools import product

from keys import check_experiment, check_key, every_version

SLUG = "at-least-one-six"


def rolls(sides=6, dice=2):
    return list(product(range(1, sides + 1), repeat=dice))


def yeses(sides=6, dice=2):
    return [roll for roll in rolls(sides, dice) if sides in roll]


def share(items, wanted):
    return Fraction(items.count(wanted), len(items))


@every_version
def test_worksheet_key(version):
    top = [4, 5, 8][version]
    two, three = yeses(top), yeses(top, 3)
    glimpses = [roll for roll in rolls(top) for seen in roll if seen == top]
    asked, glimpsed = share(two, (top, top)), share(glimpses, (top, top))
    check_key(
        SLUG,
        version,
        [
            [len(two), top**2],
            [len(two), asked, asked],
            ["about the pair"],
            [len(two) - 1, Fraction(1, 2), 1, 1, len(glimpses) // 2, glimpsed, glimpsed],
            [top**3, top**3 - len(three), len(three), *[share(three, (top,) * 3)] * 2],
        ],
    )


def test_experiment():
    chance = share(yeses(), (6, 6))
    needed = round(20 * 36 / len(yeses()))
    check_experiment(SLUG, [chance, chance, needed, 20, 20 * chance, Fraction(20, 6)])
