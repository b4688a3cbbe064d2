"""Birthdays: `people` each roll a die with `days` faces. Do some of them match?

A match is `alike` people on one face. A loaded die has `weights`: a whole number for each face,
in proportion to its chance.

Limits: up to 2,000 `people`, 100,000 `days` and 10 `alike`, and `weights` for 1,000 faces.
`plain_match_chance` lists at most 500,000 outcomes.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count, islice, product
from math import comb, factorial, perm

from dicebook.puzzles._checks import affordable, whole, wholes
from dicebook.puzzles._fractions import Exact, exact_chance

__all__ = [
    "added_pairs_chance",
    "average_face_chance",
    "loaded_match_chance",
    "match_chance",
    "my_match_chance",
    "people_needed",
    "plain_match_chance",
]

_MOST_PEOPLE = 2000


def plain_match_chance(people: int, *, days: int = 6, alike: int = 2) -> Fraction:
    """List every way that the dice can fall, and count those with a match."""
    people, days, alike = _people(people), _days(days), _alike(alike)
    affordable(days**people, 500_000, "outcomes", people=people, days=days)
    rooms = product(range(days), repeat=people)
    matches = sum(max(Counter(room).values(), default=0) >= alike for room in rooms)
    return Fraction(matches, days**people)


def match_chance(people: int, *, days: int = 365, alike: int = 2) -> Fraction:
    """The chance of a match. For no two alike, each newcomer must miss every face so far.

    >>> match_chance(4, days=6)
    Fraction(13, 18)
    """
    people, days, alike = _people(people), _days(days), _alike(alike)
    if alike == 2:
        return 1 - Fraction(perm(days, people), days**people)
    return 1 - Fraction(next(islice(_ways_to_miss(days, alike), people, None)), days**people)


def people_needed(*, days: int = 365, alike: int = 2, chance: Exact = "1/2") -> int:
    """The fewest people for whom a match has at least this `chance`.

    >>> people_needed(), people_needed(alike=3)
    (23, 88)
    """
    days, alike, miss = _days(days), _alike(alike), 1 - exact_chance("chance", chance)
    rooms = 1
    for people, ways in enumerate(islice(_ways_to_miss(days, alike), _MOST_PEOPLE + 1)):
        if ways * miss.denominator <= rooms * miss.numerator:
            return people
        rooms *= days
    raise ValueError(
        f"that needs over {_MOST_PEOPLE:,} people. Use a smaller value of days, alike or chance"
    )


def loaded_match_chance(people: int, weights: Sequence[int]) -> Fraction:
    """The chance that two match on a loaded die. Here a six comes half of the time.

    >>> loaded_match_chance(2, [1, 1, 1, 1, 1, 5])
    Fraction(3, 10)
    """
    people, weights = _people(people), _weights(weights)
    # Add a face at a time. sets[n] is the weight of all the sets of n different faces so far.
    sets = [1] + [0] * people
    for faces, weight in enumerate(weights, 1):
        for size in range(min(faces, people), 0, -1):
            sets[size] += weight * sets[size - 1]
    return 1 - Fraction(factorial(people) * sets[people], sum(weights) ** people)


def my_match_chance(people: int, *, days: int = 365) -> Fraction:
    """Wrong turn: count only the matches with me, who am one of the `people`."""
    return 1 - (1 - Fraction(1, _days(days))) ** max(0, _people(people) - 1)


def added_pairs_chance(people: int, *, days: int = 365) -> Fraction:
    """Wrong turn: add up the pairs' chances. This is really the mean number of matching pairs."""
    return Fraction(comb(_people(people), 2), _days(days))


def average_face_chance(people: int, weights: Sequence[int]) -> Fraction:
    """Wrong turn: loading cannot matter, since the average face is as likely as ever."""
    return match_chance(people, days=len(_weights(weights)))


def _ways_to_miss(days: int, alike: int) -> Iterator[int]:
    """The ways for 0, 1, 2... people to have no match, each from the few before it.

    Over n!, they are the terms of a power: one day's polynomial, with a term x^k / k! for each k
    below `alike`, to the power `days`. So Miller's rule applies, as it does to the totals of dice.
    """
    ways = [1]
    for people in count(1):
        yield ways[-1]
        sharing = range(1, min(alike, people + 1))
        weighted = sum(((days + 1) * k - people) * comb(people, k) * ways[-k] for k in sharing)
        ways = [*ways[-alike:], weighted // people]


def _people(people: int) -> int:
    return whole("people", people, 0, _MOST_PEOPLE)


def _days(days: int) -> int:
    return whole("days", days, 1, 100_000)


def _alike(alike: int) -> int:
    return whole("alike", alike, 2, 10)


def _weights(weights: Sequence[int]) -> tuple[int, ...]:
    weights = wholes("weights", weights, 0, 10**6, most=1000, ordered=True)
    if not any(weights):
        raise ValueError("weights cannot all be 0")
    return weights
