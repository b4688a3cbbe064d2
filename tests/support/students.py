"""Scripted students. Each knows the marks that its way of answering deserves."""

from random import Random
from typing import NamedTuple

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.views.figure import number_of
from dicebook._runtime.bank import named

# Between them: parts, numbers, a diagram to fill in, a choice and a bad line.
MAKERS = (
    "either-or-read-venn,de-mere-at-least-one,either-or-survey-venn,"
    "either-or-slip-neither,either-or-independent,de-mere-at-least-one"
)
FIRST = ["Zoë", "Al", "Siân", "José", "Mei", "Tom"]
LAST = ["O’Neil", "Khan", "Smith-Jones", "李", "Müller"]
NAMES = [f"{first} {last}" for last in LAST for first in FIRST]
SOLUTION = "solution"
WAYS = ["right", "right", "second try", "gives up", "looks first", "skips"]


class Plan(NamedTuple):
    """Each of `steps` is an answer to check, or `SOLUTION`. `turn` is the wrong turn on the way."""

    steps: list
    marks: int
    turn: str = ""


def plans(asked, luck: Random):
    """A plan for each part of a question."""
    made, free = [], True
    for _, marks, marker in asked.parts:
        way = luck.choice(WAYS)
        right, wrong, turn, partial = _answers(marker, marks)
        if way == "right" or (way == "looks first" and not free):
            plan = Plan([right], marks)
        elif way == "second try":
            typed = isinstance(marker, Exercise | FillIn)
            plan = Plan([wrong, right], marks if typed else 0, turn)
        elif way == "gives up":
            plan = Plan([wrong], partial, turn)
        else:
            plan = Plan([SOLUTION, right] if way == "looks first" else [], 0)
        free = free and plan.steps[-1:] == [right]  # A solution waits for the parts before it.
        made.append(plan)
    return made


def _answers(marker, marks):
    """A right answer, a wrong one, its wrong turn, and the marks that it still earns."""
    if isinstance(marker, Exercise):
        value, why = marker.traps[0] if marker.traps else (marker.answer + 1000, "")
        return [str(marker.answer)], [str(value)], why, 0
    if isinstance(marker, FillIn):
        right = [str(number_of(gap.blank)) for gap in marker.figure.gaps]
        return right, [*right[:-1], "9999"], "", marks * (len(right) - 1) // len(right)
    wrong = next(iter(marker.turns), (marker.right + 1) % len(marker.options))
    return [str(marker.right)], [str(wrong)], marker.turns.get(wrong, ("", ""))[1], 0


def homework_in(page):
    """The record of the one homework that this browser has."""
    return page.evaluate("""() => JSON.parse(
        Object.entries(localStorage).find(([key]) => key.includes(":homework:"))[1]).data""")


def do_homework(page, name, luck):
    """Answer the open homework in a browser. Gives the line, and the plans that were followed."""
    part, followed = page.locator("#practice"), []
    page.wait_for_selector(".by-number button")
    for question in homework_in(page)["questions"]:
        page.wait_for_selector(f'[data-question="{question["name"]}"]')
        for at, plan in enumerate(plans(named(question["name"]), luck)):
            followed.append(plan)
            for step in plan.steps:
                answer(part.locator(".asked form").nth(at), step)
        part.locator('[data-do="next"]').click()
    part.get_by_label("Your name").fill(name)
    return part.get_by_label("Your line").input_value(), followed


def answer(form, step):
    if step == SOLUTION:
        form.locator('[data-help="told"] summary').click()
        return
    for box, text in zip(form.locator('[type="text"]').all(), step, strict=False):
        box.fill(text)
    for option in form.locator(f'[type="radio"][value="{step[0]}"]').all():
        option.check()
    form.get_by_role("button", name="Check").click()
    form.and_(form.page.locator(':not([data-verdict=""])')).wait_for()
