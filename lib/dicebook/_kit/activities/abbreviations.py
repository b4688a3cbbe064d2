"""Controls written the short way, as `ipywidgets.interact` takes them: `rolls=(1, 50)`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil, floor, log10
from numbers import Integral, Rational, Real
from typing import Any, NamedTuple

from dicebook._kit.controls import Choice, Control, Slider

_FEWEST_NOTCHES = 40


class Input(NamedTuple):
    """A control, and what turns its value into the function's argument."""

    control: Control
    argument: Callable[[Any], object] = lambda value: value


def words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def abbreviates(form: object) -> bool:
    """Whether `expanded` can make a control of it."""
    several = isinstance(form, Collection) and not isinstance(form, str | bytes) and len(form) > 0
    return several or isinstance(form, Control | Real)


def expanded(name: str, form: Any, default: Any) -> Input:
    if not abbreviates(form):
        raise TypeError(f"{name} must be (low, high), (low, high, step), a list, or a control")
    if isinstance(form, Control):
        return Input(replace(form, name=name))
    if isinstance(form, bool):
        return _choice(name, {"No": False, "Yes": True}, form)
    if not isinstance(form, Collection):  # A lone number is the middle of its slider.
        return _slider(name, sorted((-form, 3 * form)) if form else (form, 1), form)
    if isinstance(form, tuple) and len(form) in (2, 3) and all(isinstance(n, Real) for n in form):
        return _slider(name, form, default)
    labelled = all(isinstance(o, tuple) and len(o) == 2 and isinstance(o[0], str) for o in form)
    named: Any = form if labelled or isinstance(form, Mapping) else {str(o): o for o in form}
    return _choice(name, dict(named), default)


def _slider(name: str, form: Sequence[Any], default: Any) -> Input:
    low, high, *steps = (Fraction(str(number)) for number in form)
    if low >= high or min(steps, default=1) <= 0:
        raise ValueError(f"{name} must be (low, high) or (low, high, step), going up, not {form}")
    inside = isinstance(default, Real) and not isinstance(default, bool)
    wanted = Fraction(str(min(max(default, low), high))) if inside else None
    kind: Any = Fraction if all(isinstance(number, Rational) for number in form) else float
    if all(isinstance(number, Integral) for number in form):
        between = not steps and wanted is not None and wanted.denominator > 1
        kind = (Fraction if isinstance(default, Rational) else float) if between else int
    chosen = not steps and kind is not int
    step = _step(low, high, wanted or low) if chosen else min(steps, default=Fraction(1))
    if chosen:
        low, high = ceil(low / step) * step, floor(high / step) * step
    if any(10**9 % number.denominator for number in (low, step)):
        raise ValueError(f"{name} needs decimal steps. For other fractions, give a list of them")
    last = (high - low) // step
    notch = last // 2 if wanted is None else min(max(round((wanted - low) / step), 0), last)
    start = low + notch * step
    numbers: Any = [int(n) if kind is int else n for n in (start, low, high, step)]
    # No decimal is 1/6, so the notch that shows it rounded stands for it.
    exact = {start: wanted} if chosen and wanted is not None else {}
    return Input(Slider(name, words(name), *numbers), lambda value: kind(exact.get(value, value)))


def _step(low: Fraction, high: Fraction, start: Fraction) -> Fraction:
    """A power of ten that suits the range, or the next one down if that misses a given number."""
    step = Fraction(10) ** floor(log10((high - low) / _FEWEST_NOTCHES))
    return step / 10 if any(number % step for number in (low, high, start)) else step


def _choice(name: str, options: Mapping[Any, object], default: object) -> Input:
    # A setting travels in a link, where spaces and commas would part it.
    keys = {
        "-".join(str(label).replace(",", " ").replace(";", " ").split()): label for label in options
    }
    if len(keys) < len(options) or "" in keys:
        raise ValueError(f"each choice of {name} needs a name of its own")
    start = next(
        (key for key, label in keys.items() if options[label] == default), next(iter(keys))
    )
    control = Choice(name, words(name), start, {key: str(label) for key, label in keys.items()})
    return Input(control, lambda key: options[keys[key]])
