"""Hold a chapter's printed answers to values that its test reached another way."""

import re
from fractions import Fraction
from typing import NamedTuple

import pytest

from book import parts
from dicebook._runtime.catalogue import lesson
from dicebook.parts import Exercise

every_version = pytest.mark.parametrize("version", range(3), ids="ABC")

_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−", "-0123456789-", ",%")
# A minus sign with a space after it is a subtraction, and not part of the figure.
_FIGURE = re.compile(r"−?\d+(?:,\d{3}(?!\d))*(?:/\d+(?:,\d{3}(?!\d))*|\.\d+)?%?|⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")


class About(NamedTuple):
    """A rule of thumb, which may be printed up to so large a share away from `value`."""

    value: float
    within: float = 0.1


def games_to_tell(gap, variance):
    """The textbook sample size, at the 5% level and with 80% power."""
    return About((1.96 + 0.84) ** 2 * variance / gap**2)


def check_figures(text, expected):
    """`expected` lists every figure in `text`, in order, and any phrases that it must hold.

    A fraction or a whole number must be exact. A decimal or a percentage must be the expected
    value, rounded. An exponent is a figure of its own: "1 − (5/6)⁴ = 51.8%" has four.
    """
    for phrase in (item for item in expected if isinstance(item, str)):
        assert phrase in text, f"{phrase!r} is not in: {text}"
    values = [item for item in expected if not isinstance(item, str)]
    figures = _FIGURE.findall(text)
    assert len(figures) == len(values), f"{figures} against {list(map(str, values))} in: {text}"
    for figure, value in zip(figures, values, strict=True):
        assert _prints(figure, value), f"{figure} should be {value} in: {text}"


def check_exercises(slug, expected):
    """`expected` maps the end of each exercise's id to its answer. A float is good to 1e-9."""
    answers = {
        part.id.removeprefix(f"{slug}-").removeprefix("exercise-"): part.answer
        for part in parts(slug, Exercise)
    }
    assert sorted(answers) == sorted(expected), "each exercise needs an expected answer"
    for name, value in expected.items():
        wanted = pytest.approx(value, rel=1e-9) if isinstance(value, float) else value
        assert answers[name] == wanted, f"{name}: {answers[name]} should be {value}"


def check_key(slug, version, expected):
    """`expected` has a list for each question of the worksheet, as `check_figures` takes."""
    questions = lesson(slug).questions(version)
    assert len(questions) == len(expected), "each question needs its expected figures"
    for question, figures in zip(questions, expected, strict=True):
        assert figures, f"nothing is expected of: {question.answer}"
        check_figures(question.answer, figures)


def check_experiment(slug, expected):
    """The figures in what the key tells a teacher to expect of the class experiment."""
    check_figures(lesson(slug).experiment.expect, expected)


def _prints(figure, value):
    scale = 100 if figure.endswith("%") else 1
    digits = figure.translate(_LOWERED)
    printed = Fraction(digits) / scale
    if isinstance(value, About):
        return abs(printed - value.value) <= value.within * abs(value.value)
    if "." not in digits and scale == 1:
        return printed == value
    unit = Fraction(1, scale * 10 ** len(digits.partition(".")[2]))
    return abs(printed - Fraction(value)) <= unit / 2


def hits_among(tries, chance):
    """The chance of 0, 1, 2... hits, built up a try at a time with no binomial formula."""
    row = [1]
    for _ in range(tries):
        row = [(1 - chance) * a + chance * b for a, b in zip([*row, 0], [0, *row], strict=True)]
    return row
