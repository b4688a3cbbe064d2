"""Four numbers' answers, against a list of every roll."""

from fractions import Fraction
from functools import cache
from itertools import permutations, product

from keys import check_experiment, check_key, every_version

SLUG = "four-numbers"


@cache
def making(*numbers, dice=4):
    rolls = product(range(1, 7), repeat=dice)
    return {roll for roll in rolls if any(a + b in numbers for a, b in permutations(roll, 2))}


@every_version
def test_worksheet_key(version):
    sums, held, common, rare, counted_twice = [
        ([4, 5, 7, 7, 9, 10], 6, 5, 10, (3, 3, 2, 3)),
        ([4, 5, 5, 7, 7, 8], 5, 4, 11, (2, 3, 2, 2)),
        ([5, 6, 6, 9, 9, 10], 8, 11, 2, (4, 4, 5, 6)),
    ][version]
    mine, other, rarer = making(held), making(common), making(rare)
    either = Fraction(len(mine | other), 1296)
    assert counted_twice in mine & other
    check_key(
        SLUG,
        version,
        [
            [*sums, len(set(sums))],
            counted_twice,
            [len(mine), len(other), len(mine & other), len(mine | other), either, either],
            [rare, len(rarer - mine), common, len(other - mine)],
            ["Three dice are enough", 1, 2],
        ],
    )


def test_experiment():
    seven, favourites = (Fraction(len(making(*pick)), 1296) for pick in ([7], [5, 6, 7, 8]))
    check_experiment(SLUG, [25, 25 * seven, seven, 25 * favourites, favourites])
