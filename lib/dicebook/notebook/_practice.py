"""Mixed practice, in ipywidgets."""

from collections.abc import Callable
from itertools import count
from typing import Any

import ipywidgets as w

from dicebook._kit.paper.mixing import practice_question
from dicebook._kit.part import Part
from dicebook._roller import Roller
from dicebook._runtime.tools.practice import Practice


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


def _chapters(part: Part) -> Any:
    spec = part.spec()
    options = [(title, slug) for slug, title in spec["titles"].items()]
    chosen = spec["defaults"]["chapters"].split(",")
    return w.SelectMultiple(options=options, value=chosen, description="Chapters")
