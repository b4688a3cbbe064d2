"""Make an explorable of a plain function: guess its controls, and draw whatever it returns."""

import inspect
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import isclose, isfinite
from numbers import Integral, Rational, Real
from typing import Any, NamedTuple

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.controls import Choice, Control, Slider
from dicebook._kit.views.blocks import Axis, Bars, Block, Chart, Stat, Stats, Table, Text, View
from dicebook.formats import decimal, percent

_MOST_BARS = 2000
_MOST_HEADLINES = 4


class _Input(NamedTuple):
    """A control, and what turns its value into the function's argument."""

    control: Control
    argument: Callable[[Any], object] = lambda value: value


def explorable(
    prefix: str, function: Callable[..., object], given: Mapping[str, Any]
) -> Explorable:
    name = getattr(function, "__name__", "function").strip("<>_")
    signature = inspect.signature(function)
    try:
        signature.bind(**given)
    except TypeError as error:
        raise TypeError(f"explore({name}): {error}. Its arguments are {signature}.") from None
    defaults = {key: each.default for key, each in signature.parameters.items()}
    inputs = {key: _input(key, form, defaults.get(key)) for key, form in given.items()}
    title, _, find = (inspect.getdoc(function) or "").partition("\n\n")

    def call(values: Mapping[str, object]) -> object:
        return function(**{key: inputs[key].argument(value) for key, value in values.items()})

    @cache
    def bars() -> bool:
        """Judged at the start alone, so that the drawing keeps its form during a drag."""
        return _are_outcomes(call(part.values({})))

    def draw(**values: object) -> Any:
        result = call(values)
        if isinstance(result, Generator):
            return result
        return as_view(result, _words(name), bars=isinstance(result, Mapping) and bars())

    part = Explorable(
        prefix + name.replace("_", "-").lower(),
        " ".join(title.split()).removesuffix(".") or _words(name),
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
    if isinstance(result, str):
        return [Text(result)]
    if isinstance(result, Real):
        return [Stats([_headline(label, result)])]
    if isinstance(result, Mapping) and result and all(isinstance(v, Real) for v in result.values()):
        if len(result) > _MOST_BARS:
            raise ValueError(f"That is {len(result):,} outcomes, and the most is {_MOST_BARS:,}.")
        as_bars = _are_outcomes(result) if bars is None else bars
        return _bars(result) if as_bars else _headlines(label, result)
    raise TypeError(
        f"{type(result).__name__} cannot be drawn. "
        "Return a number, a sentence, a mapping of outcomes to chances, or a view."
    )


def _words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _input(name: str, form: Any, default: Any) -> _Input:
    if isinstance(form, Control):
        return _Input(replace(form, name=name))
    if isinstance(form, bool):
        return _choice(name, {"No": False, "Yes": True}, form)
    if isinstance(
        form, int | float | Fraction
    ):  # As in `interact`, a lone number is the middle of its slider.
        ends = sorted((-form, 3 * form)) if form else (0, 1)
        return _slider(name, ends, form)
    if isinstance(form, tuple) and len(form) in (2, 3) and all(isinstance(n, Real) for n in form):
        return _slider(name, form, default)
    if isinstance(form, Mapping | list | tuple | range) and form:
        labelled = all(isinstance(o, tuple) and len(o) == 2 and isinstance(o[0], str) for o in form)
        named: Any = form if labelled or isinstance(form, Mapping) else {str(o): o for o in form}
        return _choice(name, dict(named), default)
    raise TypeError(f"{name} must be (low, high), (low, high, step), a list, or a control")


def _slider(name: str, form: Sequence[Any], default: Any) -> _Input:
    floats = any(not isinstance(number, Rational) for number in form)
    whole = all(isinstance(number, Integral) for number in form)
    low, high, step = (Fraction(str(n)) for n in (*form, 1 if whole else 0.1)[:3])
    if low >= high or step <= 0:
        raise ValueError(f"{name} must be (low, high) or (low, high, step), going up, not {form}")
    if any(10**9 % number.denominator for number in (low, step)):
        raise ValueError(f"{name} needs decimal steps. For other fractions, give a list of them")
    start = Fraction(str(default)) if isinstance(default, Real) else (low + high) / 2
    start = low + (min(max(start, low), high) - low) // step * step
    numbers = [int(number) if whole else number for number in (start, low, high, step)]
    slider = Slider(name, _words(name), *numbers)  # type: ignore[arg-type]
    return _Input(slider, float) if floats else _Input(slider)


def _choice(name: str, options: Mapping[Any, object], default: object) -> _Input:
    # A setting travels in a link, where spaces and commas would part it.
    keys = {
        "-".join(str(label).replace(",", " ").replace(";", " ").split()): label for label in options
    }
    if len(keys) < len(options) or "" in keys:
        raise ValueError(f"each choice of {name} needs a name of its own")
    start = next(
        (key for key, label in keys.items() if options[label] == default), next(iter(keys))
    )
    control = Choice(name, _words(name), start, {key: str(label) for key, label in keys.items()})
    return _Input(control, lambda key: options[keys[key]])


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


def _are_outcomes(values: object) -> bool:
    """Numbers, or names whose chances add up to 1."""
    if not isinstance(values, Mapping):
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
