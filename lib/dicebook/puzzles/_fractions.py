"""Reading a cost or a chance exactly, however it was written, and printing a long one."""

import re
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Rational

from dicebook.puzzles._checks import shown

Exact = int | float | str | Fraction

_PRINTED_BITS = 14_000  # Python refuses to print an `int` of over 4,300 digits.


class _Long(Fraction):
    def __repr__(self) -> str:
        return f"Fraction({Decimal(self.numerator)}, {Decimal(self.denominator)})"

    def __str__(self) -> str:
        return f"{Decimal(self.numerator)}/{Decimal(self.denominator)}"


def printable(value: Fraction) -> Fraction:
    """The same Fraction, which a notebook can show however long it is."""
    bits = max(value.numerator.bit_length(), value.denominator.bit_length())
    return _Long(value) if bits > _PRINTED_BITS else value


def exact(value: object, wanted: str) -> Fraction:
    """`value` as a Fraction. A float is read as the decimal that was typed, so 0.2 is 1/5."""
    if isinstance(value, bool) or not isinstance(value, Rational | float | str):
        raise TypeError(f"{wanted}, not {shown(value)}")
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    text = str(value)
    # Fraction would work out 1e999999999 in full, so a long exponent must not reach it.
    if len(text) <= 80 and not re.search(r"[eE][-+]?[\d_]{4}", text):
        with suppress(ValueError, ZeroDivisionError):
            # Python versions differ on spaces beside the slash.
            return Fraction(re.sub(r"\s*/\s*", "/", text))
    raise ValueError(f"{wanted}, not {shown(value)}")


def exact_chance(name: str, value: object) -> Fraction:
    """A chance from 0 to 1. The float 1/6 is refused, since it is not quite a sixth."""
    wanted = (
        f'{name} must be from 0 to 1, such as 0.25, "1/6" or Fraction(1, 6), '
        "with a denominator of at most 1,000,000"
    )
    chance = exact(value, wanted)
    if not 0 <= chance <= 1 or chance.denominator > 10**6:
        raise ValueError(f"{wanted}, not {shown(value)}")
    return chance
