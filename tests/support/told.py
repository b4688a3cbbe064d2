"""Hold what a chapter tells its reader to values that its test reached another way.

A list of figures is as `keys.check_figures` takes it: every figure in order, and any phrases.
"""

import re
from fractions import Fraction
from typing import NamedTuple

import pytest

from book import parts
from dicebook._kit.paper.maker import makers
from dicebook.parts import Exercise, Flaw, Reveal
from keys import check_figures
from made import made

_SPELT = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: str(number) for number, word in enumerate(_SPELT.split(), 2)}
_NUMBER = r"\d+(?:/\d+)?"
_SUM = re.compile(
    rf"(?:^|(?<=[a-z:.,;] ))((?:{_NUMBER} [+−×÷] )+{_NUMBER})"
    rf" = ({_NUMBER})(?=[.,;]?(?: [a-zA-Z]|$))"
)


class Told(NamedTuple):
    """An exercise. In its `question`, the words "two" to "twenty" count as figures too."""

    answer: Fraction | int | float
    question: list
    solution: list
    traps: list


class Answer(NamedTuple):
    """One answer of a reveal: the guess that agrees with it, and its value and note together."""

    tone: str
    guess: object
    figures: list


def check_exercises(slug, expected):
    """`expected` maps the end of each exercise's id to a `Told`."""
    for exercise, told in _paired(slug, parts(slug, Exercise), expected, "exercise"):
        check_exercise(exercise, told)


def check_makers(slug, expected, most=24):
    """`expected` maps the end of each maker's id to a function from its numbers to a `Told`."""
    for maker, tell in _paired(slug, [m for m in makers(slug) if not m.at], expected):
        for numbers, exercise in made(maker, most):
            check_exercise(exercise, tell(**numbers))


def check_reveals(slug, expected):
    """`expected` maps the end of each reveal's id to its `Answer`s."""
    for reveal, answers in _paired(slug, parts(slug, Reveal), expected):
        for stat, guess, wanted in zip(reveal.answers, reveal.guesses, answers, strict=True):
            assert (stat.tone, guess) == (wanted.tone, _near(wanted.guess)), stat.label
            check_figures(f"{stat.value}; {stat.note}", wanted.figures)


def check_flaws(slug, expected):
    """`expected` maps the end of each flaw's id to a phrase of its bad step, then its figures."""
    for flaw, (phrase, *figures) in _paired(slug, parts(slug, Flaw), expected):
        blamed = [step.flawed for step in flaw.steps if phrase in step.claim]
        assert blamed == [True], f"{flaw.id}: the bad step should be the one that says {phrase!r}"
        check_figures(" ".join(f"{step.claim} {step.reply}" for step in flaw.steps), figures)


def check_exercise(exercise, told):
    assert exercise.answer == _near(told.answer), exercise.question
    assert [value for value, _ in exercise.traps] == list(map(_near, told.traps)), exercise.question
    phrases = [each for each in told.question if isinstance(each, str)]
    assert [each for each in phrases if each not in exercise.question] == [], exercise.question
    in_digits = re.sub(r"[A-Za-z]+", lambda m: _NUMBERS.get(m[0].lower(), m[0]), exercise.question)
    check_figures(in_digits, [each for each in told.question if not isinstance(each, str)])
    check_figures(exercise.solution, told.solution)
    check_sums(exercise.solution)


def check_sums(text):
    """A sum that is printed with its result, such as 9 + 6 = 15, must come to that result."""
    for working, result in _SUM.findall(text):
        code = re.sub(_NUMBER, r'F("\g<0>")', working).translate(str.maketrans("−×÷", "-*/"))
        assert eval(code, {"F": Fraction}) == Fraction(result), f"{working} is not {result}"


def _paired(slug, found, expected, kind=""):
    named = {each.id.removeprefix(f"{slug}-").removeprefix(f"{kind}-"): each for each in found}
    assert sorted(named) == sorted(expected), "each needs its expected values"
    return [(named[name], wanted) for name, wanted in expected.items()]


def _near(value):
    return pytest.approx(value, rel=1e-9) if isinstance(value, float) else value
