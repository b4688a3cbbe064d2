"""A diagram with blanks, as ipywidgets: a field for each numbered box."""

from html import escape
from typing import Any

import ipywidgets as w

from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.views.blocks import Text, Tone
from dicebook._still.html import page

_TONES: dict[str, Tone] = {"right": "exact", "wrong": "wrong", "wrong-turn": "wrong"}


def fill_in(part: FillIn) -> list[Any]:
    canvas, marking = w.HTML(), w.HTML()
    fields = [
        w.Text(
            description=f"({number}) {escape(gap.name)}",
            style={"description_width": "320px"},
            layout={"width": "430px"},
        )
        for number, gap in enumerate(part.figure.gaps, 1)
    ]

    def draw(verdicts: list[str], lines: list[str]) -> None:
        entries: list[tuple[str, Tone]] = [
            (field.value.strip(), _TONES.get(verdict, "you"))
            if field.value.strip()
            else (f"({number})", "faint")
            for number, (field, verdict) in enumerate(zip(fields, verdicts, strict=True), 1)
        ]
        canvas.value = page([part.figure.holding(entries)])
        marking.value = page(list(map(Text, lines))) if lines else ""

    unmarked = [""] * len(fields)
    for field in fields:
        field.observe(lambda _: draw(unmarked, []), "value")
    check = w.Button(description="Check", layout={"width": "auto"})
    check.on_click(lambda _: draw(*part.mark([field.value for field in fields])))
    folds = w.Accordion(
        [w.HTML(page([block])) for block in (Text(part.hint), part.answers)], selected_index=None
    )
    for place, title in enumerate(("Hint", "Answers")):
        folds.set_title(place, title)
    draw(unmarked, [])
    return [canvas, *fields, check, marking, folds]
