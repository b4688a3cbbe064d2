"""Sticky dice: roll, freeze at least one die, and reroll the rest until all are frozen.

The score is the sum of the dice, and S(N) is its expectation with N dice. A `policy` is "best",
"above average" (freeze every die that beats the mean) or "freeze sixes" (freeze every die that
shows its top face). The last two freeze the highest die when none qualifies, and switch to best
play when `optimal_to` dice or fewer are left.

Limits: 0 to 500 `dice` of 2 to 100 `sides`, with `dice` times `sides` at most 3,000.
Values are kept once found, so asking for 1, 2, 3, ... dice in turn repeats no work.
With 200 d6 a fraction has 15,000 digits, more than Python will print: round it first.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import log10
from typing import Literal, NamedTuple, get_args

from dicebook._totals import ways_by_matches
from dicebook.puzzles._checks import affordable, shown, whole, wholes
from dicebook.puzzles.sticky_dice._freezing import BestPlay, freeze_from
from dicebook.puzzles.sticky_dice._ladder import FirstRoll, Ladder

__all__ = [
    "Choice",
    "Point",
    "Policy",
    "above_average_score",
    "choices",
    "curve",
    "deficit",
    "expected_score",
    "first_float_alarm",
    "first_paradox",
    "float_freeze_sixes_scores",
    "freeze_sixes_score",
    "plain_expected_score",
    "score_variance",
    "step",
]

Policy = Literal["best", "above average", "freeze sixes"]

_MOST_DICE = 500
_MOST_FACES = 3000
_SEARCHED = 250


# Released notebooks list `_best_score` by name.
def _best_score(dice: int, sides: int) -> Fraction:
    """S(dice): try every choice in every roll, from one die up."""
    scores = [Fraction(0)]
    for n in range(1, dice + 1):
        total = Fraction(0)
        rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, sides + 1), repeat=n))
        for roll, ways in rolls.items():
            # Reroll the lowest k dice, and freeze the others.
            total += ways * max(sum(roll[k:]) + scores[k] for k in range(n))
        scores.append(total / sides**n)
    return scores[dice]


def plain_expected_score(dice: int, *, sides: int = 6) -> Fraction:
    """The plain solution: try every choice in every roll.

    Limit: 300,000 rolls.
    """
    dice, sides = _game(dice, sides)
    affordable(sides**dice, 300_000, "rolls", dice=dice, sides=sides)
    return _best_score(dice, sides)


def expected_score(dice: int, *, sides: int = 6) -> Fraction:
    """S(`dice`) under best play, found by counting the rolls that share a best choice.

    >>> expected_score(4)
    Fraction(989065, 52488)
    """
    dice, sides = _game(dice, sides)
    return sides * dice - deficit(dice, sides=sides)


class Choice(NamedTuple):
    """One way to play a roll, and the final score to expect from it with best play after."""

    frozen: tuple[int, ...]
    rerolled: tuple[int, ...]
    value: Fraction
    best: bool


def choices(roll: Iterable[int], *, sides: int = 6) -> list[Choice]:
    """Freezing the highest 1, 2, 3, ... dice of `roll`. Every tie for best is marked.

    No other choice can be better, since swapping a frozen die for a higher one only gains.

    >>> [choice.frozen for choice in choices([5, 6, 1, 5]) if choice.best]
    [(6, 5, 5)]
    """
    _, sides = _game(0, sides)
    faces = tuple(sorted(wholes("roll", roll, 1, sides, most=_MOST_DICE), reverse=True))
    affordable(len(faces) * sides, _MOST_FACES, "faces in all", roll=faces, sides=sides)
    ladder, best_play = _best_play(sides)
    lost = list(accumulate(sides - face for face in faces))
    costs = best_play.costs(ladder, lost[::-1])[::-1]
    perfect, least = sides * len(faces), min(costs)
    return [
        Choice(faces[:n], faces[n:], perfect - pips - ladder.deficit(len(faces) - n), cost == least)
        for n, (pips, cost) in enumerate(zip(lost, costs, strict=True), start=1)
    ]


def score_variance(dice: int, *, sides: int = 6) -> Fraction:
    """The variance of the score under best play, where a tie freezes the fewest dice.

    Limit: 10,000 rolls.

    >>> score_variance(1)
    Fraction(35, 12)
    """
    dice, sides = _game(dice, sides)
    affordable(sides**dice, 10_000, "rolls", dice=dice, sides=sides)
    variances = [Fraction(0)]
    for n in range(1, dice + 1):
        rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, sides + 1), repeat=n))
        mean, total = expected_score(n, sides=sides), Fraction(0)
        for roll, ways in rolls.items():
            best = next(choice for choice in choices(roll, sides=sides) if choice.best)
            total += ways * ((best.value - mean) ** 2 + variances[len(best.rerolled)])
        variances.append(total / sides**n)
    return variances[dice]


def above_average_score(dice: int, *, sides: int = 6) -> Fraction:
    """Wrong turn: freeze whatever beats the average of one die, however many dice are left."""
    dice, sides = _game(dice, sides)
    return sides * dice - deficit(dice, sides=sides, policy="above average")


def freeze_sixes_score(dice: int, *, sides: int = 6, optimal_to: int = 0) -> Fraction:
    """Wrong turn: freeze every six and nothing else, until `optimal_to` dice or fewer are left."""
    dice, sides = _game(dice, sides)
    return sides * dice - deficit(dice, sides=sides, policy="freeze sixes", optimal_to=optimal_to)


def float_freeze_sixes_scores(dice: int, *, sides: int = 6, optimal_to: int = 0) -> list[float]:
    """Wrong turn: S(0) to S(`dice`) by the freeze-sixes recursion, in floating point.

    Limit: `sides` to the power `dice` is at most 1e300, so that a float can hold it.
    """
    dice, sides = _game(dice, sides)
    affordable(dice * log10(sides), 300, "digits in the number of rolls", dice=dice, sides=sides)
    start = min(dice, whole("optimal_to", optimal_to, 0, _MOST_DICE))
    scores = [point.score for point in curve(start, sides=sides)]
    low = sides - 1
    for n in range(start + 1, dice + 1):
        # Not sum(): from Python 3.12 it corrects its own rounding, and rounding is the subject.
        total, ways = 0.0, ways_by_matches(n, sides)
        for sixes in range(1, n + 1):
            total += ways[sixes] * scores[n - sixes]
        total += low**n * (scores[n - 1] + low)
        total -= sum(face**n for face in range(1, low))
        scores.append(n + total / sides**n)
    return scores


def deficit(dice: int, *, sides: int = 6, policy: Policy = "best", optimal_to: int = 0) -> Fraction:
    """The pips lost on average against a perfect score: `sides` times N, less S(N)."""
    dice, sides = _game(dice, sides)
    return _ladder(sides, policy, optimal_to).deficit(dice)


def step(dice: int, *, sides: int = 6, policy: Policy = "best", optimal_to: int = 0) -> Fraction:
    """S(N + 1) - S(N) - `sides`. Above 0, one more die to roll is worth more than a six."""
    dice, sides = _game(dice, sides)
    return Fraction(*_ladder(sides, policy, optimal_to).step(dice))


class Point(NamedTuple):
    """Exact values for one number of dice, each rounded only once, at the end."""

    dice: int
    score: float
    deficit: float
    step_up: float  # `step(dice - 1)`: what the last die added, less `sides`. 0 with no dice.


def curve(
    dice: int, *, sides: int = 6, policy: Policy = "best", optimal_to: int = 0
) -> list[Point]:
    """The values for 0 to `dice` dice, for a chart. Much quicker than reducing each fraction."""
    dice, sides = _game(dice, sides)
    ladder = _ladder(sides, policy, optimal_to)
    points = [Point(0, 0.0, 0.0, 0.0)]
    for n in range(1, dice + 1):
        lost, scale = ladder.ratio(n)
        score = (sides * n * scale - lost) / scale
        points.append(Point(n, score, lost / scale, ladder.step(n - 1)[0] / scale))
    return points


def first_paradox(
    *, sides: int = 6, policy: Policy = "best", optimal_to: int = 0, up_to: int | None = None
) -> int | None:
    """The first N with S(N + 1) > S(N) + `sides`, or None if there is none to N = `up_to`.

    Limit: `up_to` as for `dice`. Left out, it is 250, or the limit if that is lower.
    """
    if up_to is None:
        up_to = min(_SEARCHED, _MOST_FACES // _game(0, sides)[1])
    up_to, sides = _game(up_to, sides, name="up_to")
    ladder = _ladder(sides, policy, optimal_to)
    return next((n for n in range(up_to + 1) if ladder.step(n)[0] > 0), None)


def first_float_alarm(
    *, sides: int = 6, optimal_to: int = 0, up_to: int | None = None
) -> int | None:
    """Wrong turn: the first N to `up_to` at which the float recursion shows a paradox, or None.

    With few sides the paradox comes before rounding matters, and the alarm is true.
    Limit: `up_to` + 1 as for `dice` in `float_freeze_sixes_scores`. Left out, `up_to` is 250,
    or the limit if that is lower.
    """
    if up_to is None:
        _, sides = _game(0, sides)
        up_to = min(_SEARCHED + 1, _MOST_FACES // sides, int(300 / log10(sides))) - 1
    up_to, sides = _game(up_to, sides, name="up_to", spare=1)
    digits = (up_to + 1) * log10(sides)
    affordable(digits, 300, "digits in the number of rolls", up_to=up_to, sides=sides)
    scores = float_freeze_sixes_scores(up_to + 1, sides=sides, optimal_to=optimal_to)
    return next((n for n in range(up_to + 1) if scores[n + 1] - scores[n] > sides), None)


def _game(dice: int, sides: int, *, name: str = "dice", spare: int = 0) -> tuple[int, int]:
    dice, sides = whole(name, dice, 0, _MOST_DICE - spare), whole("sides", sides, 2, 100)
    affordable((dice + spare) * sides, _MOST_FACES, "faces in all", **{name: dice}, sides=sides)
    return dice, sides


def _ladder(sides: int, policy: Policy, optimal_to: int) -> Ladder:
    if policy not in get_args(Policy):
        raise ValueError(f"policy must be one of {get_args(Policy)}, not {shown(policy)}")
    optimal_to = whole("optimal_to", optimal_to, 0, _MOST_DICE)
    if policy == "best":
        return _best_play(sides)[0]
    lowest = sides if policy == "freeze sixes" else (sides + 1) // 2 + 1
    return _fixed_rule(sides, lowest, optimal_to)


@lru_cache(maxsize=20)
def _best_play(sides: int) -> tuple[Ladder, BestPlay]:
    best_play = BestPlay()
    return Ladder(sides, best_play), best_play


@lru_cache(maxsize=32)
def _fixed_rule(sides: int, lowest: int, optimal_to: int) -> Ladder:
    best_play = BestPlay()

    def play(ladder: Ladder, dice: int) -> FirstRoll:
        return best_play(ladder, dice) if dice <= optimal_to else freeze_from(lowest, dice, sides)

    return Ladder(sides, play)
