"""How the lab writes a chance, and says how far off a hunch was."""

from fractions import Fraction
from math import floor, log10

from dicebook.formats import decimal, percent, scientific

_TINY = Fraction(1, 1000)
_LONGEST = 10**15


def chance(value: Fraction | float) -> str:
    """A percentage, unless that would hide how small the chance is."""
    return f"1 in {_large(1 / Fraction(value))}" if 0 < value < _TINY else percent(value)


def hunch_verdict(hunch: Fraction, truth: Fraction, *, is_chance: bool) -> str:
    figure = chance if is_chance else decimal
    yours, answer = figure(hunch), figure(truth)
    size = min(truth, 1 - truth) if is_chance else abs(truth)
    if yours == answer and abs(hunch - truth) <= size / 20:
        return f"Your hunch, {yours}, was spot on."
    way = "too high" if hunch > truth else "too low"
    if is_chance and hunch and truth and (times := max(hunch / truth, truth / hunch)) >= 10:
        unit = 10 ** (floor(log10(floor(times))) - 1)
        way = f"about {_large(round(times / unit) * Fraction(unit))} times {way}"
    if yours == answer:
        return f"Your hunch, {yours}, was a little {way}."
    return f"Your hunch, {yours}, was {way}: the answer is {answer}."


def band(low: float, high: float, exact: Fraction, *, is_chance: bool) -> str:
    """With places enough to show whether it holds `exact`."""
    figure = percent if is_chance else decimal
    for places in range(2, 12):
        ends = figure(low, places), figure(high, places)
        if low <= exact <= high or figure(exact, places) not in ends:
            break
    if low <= exact <= high:
        return f"{ends[0]} to {ends[1]}, holds the exact answer"
    missed = f"misses the exact answer, {figure(exact, places)}"
    return f"{ends[0]} to {ends[1]}, {missed}, as such a band does one time in twenty"


def _large(number: Fraction) -> str:
    return decimal(number, 0) if number < _LONGEST else scientific(number)
