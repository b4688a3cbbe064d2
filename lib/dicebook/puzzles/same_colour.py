"""Same colour: a bag holds `counts` dice of each colour. Are all that you draw one colour?

A die that is drawn stays out, unless you `replace` it. In the lots, `players` draw in turn from
`red` and `blue` dice, round and round, and the first to draw a red wins.

Limits: up to 20 colours with 1,000 dice of each, 100 `draws` and 100 `players`.
`plain_same_chance` and `order_chances` list at most 200,000 outcomes.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations, product
from math import perm, prod

from dicebook.puzzles._checks import affordable, flag, whole, wholes

__all__ = [
    "emptier_bag_chances",
    "fair_bags",
    "full_bag_chance",
    "lot_chances",
    "order_chances",
    "plain_same_chance",
    "same_chance",
    "still_there_chances",
]


def plain_same_chance(counts: Sequence[int], *, draws: int = 2, replace: bool = False) -> Fraction:
    """Number the dice, list every way to draw them, and count those of one colour."""
    counts, draws, replace = _bag(counts, draws, replace)
    affordable(sum(counts) ** draws, 200_000, "outcomes", counts=counts, draws=draws)
    bag = [colour for colour, count in enumerate(counts) for _ in range(count)]
    hands = list(product(bag, repeat=draws) if replace else permutations(bag, draws))
    return Fraction(sum(len(set(hand)) == 1 for hand in hands), len(hands))


def same_chance(counts: Sequence[int], *, draws: int = 2, replace: bool = False) -> Fraction:
    """The chance that all the dice drawn are one colour.

    >>> same_chance([2, 2]), same_chance([1, 3])
    (Fraction(1, 3), Fraction(1, 2))
    """
    counts, draws, replace = _bag(counts, draws, replace)
    same = sum(_ways(count, draws, replace) for count in counts)
    return Fraction(same, _ways(sum(counts), draws, replace))


def order_chances(
    counts: Sequence[int], *, draws: int = 2, replace: bool = False
) -> dict[tuple[int, ...], Fraction]:
    """The leaves of the tree: the chance of each order of colours, which are numbered from 0.

    >>> order_chances([2, 2])[0, 0]
    Fraction(1, 6)
    """
    counts, draws, replace = _bag(counts, draws, replace)
    affordable(len(counts) ** draws, 200_000, "outcomes", counts=counts, draws=draws)
    hands = _ways(sum(counts), draws, replace)
    return {
        order: Fraction(prod(_ways(counts[c], order.count(c), replace) for c in set(order)), hands)
        for order in product(range(len(counts)), repeat=draws)
    }


def fair_bags(up_to: int, *, draws: int = 2) -> list[tuple[int, int]]:
    """The bags of two colours, with `up_to` 300 of each, that make "same" an even bet.

    >>> fair_bags(10)
    [(1, 3), (3, 6), (6, 10)]
    """
    up_to, draws = whole("up_to", up_to, 1, 300), whole("draws", draws, 1, 100)
    ways = [perm(count, draws) for count in range(2 * up_to + 1)]
    return [
        (fewer, more)
        for more in range(1, up_to + 1)
        for fewer in range(1, more + 1)
        if 2 * (ways[fewer] + ways[more]) == ways[fewer + more] > 0
    ]


def full_bag_chance(counts: Sequence[int], *, draws: int = 2) -> Fraction:
    """Wrong turn: put the first draw's chances on every branch, as if the bag stayed full."""
    return same_chance(counts, draws=draws, replace=True)


def lot_chances(
    *, red: int = 1, blue: int = 3, players: int = 4, replace: bool = False
) -> list[Fraction]:
    """The chance that each place in the queue draws the first red.

    >>> set(lot_chances())
    {Fraction(1, 4)}
    """
    red, blue, players = _lots(red, blue, players)
    if flag("replace", replace):  # A round of blues starts the game again.
        first_round = still_there_chances(red=red, blue=blue, players=players)
        somebody = sum(first_round)
        return [chance / somebody for chance in first_round]
    wins, all_blue = [Fraction(0)] * players, Fraction(1)
    for drawn in range(blue + 1):
        hit = Fraction(red, red + blue - drawn)
        wins[drawn % players] += all_blue * hit
        all_blue *= 1 - hit
    return wins


def still_there_chances(*, red: int = 1, blue: int = 3, players: int = 4) -> list[Fraction]:
    """Wrong turn: later players need those before to miss, and the bag never gets emptier."""
    red, blue, players = _lots(red, blue, players)
    hit = Fraction(red, red + blue)
    return [(1 - hit) ** before * hit for before in range(players)]


def emptier_bag_chances(*, red: int = 1, blue: int = 3, players: int = 4) -> list[Fraction]:
    """Wrong turn: later players have fewer blues to draw, and nobody has won before them."""
    red, blue, players = _lots(red, blue, players)
    return [Fraction(red, red + max(0, blue - before)) for before in range(players)]


def _ways(dice: int, draws: int, replace: bool) -> int:
    return int(dice**draws) if replace else perm(dice, draws)


def _bag(counts: Sequence[int], draws: int, replace: bool) -> tuple[tuple[int, ...], int, bool]:
    counts = wholes("counts", counts, 0, 1000, most=20, ordered=True)
    draws, replace = whole("draws", draws, 1, 100), flag("replace", replace)
    if not any(counts):
        raise ValueError("counts cannot all be 0, or the bag is empty")
    if draws > sum(counts) and not replace:
        raise ValueError(f"draws cannot be more than the {sum(counts)} in the bag, not {draws}")
    return counts, draws, replace


def _lots(red: int, blue: int, players: int) -> tuple[int, int, int]:
    red, blue = whole("red", red, 1, 1000), whole("blue", blue, 0, 1000)
    return red, blue, whole("players", players, 1, 100)
