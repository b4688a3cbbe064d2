"""What keeps a maker short: its registration, sums that work themselves out, and working."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from dicebook._kit.activities.exercise import Indistinct
from dicebook._kit.activities.questions import Step
from dicebook._kit.bank.tasks import Ask, BadLine, Problem
from dicebook._kit.paper.maker import LEVELS, Maker
from dicebook._kit.views.figure import number_of
from dicebook.formats import decimal, fraction, out_of

_MOST_PLACES = 6


def maker(
    level: str, title: str, **numbers: Sequence[Any]
) -> Callable[[Callable[..., Problem | None]], Maker]:
    """Its id is its file's name and its function's. Links hold that id, and its `numbers`."""
    if level not in LEVELS:
        raise ValueError(f"level must be one of {LEVELS}, not {level!r}")

    def register(write: Callable[..., Problem | None]) -> Maker:
        name = f"{write.__module__.rpartition('.')[2]}-{write.__name__}".replace("_", "-")
        return Maker(name, lambda _, **given: write(**given), numbers, at=level, called=title)

    return register


class Sum(str):
    """A calculation with its result, which comes from the very figures that are printed.

    It is a fraction `over` some number if that is given, and a decimal if its figures are, or if
    `decimals` is set.

    >>> Sum("3/8 × 2/7"), Sum("3/8 × 2/7", 56), Sum("1 − 0.35").result
    ('3/8 × 2/7 = 3/28', '3/8 × 2/7 = 6/56', '0.65')
    """

    value: Fraction
    result: str

    def __new__(cls, calculation: str, over: int = 0, *, decimals: bool = False) -> "Sum":
        value = number_of(calculation)
        if over:
            result = out_of(value, over)
        elif (decimals or "." in calculation) and 10**_MOST_PLACES % value.denominator == 0:
            result = decimal(value, _MOST_PLACES).rstrip("0").rstrip(".").replace(",", "")
        else:
            result = fraction(value)
        made = super().__new__(cls, f"{calculation} = {result}")
        made.value, made.result = value, result
        return made


Lines = Iterator[tuple[str, str]]


def find_the_slip(text: str, wanted: str, working: Callable[[int], Lines], slip: int) -> Problem:
    """Someone's working for what is `wanted`, which goes wrong in line `slip`, counted from 1.

    `working` yields each line, which ends in a number, and its wrong turn. Slip 0 is no slip.
    """
    good, bad = [claim for claim, _ in working(0)], list(working(slip))
    claim, why = bad[slip - 1]
    if number_of(_result(claim)) == number_of(_result(good[slip - 1])):
        raise Indistinct(f"{claim} is right by luck")
    steps = [
        Step(f"{line}.", why, flawed=True)
        if number == slip
        else Step(f"{line}.", "It is right." if number < slip else "Its method is right.")
        for number, (line, _) in enumerate(bad, 1)
    ]
    mended = Ask(
        "Work out the right answer.",
        _result(good[-1]),
        " ".join(f"{line}." for line in good),
        [(_result(bad[-1][0]), why)],
        asks="chance" if "probability" in wanted or "P(" in wanted else "number",
    )
    return Problem(
        f"{text} A student is asked for {wanted}.",
        [BadLine(steps), mended],
        "Work it out for yourself first, and compare a line at a time.",
    )


def _result(line: str) -> str:
    return line.rpartition(" ")[2]
