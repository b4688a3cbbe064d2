"""Make an explorable of a plain function, and draw whatever it returns."""

import inspect
from collections.abc import Callable, Generator, Mapping
from fractions import Fraction
from functools import partial, wraps
from itertools import pairwise
from math import isclose, isfinite
from numbers import Integral, Rational, Real
from typing import Any

from dicebook._kit.activities.abbreviations import abbreviates, expanded, words
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.views.blocks import Axis, Bars, Block, Chart, Stat, Stats, Table, Text, View
from dicebook.formats import decimal, percent

_MOST_BARS = 2000
_MOST_HEADLINES = 4


class Undrawable(TypeError):
    """No view suits `result`. A host may have its own way to show it."""

    def __init__(self, result: object) -> None:
        super().__init__(
            f"{type(result).__name__} cannot be drawn. "
            "Return a number, a sentence, a mapping of outcomes to chances, or a view."
        )
        self.result = result


def exploring(
    display: Callable[[Explorable], None],
    prefix: str,
    function: Callable[..., object] | None = None,
    /,
    **controls: Any,
) -> Callable[..., Any]:
    """`explore` for one host, as a call or as a decorator with or without controls."""
    if function is None:
        return partial(exploring, display, prefix, **controls)
    if not callable(function):
        raise TypeError("explore needs the function itself: explore(chance), not explore(chance())")
    display(explorable(prefix, function, controls))

    @wraps(function)
    def explored(*args: object, **kwargs: object) -> object:
        return function(*args, **kwargs)

    vars(explored)["_ipython_display_"] = lambda: None  # So a cell's last line prints nothing.
    return explored


def explorable(
    prefix: str, function: Callable[..., object], given: Mapping[str, Any]
) -> Explorable:
    name = getattr(function, "__name__", "function").strip("<>_")
    signature = inspect.signature(function)
    defaults = {key: each.default for key, each in signature.parameters.items()}
    given = given or {key: form for key, form in defaults.items() if abbreviates(form)}
    try:
        signature.bind(**given)
    except TypeError as error:
        raise TypeError(
            f"explore({name}): {error}. Its arguments are {signature}. "
            "Each needs a default, or a range such as (1, 10)."
        ) from None
    fixed = {key: form.value for key, form in given.items() if type(form).__name__ == "fixed"}
    inputs = {
        key: expanded(key, given[key], defaults.get(key)) for key in given if key not in fixed
    }
    title, _, find = (inspect.getdoc(function) or "").partition("\n\n")
    bars: bool | None = None

    def call(values: Mapping[str, object]) -> object:
        arguments = {key: inputs[key].argument(value) for key, value in values.items()}
        return function(**fixed, **arguments)

    def draw(**values: object) -> Any:
        nonlocal bars
        result = call(values)
        if isinstance(result, Generator):
            return result
        if bars is None and isinstance(_plain(result), Mapping):
            # Judged at the start alone, so that the drawing keeps its form during a drag.
            start = part.values({})
            bars = _are_outcomes(_plain(result if values == start else call(start)))
        return as_view(result, words(name), bars=bars)

    part = Explorable(
        prefix + name.replace("_", "-").lower(),
        " ".join(title.split()).removesuffix(".") or words(name),
        [each.control for each in inputs.values()],
        draw,
        " ".join(find.split(">>>")[0].split()),
    )
    return part


def as_view(result: object, label: str = "Result", *, bars: bool | None = None) -> View:
    """A number as a headline, chances as bars, labelled numbers as headlines, a view as itself."""
    if isinstance(result, Block):
        return [result]
    if isinstance(result, list | tuple) and all(isinstance(each, Block) for each in result):
        return result
    value = _plain(result)
    if isinstance(value, str):
        return [Text(value)]
    if isinstance(value, Real):
        return [Stats([_headline(label, value)])]
    if not _are_numbers(value):
        raise Undrawable(result)
    if len(value) > _MOST_BARS:
        raise ValueError(f"That is {len(value):,} outcomes, and the most is {_MOST_BARS:,}.")
    finite = all(isinstance(each, Rational) or isfinite(each) for each in value.values())
    as_bars = _are_outcomes(value) if bars is None else bars
    return _bars(value) if as_bars and finite else _headlines(label, value)


def _plain(result: Any) -> Any:
    """numpy's and pandas's values as Python's own, and a list as a mapping from its places."""
    if hasattr(result, "tolist"):
        labelled = hasattr(result, "items") and result.index.is_unique
        result = dict(result.items()) if labelled else result.tolist()
    if isinstance(result, list):
        result = dict(enumerate(result))
    if isinstance(result, Mapping):
        return {k: v.tolist() if hasattr(v, "tolist") else v for k, v in result.items()}
    return result


def _are_numbers(values: object) -> bool:
    numbers = values.values() if isinstance(values, Mapping) else ()
    return bool(numbers) and all(isinstance(number, Real) for number in numbers)


def _headline(label: str, value: Any, *, chance: bool = True) -> Stat:
    if isinstance(value, bool):
        return Stat(label, "Yes" if value else "No")
    if isinstance(value, Integral):
        return Stat(label, decimal(int(value), 0))
    if isinstance(value, Fraction):
        return (Stat.chance if chance and 0 <= value <= 1 else Stat.number)(label, value)
    return Stat(label, f"{value:,.6g}".replace("-", "−") if isfinite(value) else str(value))


def _numbered(values: Mapping[Any, Any]) -> bool:
    return all(isinstance(key, Real) and not isinstance(key, bool) for key in values)


def _are_outcomes(values: Any) -> bool:
    """Numbers, or names whose chances add up to 1."""
    if not _are_numbers(values):
        return False
    return _numbered(values) or (min(values.values()) >= 0 and isclose(sum(values.values()), 1))


def _headlines(label: str, values: Mapping[Any, Any]) -> View:
    stats = [_headline(str(key), value) for key, value in values.items()]
    if len(stats) <= _MOST_HEADLINES:
        return [Stats(stats)]
    return [Table(["", label], [[stat.label, stat.value] for stat in stats])]


def _bars(values: Mapping[Any, Any]) -> View:
    chances, numbered = all(0 <= value <= 1 for value in values.values()), _numbered(values)
    places = list(values) if numbered else list(range(len(values)))
    ordered = sorted(places)
    gap = min((b - a for a, b in pairwise(ordered)), default=1)
    names = [] if numbered else [(at, str(key)) for at, key in enumerate(values)]
    top = max(values, key=values.__getitem__)
    height = percent(values[top]) if chances else _headline("", values[top], chance=False).value
    ties = sum(value == values[top] for value in values.values()) > 1
    chart = Chart(
        f"{'No bar is taller than the one' if ties else 'The tallest bar is'} at {top}: {height}.",
        Axis("Outcome", (ordered[0] - 0.6 * gap, ordered[-1] + 0.6 * gap), names, whole=gap >= 1),
        Axis("Chance" if chances else "", percent=chances),
        [Bars(list(zip(places, values.values(), strict=True)), "exact", width=0.8 * float(gap))],
        height=220,
    )
    return [chart]
