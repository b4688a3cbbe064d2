"""A picture in stages, as ipywidgets."""

from html import escape
from typing import Any

import ipywidgets as w

from dicebook._kit.activities.stages import Stages
from dicebook._still.html import page


def stepper(part: Stages) -> Any:
    canvas, place, at = w.HTML(), w.Label(), 0
    back = w.Button(description="Back", layout={"width": "auto"})
    onward = w.Button(button_style="warning", layout={"width": "auto"})
    count = len(part.stages)

    def go(step: int) -> None:
        nonlocal at
        at = step % count
        canvas.value = page(part.stages[at].view)
        place.value = f"Step {at + 1} of {count}"
        back.disabled = at == 0
        onward.description = part.stages[at + 1].act if at + 1 < count else "Start again"

    back.on_click(lambda _: go(at - 1))
    onward.on_click(lambda _: go(at + 1))
    go(0)
    return w.VBox([w.HTML(f"<b>{escape(part.title)}</b>"), canvas, w.HBox([back, onward, place])])
