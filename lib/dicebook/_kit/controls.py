"""The inputs of an explorable. A setting travels as text, in a link or from the page.

Each control can `read` that text into the value that `draw` receives, `write` a value back, and
list the settings `near` its default, closest first, for the build to draw in advance.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from dicebook.formats import plural


@dataclass(frozen=True)
class Slider:
    """A number from `low` to `high`: an int, or a Fraction if `step` is one such as 1/20."""

    name: str
    label: str
    default: int | Fraction
    low: int | Fraction
    high: int | Fraction
    step: int | Fraction = 1
    unit: str = ""

    def read(self, text: str) -> int | Fraction:
        if re.fullmatch(r"-?[0-9]{1,12}(\.[0-9]{1,9})?(e-0?[0-9])?", text):
            value = Fraction(text)
            if self.low <= value <= self.high and (value - self.low) % self.step == 0:
                return int(value) if isinstance(self.step, int) else value
        low, high, step = (self.write(end) for end in (self.low, self.high, self.step))
        raise ValueError(f"{self.label} must be from {low} to {high}, in steps of {step}.")

    def write(self, value: int | Fraction) -> str:
        return f"{float(value):.12g}"

    def near(self) -> list[str]:
        stops = (self.low + i * self.step for i in range((self.high - self.low) // self.step + 1))
        ordered = sorted(stops, key=lambda stop: abs(float(stop - self.default)))
        return [self.write(stop) for stop in ordered if stop != self.default]


@dataclass(frozen=True)
class Choice:
    """One of a few `options`, which map the value in a link to the words on the page."""

    name: str
    label: str
    default: str
    options: Mapping[str, str]

    def read(self, text: str) -> str:
        if text not in self.options:
            raise ValueError(f"{self.label} must be one of: {', '.join(self.options)}.")
        return text

    def write(self, value: str) -> str:
        return value

    def near(self) -> list[str]:
        return [option for option in self.options if option != self.default]


@dataclass(frozen=True)
class Toggles:
    """Any of the numbers from `low` to `high`, as a sorted tuple.

    `up_to=("sides", 2)` offers only those up to twice the slider called `sides`.
    """

    name: str
    label: str
    default: Sequence[int]
    low: int
    high: int
    up_to: tuple[str, int] | None = None

    def read(self, text: str) -> tuple[int, ...]:
        return tuple(sorted(set(_numbers(self.label, text, self.low, self.high))))

    def write(self, value: Sequence[int]) -> str:
        return ",".join(map(str, sorted(value)))

    def near(self) -> list[str]:
        return [self.write([*{*self.default} ^ {n}]) for n in range(self.low, self.high + 1)]


@dataclass(frozen=True)
class Numbers:
    """A typed list of `fewest` to `most` whole numbers, such as the faces of a die.

    A `run` may be typed with hyphens, as 6-5. In any other list those could mean a range.
    """

    name: str
    label: str
    default: Sequence[int]
    low: int
    high: int
    fewest: int
    most: int
    run: bool = False

    def read(self, text: str) -> tuple[int, ...]:
        if self.run:
            text = re.sub(r"(?<=\d)[\s,]*[-–][\s,]*(?=\d)", ",", text)
        numbers = _numbers(self.label, text, self.low, self.high)
        if not self.fewest <= len(numbers) <= self.most:
            wanted = self.most if self.fewest == self.most else f"{self.fewest} to {self.most}"
            given = plural(len(numbers), "number")
            raise ValueError(f"The box “{self.label}” holds {given}, but it takes {wanted}.")
        return numbers

    def write(self, value: Sequence[int]) -> str:
        return ",".join(map(str, value))

    def near(self) -> list[str]:
        return []


@dataclass(frozen=True)
class Arrangement:
    """The numbers of `default` in any order, on a grid whose squares the reader swaps."""

    name: str
    label: str
    default: Sequence[int]
    columns: int

    def read(self, text: str) -> tuple[int, ...]:
        numbers = _numbers(self.label, text, min(self.default), max(self.default))
        if sorted(numbers) != sorted(self.default):
            wanted = ", ".join(map(str, sorted(self.default)))
            raise ValueError(f"{self.label} needs each of these once: {wanted}.")
        return numbers

    def write(self, value: Sequence[int]) -> str:
        return ",".join(map(str, value))

    def near(self) -> list[str]:
        swaps = []
        for first, second in combinations(range(len(self.default)), 2):
            order = list(self.default)
            order[first], order[second] = order[second], order[first]
            swaps.append(self.write(order))
        return swaps


Control = Slider | Choice | Toggles | Numbers | Arrangement


def _numbers(label: str, text: str, low: int, high: int) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", text.replace("−", "-"))
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,9}", word) or not low <= int(word) <= high:
            raise ValueError(
                f"The box “{label}” takes whole numbers from {low} to {high}, "
                f"and “{word[:20]}” is not one."
            )
    return tuple(map(int, words))
