"""Argument checks shared by the solvers. Every refusal names the argument and what it may be."""

from collections.abc import Iterable, Mapping
from itertools import islice
from operator import index
from typing import Any


def shown(value: object) -> str:
    """A refused value, short enough for a message."""
    try:
        text = repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits.
        return "a number of thousands of digits"
    return text if len(text) <= 40 else text[:37] + "..."


def whole(name: str, value: Any, low: int, high: int) -> int:
    """`value` as an int, if it is a whole number from `low` to `high`."""
    wanted = f"{name} must be a whole number from {low:,} to {high:,}"
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{wanted}, not {shown(value)}")
    if not low <= index(value) <= high:
        raise ValueError(f"{wanted}, not {shown(value)}")
    return index(value)


def wholes(
    name: str, values: Any, low: int, high: int, *, fewest: int = 1, most: int
) -> tuple[int, ...]:
    """`values` as a tuple of `fewest` to `most` whole numbers, each from `low` to `high`."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list of whole numbers, not {shown(values)}")
    items = tuple(islice(values, most + 1))  # It may be endless.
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
