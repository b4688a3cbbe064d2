"""Mixed practice and the quiz, in ipywidgets."""

from collections.abc import Callable
from html import escape
from itertools import count
from typing import Any

import ipywidgets as w

from dicebook._kit.paper.mixing import practice_question
from dicebook._kit.part import Part
from dicebook._roller import Roller
from dicebook._runtime.tools.practice import MOST_QUESTIONS, MOST_VERSIONS, Practice, Quiz
from dicebook._work import finish


def practice(part: Practice, widget: Callable[[Part], Any]) -> Any:
    chapters, asked, onward = _chapters(part), w.VBox(), w.Button(description="Next question")
    seed, turns = Roller().die(10**6), count()

    def ask(_: object = None) -> None:
        if chapters.value:
            asked.children = [widget(practice_question(chapters.value, seed, next(turns)).exercise)]

    onward.on_click(ask)
    chapters.observe(ask, "value")
    ask()
    return w.VBox([chapters, asked, onward])


def quiz(part: Quiz) -> Any:
    chapters, page = _chapters(part), w.HTML()
    counts = {
        "questions": w.BoundedIntText(5, min=1, max=MOST_QUESTIONS, description="Questions"),
        "versions": w.BoundedIntText(2, min=1, max=MOST_VERSIONS, description="Versions"),
        "seed": w.BoundedIntText(Roller().die(10**6), min=0, max=10**9 - 1, description="Seed"),
    }

    def write(_: object = None) -> None:
        request = {name: field.value for name, field in counts.items()}
        try:
            papers = finish(part.reply(request | {"chapters": ",".join(chapters.value)}))["papers"]
        except ValueError as complaint:
            page.value = escape(str(complaint))
            return
        sheets = {"Version": "{question} {precision}", "Key to version": "{answer}. {solution}"}
        page.value = "".join(
            f"<h4>{title} {version}</h4><ol>"
            + "".join(f"<li>{escape(line.format(**each))}</li>" for each in paper["questions"])
            + "</ol>"
            for title, line in sheets.items()
            for version, paper in enumerate(papers, 1)
        )

    for field in (chapters, *counts.values()):
        field.observe(write, "value")
    write()
    return w.VBox([chapters, *counts.values(), page])


def _chapters(part: Part) -> Any:
    spec = part.spec()
    options = [(title, slug) for slug, title in spec["titles"].items()]
    chosen = spec["defaults"]["chapters"].split(",")
    return w.SelectMultiple(options=options, value=chosen, description="Chapters")
