"""Galileo's answers and keys, against a list of every roll."""

from collections import Counter
from fractions import Fraction as F
from itertools import product

from keys import check_experiment, check_key, every_version, games_to_tell


def rolls(dice, *totals):
    return [roll for roll in product(range(1, 7), repeat=dice) if not totals or sum(roll) in totals]


def opened(dice, total):
    """The faces of each partition, and then its number of orderings."""
    found = Counter(tuple(sorted(roll)) for roll in rolls(dice, total))
    return [figure for faces, ways in sorted(found.items()) for figure in (*faces, ways)]


@every_version
def test_key(version):
    low, high, total, mirror = [(4, 5, 6, 15), (9, 10, 14, 7), (6, 7, 8, 13)][version]
    fewer, more = sorted([(len(rolls(2, low)), low), (len(rolls(2, high)), high)])
    chance = F(len(rolls(3, total)), 216)
    assert len(rolls(3, mirror)) == len(rolls(3, total))
    expected = [
        [low, *opened(2, low), high, *opened(2, high), more[1], more[0], fewer[0]],
        opened(3, total),
        [6, 6, 6, 216, chance, chance],
        ["equally likely", "in six orders", "a pair in three", "a triple in only one"],
        [mirror, total, 21, total],
    ]
    check_key("galileo", version, expected)


def test_experiment():
    nine, ten = (F(len(rolls(3, total)), 216) for total in (9, 10))
    race = ten / (nine + ten)
    # Only some rolls end a game, so more rolls are needed than games.
    needed = games_to_tell(race - F(1, 2), race * (1 - race) / (nine + ten))
    check_experiment("galileo", [60, 60 * nine, 60 * ten, 9, needed])
