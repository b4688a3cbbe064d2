"""Make the parts that a page's directives describe. `dicebook._writing` calls these names."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from numbers import Rational
from typing import Any, NamedTuple

from dicebook import formats
from dicebook._kit.activities.exercise import Exercise, Level
from dicebook._kit.activities.questions import Flaw, Guess, Reveal, Step
from dicebook._kit.controls import Choice, Slider
from dicebook._kit.paper.lesson import Lesson
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import Stat, Tone
from dicebook._kit.words import words
from dicebook._runtime.pages import Page, Written, file_name, package

_FORMATS = {name: getattr(formats, name) for name in formats.__all__} | {"Fraction": Fraction}


def written_part(slug: str, page: Page, part_id: str, names: Mapping[str, Any]) -> Part:
    """`names` are those of the page's live cells."""

    def guess(guess_id: str) -> Guess:
        found = guess_id in page.written and guess_id != part_id
        if not isinstance(made := found and written_part(slug, page, guess_id, names), Guess):
            raise ValueError(f"this page has no {{guess}} with the id {guess_id!r}")
        return made

    kit = {"_reveal": partial(_reveal, guess)}
    part: Part = _evaluate(slug, file_name(slug), page.written[part_id], {**names, **kit})
    return part


def written_lesson(slug: str, written: Written, names: Mapping[str, Any]) -> Lesson:
    """The `LESSON` among the `names` of a chapter's lesson.py, with the words from its plan."""

    def told(steps: Sequence[str], **rest: Any) -> Lesson:
        lesson: Lesson = names["LESSON"]
        return replace(lesson, experiment=replace(lesson.experiment, steps=steps), **rest)

    lesson: Lesson = _evaluate(slug, file_name(slug, plan=True), written, {**names, "_told": told})
    return lesson


def _evaluate(slug: str, file: str, written: Written, given: Mapping[str, Any]) -> Any:
    line, code = written
    tree = ast.increment_lineno(ast.parse(code, file, "eval"), line - 1)
    names = {**_FORMATS, **_KIT, **given}
    # A module of the chapter's folder needs no import, so the notebook shows only public names.
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            module = f"{package(slug)}.{node.value.id}"
            if node.value.id not in names and find_spec(package(slug)) and find_spec(module):
                names[node.value.id] = import_module(module)
    return eval(compile(tree, file, "eval"), names)


def _slider_guess(
    id: str, question: str, name: str, range: Any, start: Any, label: str = "", unit: str = ""
) -> Guess:
    if not (isinstance(range, tuple) and len(range) in (2, 3)):
        raise ValueError(":range: is the lowest guess, the highest, and perhaps the step")
    low, high, step, start = (Fraction(str(x)) for x in (*(*range, 1)[:3], start))
    ends = [int(x) if x.denominator == 1 else x for x in (start, low, high, step)]
    slider = Slider(name, label or "Your guess", ends[0], ends[1], ends[2], ends[3], unit)
    slider.read(slider.write(start))
    return Guess(id, question, slider)


def _choice_guess(
    id: str, question: str, name: str, choices: list[tuple[str, str]], start: str, label: str = ""
) -> Guess:
    if len(dict(choices)) < len(choices):
        raise ValueError("two choices have the same key")
    choice = Choice(name, label or "Your guess", start, dict(choices))
    choice.read(start)
    return Guess(id, question, choice)


class _Answer(NamedTuple):
    kind: str
    label: str
    guess: Any = None
    number: Fraction | int | None = None
    value: str = ""
    note: str = ""


def _reveal(find: Callable[[str], Guess], id: str, guess_id: str, answers: list[_Answer]) -> Reveal:
    guess = find(guess_id)
    sliding = isinstance(guess.control, Slider)
    per_cent = getattr(guess.control, "unit", "") == "%"
    stats, guesses = [], []
    for kind, label, agreeing, number, value, note in answers:
        tone: Tone = "exact" if kind == "Exact" else "wrong"
        stat = Stat(label, value, note, tone)
        if number is not None:
            if not sliding:
                raise ValueError(f"“{label}”: a bare `number` answers only a guess with a :range:")
            stat = (Stat.chance if per_cent else Stat.number)(label, Fraction(number), tone)
            agreeing = number * (100 if per_cent else 1) if agreeing is None else agreeing
        stats.append(replace(stat, note=note or stat.note))
        guesses.append(agreeing)
    untaken = [answer.label for answer in answers if answer.kind == "Tempting"]
    return Reveal(id, guess, stats, guesses, untaken)


def _exercise(id: str, level: Level, **given: Any) -> Exercise:
    for value in (given["answer"], *(value for value, _ in given["traps"])):
        if not isinstance(value, Rational):
            raise TypeError(f"an answer or a trap is a Fraction or a whole number, not {value!r}")
    return Exercise(id, level, **given)


def _made(id: str, level: Level, exercise: Exercise | None) -> Exercise:
    if exercise is None:
        raise ValueError(f"the maker passes over the numbers given to {id}")
    return replace(exercise, level=level)


def _task(id: str, title: str, source: str, task: str) -> Part:
    from dicebook._runtime.code import Code  # Late, since a cell's code can look up parts.

    return Code(id, title, source, task)


_KIT = {
    "_words": words,
    "_task": _task,
    "_Flaw": Flaw,
    "_Step": Step,
    **{each.__name__: each for each in (_slider_guess, _choice_guess, _Answer, _exercise, _made)},
}
