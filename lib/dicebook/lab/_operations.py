"""What each sign does to single outcomes. None is the result of dividing by zero."""

import operator
from collections.abc import Callable
from fractions import Fraction
from math import ceil, floor
from typing import Any

from dicebook.lab._limits import MOST_DIGITS
from dicebook.lab._question import Outcome, Test

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda top, bottom: tidy(Fraction(top, bottom)) if bottom else None,
    "mod": lambda top, bottom: top % bottom if bottom else None,
    "^": operator.pow,
    "negative": operator.neg,
    "abs": abs,
    "floor": floor,
    "ceil": ceil,
    "round": lambda number: floor(number + Fraction(1, 2)),
    "max": max,
    "min": min,
    "not": operator.not_,
    "in": lambda outcome, *listed: outcome in listed,
}
# These look only as far as they must, so they can guard a division.
_GUARDS: dict[str, Callable[..., Any]] = {
    "and": lambda first, second: first and second,
    "or": lambda first, second: None if first is None else first or second,
    "if": lambda test, yes, no: None if test is None else yes if test else no,
}


def operation(sign: str) -> Callable[..., Any]:
    if sign in _GUARDS:
        return _GUARDS[sign]
    work = COMPARISONS.get(sign) or _ARITHMETIC[sign]
    return lambda *operands: None if None in operands else work(*operands)


def passes(test: Test, face: Outcome) -> bool:
    if test.sign == "in":
        return face in test.values
    if test.sign == "not in":
        return face not in test.values
    return COMPARISONS[test.sign](face, *test.values)


def tidy(number: int | Fraction) -> int | Fraction:
    return int(number) if number.denominator == 1 else number


def check_size(outcome: object) -> None:
    if isinstance(outcome, int | Fraction) and (
        max(abs(outcome.numerator), outcome.denominator) >= 10**MOST_DIGITS
    ):
        raise ValueError(f"That makes too long a number: the limit is {MOST_DIGITS} digits.")
