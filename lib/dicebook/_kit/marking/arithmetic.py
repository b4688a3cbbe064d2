"""Exact arithmetic on typed numbers, which refuses whatever would grow too large."""

import math
from fractions import Fraction

MOST_BITS = 10_000
TOO_LARGE = "That number is too large, or has too many digits, for me to work out."
_BY_ZERO = "That divides by zero, so it has no value. Check the bottom of each fraction."


class Unreadable(ValueError):
    """The text is not a number. The message is written for the person who typed it."""


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def sized(value: Fraction) -> Fraction:
    if _bits(value) > MOST_BITS:
        raise Unreadable(TOO_LARGE)
    return value


def divide(top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise Unreadable(_BY_ZERO)
    return sized(top / bottom)


# The three functions below bound the size of a result before they spend any time on it.


def power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise Unreadable("I can't work out a fractional power.")
    if not base and exponent < 0:
        raise Unreadable(_BY_ZERO)
    if (_bits(base) - 1) * abs(exponent) > MOST_BITS:
        raise Unreadable(TOO_LARGE)
    return sized(base**exponent.numerator)


def factorial(value: Fraction) -> Fraction:
    if value < 0 or value.denominator != 1:
        raise Unreadable("A factorial (!) needs a whole number that is not negative.")
    if value > MOST_BITS // 8:
        raise Unreadable(TOO_LARGE)
    return sized(Fraction(math.factorial(value.numerator)))


def choose(n: int, k: int) -> Fraction:
    k = min(k, n - k)
    if k < 0:
        return Fraction(0)
    # C(n, k) is at least (n/k)^k.
    if k and k * ((n // k).bit_length() - 1) > MOST_BITS:
        raise Unreadable(TOO_LARGE)
    return sized(Fraction(math.comb(n, k)))
