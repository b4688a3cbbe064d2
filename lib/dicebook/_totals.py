"""Counting, as several puzzles and the lab share it."""

from collections.abc import Iterator, Mapping
from math import gcd


def ways_by_total(die: Mapping[int, int], rolls: int) -> Iterator[tuple[int, int]]:
    """Each total of `rolls` rolls that can happen, lowest first, with the ways to roll it.

    `die` maps each value to the number of faces, at least 1, that show it.

    The ways are the coefficients of Q = P**rolls, where P has a term for each face. Comparing
    the two sides of P * Q' = rolls * P' * Q gives each coefficient from the few before it
    (J. C. P. Miller's rule), with no need to work through smaller numbers of rolls.

    >>> dict(ways_by_total({1: 1, 2: 1, 3: 1}, 2))
    {2: 1, 3: 2, 4: 3, 5: 2, 6: 1}
    """
    low = min(die)
    step = gcd(*(value - low for value in die)) or 1
    rises = [((value - low) // step, faces) for value, faces in die.items() if value > low]
    ways = [die[low] ** rolls]
    yield rolls * low, ways[0]
    for above in range(1, rolls * (max(die) - low) // step + 1):
        weighted = sum(
            ((rolls + 1) * rise - above) * faces * ways[above - rise]
            for rise, faces in rises
            if rise <= above
        )
        ways.append(weighted // (above * die[low]))
        if weighted:
            yield rolls * low + above * step, ways[above]


def ways_by_matches(dice: int, sides: int, chosen: int = 1) -> list[int]:
    """The ways for 0, 1, ... `dice` dice to show one of `chosen` faces, fewer than `sides`.

    >>> ways_by_matches(3, 6)
    [125, 75, 15, 1]
    """
    others = sides - chosen
    ways = [others**dice]
    for matches in range(dice):
        ways.append(ways[-1] * ((dice - matches) * chosen) // ((matches + 1) * others))
    return ways
