"""Is it loaded? How often a fair die looks as bad as the one on trial.

A die is convicted when that chance, its p-value, is at most the `level`.

Limits: 0 to 1,000 `rolls` (5,000 for `named_face_chance` and `guilty_count`), and 2 to 20 `sides`.
`counts` has a number up to 1,000,000 for each side. `chi_square_chance` takes 1,000 rolls, or
fewer if they are very uneven, or 100,000 tosses of a coin.
Each `plain_` solver states its own limit.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement, product
from math import comb, erfc, exp, factorial, isqrt, lgamma, log, prod, sqrt

from dicebook.puzzles._checks import affordable, whole, wholes
from dicebook.puzzles._fractions import Exact, exact_chance, printable
from dicebook.puzzles.pepys import win_chance

__all__ = [
    "WELDON",
    "chi_square",
    "chi_square_chance",
    "chi_square_curve",
    "guilty_count",
    "named_face_chance",
    "p_value",
    "peeking_chance",
    "peeking_chances",
    "plain_chi_square_chance",
    "plain_peeking_chance",
    "plain_some_face_chance",
    "some_face_chance",
]

#: How many of Weldon's throws of twelve dice had 0, 1, 2... fives and sixes.
WELDON = (185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0)

_FAIR, _LEVEL = Fraction(1, 6), Fraction(1, 20)
_MOST_ROLLS, _MOST_NAMED, _MOST_SIDES = 1000, 5000, 20
_MOST_TOSSES = 100_000
_QUICK_STEPS, _MOST_STEPS = 1_500_000, 100_000_000


def named_face_chance(rolls: int, count: int, *, sides: int = 6) -> Fraction:
    """The chance of at least `count` of one face. A wrong turn, if you chose it after looking."""
    rolls, count = whole("rolls", rolls, 0, _MOST_NAMED), whole("count", count, 0, _MOST_NAMED)
    return win_chance(count, rolls, chance=Fraction(1, whole("sides", sides, 2, _MOST_SIDES)))


def plain_some_face_chance(rolls: int, count: int, *, sides: int = 6) -> Fraction:
    """List every sequence, up to 1,000,000, and see how many have `count` or more of some face."""
    rolls, count, sides = _trial(rolls, count, sides)
    affordable(sides**rolls, 10**6, "sequences", rolls=rolls, sides=sides)
    sequences = product(range(sides), repeat=rolls)
    tops = (max(map(rolled.count, range(sides))) for rolled in sequences)
    return Fraction(sum(top >= count for top in tops), sides**rolls)


def some_face_chance(rolls: int, count: int, *, sides: int = 6) -> Fraction:
    """The chance that some face or other comes at least `count` times.

    Count the complement: deal the rolls out a face at a time, and give none of them that many.

    >>> some_face_chance(3, 2)
    Fraction(4, 9)
    """
    rolls, count, sides = _trial(rolls, count, sides)
    ways = {rolls: 1}  # By the number of rolls still to deal out.
    for later_faces in reversed(range(sides)):
        dealt: dict[int, int] = defaultdict(int)
        for left, so_far in ways.items():
            fewest = max(0, left - later_faces * (count - 1))
            placed = so_far * comb(left, fewest)
            for taken in range(fewest, min(count, left + 1)):
                dealt[left - taken] += placed
                placed = placed * (left - taken) // (taken + 1)
        ways = dealt
    return 1 - Fraction(ways.get(0, 0), sides**rolls)


def chi_square(counts: Sequence[int]) -> Fraction:
    """Pearson's score: each count's gap from the expected count, squared, over the expected count.

    >>> chi_square([8, 9, 16, 7, 11, 9])
    Fraction(26, 5)
    """
    counts = _counts(counts)
    expected = Fraction(sum(counts), len(counts))
    return sum(((count - expected) ** 2 for count in counts), Fraction(0)) / expected


def plain_chi_square_chance(counts: Sequence[int]) -> Fraction:
    """List every tally, and count the orders of those that score at least as badly as `counts`.

    Limits: 100 rolls, and 100,000 tallies.
    """
    counts = _counts(counts)
    rolls, faces, score = sum(counts), range(len(counts)), chi_square(counts)
    affordable(rolls, 100, "rolls", counts=counts)
    affordable(comb(rolls + len(faces) - 1, rolls), 100_000, "tallies", counts=counts)
    tallies = ([*map(each.count, faces)] for each in combinations_with_replacement(faces, rolls))
    bad = (tally for tally in tallies if chi_square(tally) >= score)
    orders = sum(factorial(rolls) // prod(map(factorial, tally)) for tally in bad)
    return Fraction(orders, len(faces) ** rolls)


def chi_square_chance(counts: Sequence[int]) -> Fraction:
    """The chance that a fair die scores at least as badly as `counts`.

    The score rises with the sum of the squared counts. So deal the rolls out a face at a time, and
    keep only the deals that could still end with a smaller sum, by sharing the rest evenly.
    """
    counts = _counts(counts)
    rolls, sides, target = sum(counts), len(counts), sum(count**2 for count in counts)
    affordable(rolls, _MOST_TOSSES if sides == 2 else _MOST_ROLLS, "rolls", counts=counts)
    if sides == 2:
        return _coin_chance(rolls, min(counts))
    affordable(_steps(counts), _MOST_STEPS, "steps", counts=counts)
    ways = {rolls: {0: 1}}  # By the rolls still to deal out, and then by the squares so far.
    for later_faces in range(sides - 1, 0, -1):
        dealt: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for left, deals in ways.items():
            for taken in range(left + 1):
                room = target - taken**2 - _least_squares(left - taken, later_faces)
                if room > min(deals):
                    placings, after = comb(left, taken), dealt[left - taken]
                    for squares, so_far in deals.items():
                        if squares < room:
                            after[squares + taken**2] += so_far * placings
        ways = dealt
    return 1 - Fraction(sum(sum(deals.values()) for deals in ways.values()), sides**rolls)


def chi_square_curve(counts: Sequence[int]) -> float:
    """The estimate of `chi_square_chance` that tables print. It wants five rolls a face or more."""
    counts = _counts(counts)
    half, freedom = float(chi_square(counts)) / 2, len(counts) - 1
    if not half:
        return 1.0
    tail = erfc(sqrt(half)) if freedom % 2 else 0.0
    for degrees in range(freedom % 2, freedom, 2):
        tail += exp(degrees / 2 * log(half) - half - lgamma(degrees / 2 + 1))
    return min(tail, 1.0)


def p_value(counts: Sequence[int]) -> Fraction | float:
    """`chi_square_chance` where that is quick, and otherwise a float from `chi_square_curve`."""
    counts = _counts(counts)
    if len(counts) == 2:
        quick = sum(counts) <= _MOST_TOSSES
    else:
        quick = sum(counts) <= _MOST_ROLLS and _steps(counts) <= _QUICK_STEPS
    return chi_square_chance(counts) if quick else chi_square_curve(counts)


def guilty_count(rolls: int, *, chance: Exact = _FAIR, level: Exact = _LEVEL) -> int:
    """The fewest hits on a face named in advance that convict. It may be more than `rolls`.

    >>> guilty_count(60)
    16
    """
    rolls = whole("rolls", rolls, 0, _MOST_NAMED)
    return [*_guilty_counts(rolls, *_test(chance, level))][-1]


def plain_peeking_chance(rolls: int, *, chance: Exact = _FAIR, level: Exact = _LEVEL) -> Fraction:
    """List every pattern of hits, and test it after every roll. Limit: 12 `rolls`."""
    hit, level = _test(chance, level)
    convicted = Fraction(0)
    for pattern in product((0, 1), repeat=whole("rolls", rolls, 0, 12)):
        looks = enumerate(accumulate(pattern), 1)
        if any(win_chance(hits, rolled, chance=hit) <= level for rolled, hits in looks):
            convicted += prod(hit if was_hit else 1 - hit for was_hit in pattern)
    return convicted


def peeking_chance(rolls: int, *, chance: Exact = _FAIR, level: Exact = _LEVEL) -> Fraction:
    """The chance of convicting a fair die, if you test a named face after every roll."""
    return [*peeking_chances(rolls, chance=chance, level=level).values()][-1]


def peeking_chances(
    rolls: int, *, every: int = 1, chance: Exact = _FAIR, level: Exact = _LEVEL
) -> dict[int, Fraction]:
    """The chance of a conviction by each roll, with a test after `every` so many of them."""
    rolls, every = whole("rolls", rolls, 0, _MOST_ROLLS), whole("every", every, 1, _MOST_ROLLS)
    hit, level = _test(chance, level)
    uncaught = enumerate(_uncaught(rolls, every, hit, level))
    return {rolled: 1 - Fraction(ways, hit.denominator**rolled) for rolled, ways in uncaught}


def _uncaught(rolls: int, every: int, hit: Fraction, level: Fraction) -> Iterator[int]:
    """The sequences not yet convicted: a row of Pascal's triangle, cut short at each look."""
    hits, misses, row = hit.numerator, hit.denominator - hit.numerator, [1]
    for rolled, guilty in enumerate(_guilty_counts(rolls, hit, level)):
        if rolled % every == 0:
            del row[guilty:]
        yield sum(row)
        row = [a * misses + b * hits for a, b in zip([*row, 0], [0, *row], strict=True)]


def _guilty_counts(rolls: int, hit: Fraction, level: Fraction) -> Iterator[int]:
    """The count that convicts after 0, 1, 2... rolls. It never falls, so it is carried along."""
    hits, misses = hit.numerator, hit.denominator - hit.numerator
    guilty, sequences = 1, 1
    tail, edge = 0, 1  # The sequences with `guilty` hits or more, and those that are one short.
    for rolled in range(1, rolls + 2):
        yield guilty
        tail, sequences = tail * hit.denominator + edge * hits, sequences * hit.denominator
        edge = edge * misses * rolled // (rolled - guilty + 1)
        if tail * level.denominator > sequences * level.numerator:
            edge = edge * hits * (rolled - guilty + 1) // (misses * guilty)
            tail, guilty = tail - edge, guilty + 1


def _coin_chance(tosses: int, fewer: int) -> Fraction:
    """The two tails of a row of Pascal's triangle: all of it, less the more even splits."""
    ways, evener = comb(tosses, fewer), 0
    for heads in range(fewer + 1, tosses // 2 + 1):
        ways = ways * (tosses - heads + 1) // heads
        evener += ways if 2 * heads == tosses else 2 * ways
    return printable(1 - Fraction(evener, 2**tosses))


def _steps(counts: Sequence[int]) -> int:
    """A generous estimate of the work in `chi_square_chance`."""
    rolls, sides = sum(counts), len(counts)
    slack = sum(count**2 for count in counts) - _least_squares(rolls, sides)
    lefts, takes = (min(rolls, isqrt(times * slack)) + 1 for times in (sides, 4))
    return (sides - 1) * lefts * (takes * slack // 2 + rolls)


def _least_squares(rolls: int, sides: int) -> int:
    each, extra = divmod(rolls, sides)
    return sides * each**2 + extra * (2 * each + 1)


def _trial(rolls: int, count: int, sides: int) -> tuple[int, int, int]:
    rolls, count = whole("rolls", rolls, 0, _MOST_ROLLS), whole("count", count, 0, _MOST_NAMED)
    return rolls, count, whole("sides", sides, 2, _MOST_SIDES)


def _counts(counts: Sequence[int]) -> tuple[int, ...]:
    counts = wholes("counts", counts, 0, 10**6, fewest=2, most=_MOST_SIDES, ordered=True)
    if not any(counts):
        raise ValueError("counts must hold at least one roll")
    return counts


def _test(chance: Exact, level: Exact) -> tuple[Fraction, Fraction]:
    hit, level = exact_chance("chance", chance), exact_chance("level", level)
    for name, value in (("chance", hit), ("level", level)):
        if value in (0, 1):
            raise ValueError(f"{name} must be more than 0 and less than 1, not {value}")
    return hit, level
