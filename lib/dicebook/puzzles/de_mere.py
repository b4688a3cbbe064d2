"""De Méré's bets: a six in 4 rolls of one die, or a double six in 24 rolls of two?

A roll hits when all of its `dice` show the top face, and the bet wins if any roll hits.

Limits: 0 to 100,000 `rolls` of 1 to 10 `dice` with 2 to 100 `sides`.
`hit_chances` states a limit on its work as well.
"""

from decimal import Context, Decimal, localcontext
from fractions import Fraction

from dicebook._totals import ways_by_matches
from dicebook.puzzles._checks import affordable, whole

__all__ = [
    "added_chance",
    "hit_chances",
    "rolls_to_favour",
    "scaled_rolls",
    "win_chance",
]


def win_chance(rolls: int, *, dice: int = 1, sides: int = 6) -> Fraction:
    """The chance of at least one hit: the bet loses only if every roll misses.

    >>> win_chance(4)
    Fraction(671, 1296)
    """
    miss = 1 - Fraction(1, _outcomes(dice, sides))
    return 1 - miss ** _rolls(rolls)


def added_chance(rolls: int, *, dice: int = 1, sides: int = 6) -> Fraction:
    """Wrong turn: add up the chances of the rolls. This is really the mean number of hits.

    >>> added_chance(4) == added_chance(24, dice=2)
    True
    """
    return Fraction(_rolls(rolls), _outcomes(dice, sides))


def hit_chances(rolls: int, *, dice: int = 1, sides: int = 6) -> dict[int, Fraction]:
    """The chance of each number of hits. `added_chance` counts a bet with two hits twice.

    Limit: `rolls` times `dice` is at most 4,000.
    """
    rolls, (dice, sides) = _rolls(rolls), _dice(dice, sides)
    affordable(rolls * dice, 4000, "throws of a die", rolls=rolls, dice=dice)
    ways = ways_by_matches(rolls, sides**dice)
    bets = sum(ways)
    return {hits: Fraction(count, bets) for hits, count in enumerate(ways)}


def rolls_to_favour(*, dice: int = 1, sides: int = 6) -> int:
    """The fewest rolls that win more often than they lose.

    >>> rolls_to_favour(dice=2)
    25
    """
    outcomes = _outcomes(dice, sides)
    if outcomes == 2:  # The only bet that can be exactly even, so rounding must not decide it.
        return 2
    # Solve miss**rolls = 1/2. The answer can have 20 digits, too many for a float or a search.
    with localcontext(Context(prec=80)):
        miss = 1 - Decimal(1) / outcomes
        return int(Decimal("0.5").ln() / miss.ln()) + 1


def scaled_rolls(*, dice: int = 2, sides: int = 6) -> int:
    """Wrong turn: a hit that is six times rarer needs six times the rolls that one die needs."""
    outcomes = _outcomes(dice, sides)
    return rolls_to_favour(sides=sides) * outcomes // _outcomes(1, sides)


def _rolls(rolls: int) -> int:
    return whole("rolls", rolls, 0, 100_000)


def _dice(dice: int, sides: int) -> tuple[int, int]:
    return whole("dice", dice, 1, 10), whole("sides", sides, 2, 100)


def _outcomes(dice: int, sides: int) -> int:
    dice, sides = _dice(dice, sides)
    return int(sides**dice)
