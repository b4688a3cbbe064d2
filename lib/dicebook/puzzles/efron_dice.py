"""Efron's dice: each player picks a die from the set and rolls it. The higher total wins.

A die is its faces, and `faces` is the set: a list of dice, each known by its place, from 0. With
several `dice`, a player rolls that many copies of their pick and adds them. A draw is rolled again.

Limits: 2 to 8 dice in the set, each with 1 to 100 faces from 0 to 1,000, and 1 to 100 `dice` per
player. `dice` times the highest face is at most 10,000.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations, product
from typing import NamedTuple

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, first_of, shown, whole, wholes

__all__ = [
    "EFRON",
    "Duel",
    "Picks",
    "best_replies",
    "circles",
    "duel",
    "highest_mean_picks",
    "knockout_winners",
    "means",
    "plain_duel",
    "safest_picks",
    "total_chances",
    "win_table",
]

Die = Sequence[int]
EFRON = ((4, 4, 4, 4, 0, 0), (3, 3, 3, 3, 3, 3), (6, 6, 2, 2, 2, 2), (5, 5, 5, 1, 1, 1))

_EVEN = Fraction(1, 2)
_MOST_IN_SET = 8


class Duel(NamedTuple):
    """The first player's chances on a single roll."""

    win: Fraction
    draw: Fraction
    lose: Fraction

    @property
    def chance(self) -> Fraction:
        """The chance of winning when draws are rolled again. Dice that only draw are even."""
        return self.win / (self.win + self.lose) if self.draw < 1 else _EVEN


class Picks(NamedTuple):
    """A chance of winning, and the place of every die that ties on it."""

    chance: Fraction
    picks: list[int]


def plain_duel(first: Die, second: Die, *, dice: int = 1) -> Duel:
    """The plain solution: set every roll against every roll. Limit: 2,000,000 pairs of rolls."""
    first, second, dice = _die("first", first), _die("second", second), _dice(dice)
    pairs = (len(first) * len(second)) ** dice
    affordable(pairs, 2_000_000, "pairs of rolls", first=first, second=second, dice=dice)
    mine, yours = ([sum(roll) for roll in product(die, repeat=dice)] for die in (first, second))
    wins = sum(a > b for a, b in product(mine, yours))
    draws = sum(a == b for a, b in product(mine, yours))
    return _shares(wins, draws, pairs)


def duel(first: Die, second: Die, *, dice: int = 1) -> Duel:
    """The chances that `first` rolls more than `second`, the same, or less.

    >>> duel(EFRON[0], EFRON[1])
    Duel(win=Fraction(2, 3), draw=Fraction(0, 1), lose=Fraction(1, 3))
    """
    return _duel(*_ways(dice, first=first, second=second))


def total_chances(die: Die, *, dice: int = 1) -> dict[int, Fraction]:
    """The chance of each total that a player can roll with `die`, lowest first."""
    [ways] = _ways(dice, die=die)
    rolls = sum(ways.values())
    return {total: Fraction(count, rolls) for total, count in ways.items()}


def win_table(*, faces: Sequence[Die] = EFRON, dice: int = 1) -> list[list[Fraction]]:
    """The chance that the die of each row beats the die of each column."""
    ways = _ways(dice, **{f"faces[{place}]": die for place, die in enumerate(_set(faces))})
    table = [[_EVEN] * len(ways) for _ in ways]
    for row, column in combinations(range(len(ways)), 2):
        table[row][column] = _duel(ways[row], ways[column]).chance
        table[column][row] = 1 - table[row][column]
    return table


def best_replies(pick: int, *, faces: Sequence[Die] = EFRON, dice: int = 1) -> Picks:
    """The other dice that do best against `pick`, and their chance of beating it.

    >>> best_replies(2)
    Picks(chance=Fraction(2, 3), picks=[1])
    """
    faces = _set(faces)
    pick = whole("pick", pick, 0, len(faces) - 1)
    table = win_table(faces=faces, dice=dice)
    return _best({reply: row[pick] for reply, row in enumerate(table) if reply != pick})


def safest_picks(*, faces: Sequence[Die] = EFRON, dice: int = 1) -> Picks:
    """The first picks that do best against their best reply, and their chance of beating it."""
    table = win_table(faces=faces, dice=dice)
    return _best({pick: min(row[:pick] + row[pick + 1 :]) for pick, row in enumerate(table)})


def circles(*, faces: Sequence[Die] = EFRON, dice: int = 1) -> list[tuple[int, ...]]:
    """Every circle in which each die beats the next more often than not, longest first.

    >>> circles()
    [(0, 1, 2, 3), (0, 1, 2)]
    """
    table = win_table(faces=faces, dice=dice)

    def grow(path: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if table[path[-1]][path[0]] > _EVEN:
            yield path
        # Starting each circle at its lowest place lists it just once.
        for die in range(path[0] + 1, len(table)):
            if die not in path and table[path[-1]][die] > _EVEN:
                yield from grow((*path, die))

    found = (circle for start in range(len(table)) for circle in grow((start,)))
    return sorted(found, key=len, reverse=True)


def means(*, faces: Sequence[Die] = EFRON) -> list[Fraction]:
    """The mean roll of each die."""
    return [Fraction(sum(die), len(die)) for die in _set(faces)]


def highest_mean_picks(*, faces: Sequence[Die] = EFRON) -> list[int]:
    """Wrong turn: the best die is the one with the highest mean. Every tie is reported."""
    return _best(dict(enumerate(means(faces=faces)))).picks


def knockout_winners(
    order: Iterable[int] | None = None, *, faces: Sequence[Die] = EFRON, dice: int = 1
) -> list[int]:
    """Wrong turn: the dice enter in `order`, the favourite stays on, and the last one is best.

    An even match is followed both ways, so there may be several winners.
    """
    faces = _set(faces)
    places = list(range(len(faces)))
    order = places if order is None else order
    entrants = wholes("order", order, 0, places[-1], most=len(places), ordered=True)
    if sorted(entrants) != places:
        raise ValueError(f"order must hold each of 0 to {places[-1]} once, not {shown(entrants)}")
    table = win_table(faces=faces, dice=dice)
    holders = {entrants[0]}
    for rival in entrants[1:]:
        matches = [match for holder in holders for match in ((holder, rival), (rival, holder))]
        holders = {die for die, other in matches if table[die][other] >= _EVEN}
    return sorted(holders)


def _duel(mine: dict[int, int], yours: dict[int, int]) -> Duel:
    # A running count of your lower totals saves comparing every pair.
    totals, below = list(yours), list(accumulate(yours.values(), initial=0))
    wins = sum(ways * below[bisect_left(totals, total)] for total, ways in mine.items())
    draws = sum(ways * yours.get(total, 0) for total, ways in mine.items())
    return _shares(wins, draws, sum(mine.values()) * below[-1])


def _shares(wins: int, draws: int, pairs: int) -> Duel:
    return Duel(*(Fraction(count, pairs) for count in (wins, draws, pairs - wins - draws)))


def _best(scores: dict[int, Fraction]) -> Picks:
    best = max(scores.values())
    return Picks(best, [pick for pick, score in scores.items() if score == best])


def _ways(dice: int, **named: Die) -> list[dict[int, int]]:
    """The ways to roll each total with each named die. All are checked before any is counted."""
    dice, checked = _dice(dice), {name: _die(name, die) for name, die in named.items()}
    for name, die in checked.items():
        affordable(dice * max(die), 10_000, "totals", dice=dice, **{name: die})
    return [dict(ways_by_total(Counter(die), dice)) for die in checked.values()]


def _dice(dice: int) -> int:
    return whole("dice", dice, 1, 100)


def _die(name: str, die: Die) -> tuple[int, ...]:
    return wholes(name, die, 0, 1000, most=100)


def _set(faces: Sequence[Die]) -> list[tuple[int, ...]]:
    wanted = f"2 to {_MOST_IN_SET} dice"
    given = first_of("faces", faces, _MOST_IN_SET + 1, wanted, ordered=True)
    if not 2 <= len(given) <= _MOST_IN_SET:
        raise ValueError(f"faces must be a list of {wanted}")
    return [_die(f"faces[{place}]", die) for place, die in enumerate(given)]
