"""Chuck-a-luck: back a face and roll three dice. Win 1 for each match, or lose 1 if there is none.

`payouts` lists your gain for 0, 1, ... `dice` matches. Left out, it is (-1, 1, 2, ... `dice`).
Your fortune starts at 0 and may go below it.

Limits: 1 to 20 `dice` of 2 to 100 `sides`, `payouts` from -1,000 to 1,000, and 0 to 100,000
`games`. `fortunes` and `ahead_chance` state a limit on their work as well.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from math import log2, sqrt
from typing import NamedTuple

from dicebook._totals import ways_by_matches, ways_by_total
from dicebook.puzzles._checks import affordable, whole, wholes

__all__ = [
    "Fortunes",
    "added_chance",
    "added_gain",
    "ahead_chance",
    "expected_gain",
    "fair_jackpot",
    "fortunes",
    "gain_chances",
    "match_ways",
    "standard_deviation",
    "variance",
    "win_chance",
]

Payouts = Sequence[int] | None


def match_ways(*, dice: int = 3, sides: int = 6) -> dict[int, int]:
    """For each number of matches, the number of rolls that have it.

    >>> match_ways()
    {0: 125, 1: 75, 2: 15, 3: 1}
    """
    return dict(enumerate(ways_by_matches(*_dice(dice, sides))))


def gain_chances(*, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> dict[int, Fraction]:
    """The chance of each gain in one game, lowest first."""
    ways = _gain_ways(payouts, dice, sides)
    return {gain: Fraction(ways[gain], ways.total()) for gain in sorted(ways)}


def expected_gain(*, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> Fraction:
    """The plain solution: the mean gain in one game weights each gain by its chance.

    >>> expected_gain()
    Fraction(-17, 216)
    """
    chances = gain_chances(payouts=payouts, dice=dice, sides=sides)
    return sum((gain * chance for gain, chance in chances.items()), Fraction(0))


def win_chance(*, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> Fraction:
    """The chance that one game gains more than 0."""
    return ahead_chance(1, payouts=payouts, dice=dice, sides=sides)


def variance(*, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> Fraction:
    """The mean squared distance of one game's gain from its mean."""
    chances = gain_chances(payouts=payouts, dice=dice, sides=sides).items()
    mean = sum((gain * chance for gain, chance in chances), Fraction(0))
    return sum(((gain - mean) ** 2 * chance for gain, chance in chances), Fraction(0))


def standard_deviation(
    games: int = 1, *, payouts: Payouts = None, dice: int = 3, sides: int = 6
) -> float:
    """The spread of the fortune after `games`. A square root, so not a Fraction."""
    return sqrt(_games(games) * variance(payouts=payouts, dice=dice, sides=sides))


def added_chance(*, dice: int = 3, sides: int = 6) -> Fraction:
    """Wrong turn: three dice give three chances in six. This is really the mean of the matches."""
    return Fraction(*_dice(dice, sides))


def added_gain(*, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> Fraction:
    """Wrong turn: win with `added_chance`, then count the extra for several matches as a bonus."""
    dice, sides = _dice(dice, sides)
    pays, win = _payouts(payouts, dice), added_chance(dice=dice, sides=sides)
    ways = match_ways(dice=dice, sides=sides)
    bonuses = sum((pays[matches] - pays[1]) * ways[matches] for matches in range(2, dice + 1))
    return (1 - win) * pays[0] + win * pays[1] + Fraction(bonuses, sides**dice)


def fair_jackpot(*, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> int:
    """The payout for matching every die that makes the game fair, with the others unchanged."""
    dice, sides = _dice(dice, sides)
    pays, ways = _payouts(payouts, dice), match_ways(dice=dice, sides=sides)
    # Just one roll matches every die, and it must make up for all the rest.
    return -sum(pays[matches] * ways[matches] for matches in range(dice))


class Fortunes(NamedTuple):
    """The ways to reach each possible fortune, lowest first, out of equally likely `outcomes`.

    These are counts because reducing thousands of huge fractions takes far longer than finding
    them. To draw a chance, use `ways[fortune] / outcomes`.
    """

    ways: dict[int, int]
    outcomes: int

    def chance(self, fortune: int) -> Fraction:
        """The exact chance of ending on `fortune`."""
        return Fraction(self.ways.get(fortune, 0), self.outcomes)


def fortunes(games: int, *, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> Fortunes:
    """The distribution of the fortune after `games`.

    Limit: 2,000,000,000 bits of counts (8,000 usual games, or 1,000 with a jackpot of 250).

    >>> fortunes(2).chance(0)
    Fraction(3125, 7776)
    """
    games, game = _long_run(games, payouts, dice, sides)
    return Fortunes(dict(ways_by_total(game, games)), game.total() ** games)


def ahead_chance(games: int, *, payouts: Payouts = None, dice: int = 3, sides: int = 6) -> Fraction:
    """The chance of a fortune above 0 after `games`. Limit: as `fortunes`.

    >>> ahead_chance(1)
    Fraction(91, 216)
    """
    games, game = _long_run(games, payouts, dice, sides)
    # Fortunes come lowest first, and usually few of them are losses: stop at 0.
    not_ahead = takewhile(lambda pair: pair[0] <= 0, ways_by_total(game, games))
    return 1 - Fraction(sum(ways for _, ways in not_ahead), game.total() ** games)


def _gain_ways(payouts: Payouts, dice: int, sides: int) -> Counter[int]:
    dice, sides = _dice(dice, sides)
    ways: Counter[int] = Counter()
    for gain, count in zip(_payouts(payouts, dice), ways_by_matches(dice, sides), strict=True):
        ways[gain] += count
    return ways


def _long_run(games: int, payouts: Payouts, dice: int, sides: int) -> tuple[int, Counter[int]]:
    games, game = _games(games), _gain_ways(payouts, dice, sides)
    bits = (games * (max(game) - min(game)) + 1) * games * log2(game.total())
    given = {} if payouts is None else {"payouts": payouts}
    affordable(bits, 2_000_000_000, "bits of counts", games=games, **given, dice=dice, sides=sides)
    return games, game


def _games(games: int) -> int:
    return whole("games", games, 0, 100_000)


def _dice(dice: int, sides: int) -> tuple[int, int]:
    return whole("dice", dice, 1, 20), whole("sides", sides, 2, 100)


def _payouts(payouts: Payouts, dice: int) -> tuple[int, ...]:
    if payouts is None:
        return (-1, *range(1, dice + 1))
    pays = wholes("payouts", payouts, -1000, 1000, fewest=0, most=1000, ordered=True)
    if len(pays) != dice + 1:
        raise ValueError(
            f"payouts must hold {dice + 1} numbers when dice={dice}: "
            f"the gain for each number of matches from 0 to {dice}"
        )
    return pays
