"""Views and controls as JSON-ready data, for the browser."""

from collections.abc import Mapping
from fractions import Fraction
from math import isfinite
from typing import Any

Json = dict[str, Any]


def plain(value: Any) -> Any:
    """`value` as lists, dicts, strings and numbers. A dataclass gains its `kind`."""
    kind = type(value)
    if value is None or kind is str or kind is int or kind is bool:
        return value
    if kind is float or Fraction in kind.__mro__:
        if not isfinite(value):
            raise ValueError(f"a view cannot draw {value}")
        # These only place marks. Six digits keep pages small, and alike on every Python.
        return float(f"{float(value):.6g}")
    if isinstance(value, str):
        return str(value)
    if hasattr(value, "__dataclass_fields__"):
        return {"kind": kind.__name__} | {name: plain(item) for name, item in vars(value).items()}
    if kind is not list and kind is not tuple and isinstance(value, Mapping):
        return [[plain(key), plain(item)] for key, item in value.items()]
    return [item if type(item) is int else plain(item) for item in value]
