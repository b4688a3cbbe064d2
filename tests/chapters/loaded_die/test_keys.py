"""The loaded die's answers and keys, against a list of every tally."""

from fractions import Fraction as F
from itertools import product
from math import factorial, prod

from keys import (
    check_experiment,
    check_key,
    every_version,
    games_to_tell,
    hits_among,
)


def share(rolls, sides, most, wanted):
    """The chance of a `wanted` tally with no count above `most`."""
    firsts = product(range(most + 1), repeat=sides - 1)
    tallies = ((*first, rolls - sum(first)) for first in firsts if 0 <= rolls - sum(first) <= most)
    ways = (factorial(rolls) // prod(map(factorial, t)) for t in tallies if wanted(t))
    return F(sum(ways), sides**rolls)


def peeking(rolls, hit):
    free = {0: F(1)}
    for rolled in range(1, rolls + 1):
        row = hits_among(rolled, hit)
        safe = (k for k in range(rolled + 1) if sum(row[k:]) > F(1, 20))
        free = {k: free.get(k, 0) * (1 - hit) + free.get(k - 1, 0) * hit for k in safe}
    return 1 - sum(free.values())


@every_version
def test_key(version):
    rolls, top, squares, dice = ((40, 16, 50, 20), (48, 18, 50, 25), (60, 22, 66, 30))[version]
    each, named = rolls // 4, sum(hits_among(rolls, F(1, 4))[top:])
    some = 1 - share(rolls, 4, top - 1, any)
    uneven = 1 - share(rolls, 4, each + 9, lambda t: sum((n - each) ** 2 for n in t) < squares)
    assert named < F(1, 20) < min(some, uneven)
    expected = [
        [each],
        [4, named, some],
        [squares, each, F(squares, each), uneven],
        [1, F(19, 20), dice, sum(hits_among(dice, F(1, 20))[1:])],
        [peeking(rolls, F(1, 4))],
    ]
    check_key("loaded-die", version, expected)


def test_experiment():
    named, some = sum(hits_among(24, F(1, 6))[8:]), 1 - share(24, 6, 7, any)
    check_experiment("loaded-die", [named, some, games_to_tell(some - named, some * (1 - some))])
