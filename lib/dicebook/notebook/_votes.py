"""A show of hands in a notebook. The counts last as long as the kernel."""

from functools import cache
from html import escape
from typing import Any

import ipywidgets as w

from dicebook._kit.activities.votes import Vote
from dicebook._kit.views.blocks import Block, Stats, Table, Text
from dicebook._still.html import page


@cache
def _hands(about: str, stage: str, key: str) -> Any:
    return w.BoundedIntText(0, min=0, max=999, layout={"width": "5em"})


def vote_form(part: Vote) -> list[Any]:
    options, canvas = part.options(), w.HTML()
    first, second = (
        [_hands(part.about.id, stage, option.key) for option in options]
        for stage in ("first", "second")
    )
    if part.stage != "result":
        fields = first if part.stage == "first" else second
        words = (w.HTML(escape(option.words)) for option in options)
        return [w.HBox(pair) for pair in zip(fields, words, strict=True)]

    def draw(_: object = None) -> None:
        rows = [
            [option.words, str(a.value), str(b.value), ", ".join(name for name, _ in option.tags)]
            for option, a, b in zip(options, first, second, strict=True)
        ]
        told: Block = Stats(part.reveal.answers) if part.reveal else Text(part.spec()["why"])
        canvas.value = page([told, Table(["", "First vote", "Second vote", ""], rows)])

    for field in first + second:
        field.observe(draw, "value")
    draw()
    return [canvas]
