"""Argument checks shared by the solvers. Every refusal names the argument and what it may be."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from dicebook._arguments import shown, whole

__all__ = ["affordable", "first_of", "flag", "shown", "whole", "wholes"]


def first_of(name: str, values: Any, most: int, of: str, *, ordered: bool) -> tuple[Any, ...]:
    """Up to `most` items of a list, which may be endless. An `ordered` one cannot be a set."""
    if ordered and isinstance(values, set | frozenset):
        raise TypeError(f"{name} must be a list of {of}, not a set, which has no order")
    listlike = isinstance(values, Iterable) and getattr(values, "ndim", None) != 0
    if isinstance(values, str | bytes | Mapping) or not listlike:
        raise TypeError(f"{name} must be a list of {of}, not {shown(values)}")
    return tuple(islice(values, most))


def flag(name: str, value: Any) -> bool:
    """`value` as a bool, if it is True or False, or 1 or 0."""
    if getattr(value, "ndim", 0) or value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {shown(value)}")
    return bool(value)


def wholes(
    name: str,
    values: Any,
    low: int,
    high: int,
    *,
    fewest: int = 1,
    most: int,
    ordered: bool = False,
) -> tuple[int, ...]:
    """`values` as a tuple of `fewest` to `most` whole numbers, each from `low` to `high`."""
    items = first_of(name, values, most + 1, "whole numbers", ordered=ordered)
    if not fewest <= len(items) <= most:
        raise ValueError(f"{name} must hold from {fewest:,} to {most:,} numbers")
    return tuple(whole(f"each of {name}", item, low, high) for item in items)


def affordable(work: int | float, limit: int, unit: str, **arguments: object) -> None:
    """Refuse arguments that are each in range but too much work together."""
    if work > limit:
        given = ", ".join(f"{name}={shown(value)}" for name, value in arguments.items())
        raise ValueError(
            f"{given} is too much work: the limit is {limit:,} {unit}. "
            f"Use a smaller value of {' or '.join(arguments)}"
        )
