"""What a run of games says about a chance or a mean, with its 95% interval."""

from math import ceil, sqrt
from typing import NamedTuple

from dicebook._kit.views.blocks import Number
from dicebook.formats import decimal, percent

_Z = 1.959963984540054
_Z_FOUR_IN_FIVE = 0.8416212335729143
# Student's t for 1 to 10 degrees of freedom. Past these, the series in `_t` is within 0.002.
_SMALL_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class Estimate(NamedTuple):
    """A best guess, and its interval if there are enough games for one."""

    value: float
    interval: tuple[float, float] | None


def chance_estimate(wins: float, games: int) -> Estimate:
    """The share of wins with Wilson's interval, which stays sensible near 0 and 1."""
    share, pull = wins / games, _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low = 0.0 if wins == 0 else centre - reach
    high = 1.0 if wins == games else centre + reach
    return Estimate(share, (low, high))


def mean_estimate(total: float, squares: float, games: int) -> Estimate:
    """The mean score with Student's interval. Scores that have not varied yet give none."""
    mean = total / games
    spread = squares - total * mean
    if games < 2 or spread <= 1e-12 * squares:
        return Estimate(mean, None)
    reach = _t(games - 1) * sqrt(spread / (games - 1) / games)
    return Estimate(mean, (mean - reach, mean + reach))


def games_needed(
    truth: Number, rival: Number, *, variance: Number | None = None, raced: bool = False
) -> int:
    """The games for a 95% interval to tell `truth` from `rival` four times in five.

    It is a rule of thumb, so it is rounded up to two figures. Two bets that are `raced` each need
    so many. For mean scores, give the `variance` of one game: in a race, the sum of the two.

    >>> games_needed(0.5, 0.6), games_needed(0.5, 0.6, raced=True), games_needed(3, 4, variance=2)
    (200, 390, 16)
    """
    if truth == rival:
        raise ValueError("truth and rival are equal, so no number of games can tell them apart")
    judged = variance or 0
    if variance is None:
        ours, theirs = truth * (1 - truth), rival * (1 - rival)
        # Wilson's interval judges a claim by the claim's own spread, which may be the wider.
        variance, judged = (ours + theirs,) * 2 if raced else (ours, max(ours, theirs))
    games = ceil(((_Z * sqrt(judged) + _Z_FOUR_IN_FIVE * sqrt(variance)) / (truth - rival)) ** 2)
    unit = int(10 ** max(0, len(str(games)) - 2))
    return ceil(games / unit) * unit


def written(value: Number, unit: str) -> str:
    """A mean score if it has a `unit`, and otherwise a chance."""
    return decimal(value, 3) if unit else percent(value)


def interval_text(estimate: Estimate, unit: str) -> str:
    if estimate.interval is None:
        return "too few games for an interval"
    low, high = estimate.interval
    return f"{written(low, unit)} to {written(high, unit)}"


def _t(freedom: int) -> float:
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2
