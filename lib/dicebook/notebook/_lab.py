"""The dice lab, in ipywidgets."""

from html import escape
from typing import Any

import ipywidgets as w

from dicebook._kit.lab.offers import Offer
from dicebook._kit.lab.part import MEASURE, Lab
from dicebook._kit.lab.report import BATCHES
from dicebook._kit.views.blocks import Text
from dicebook._roller import Roller
from dicebook._still.html import page
from dicebook._work import finish
from dicebook.notebook._controls import field


class LabForm:
    def __init__(self, part: Lab) -> None:
        self.letters, self.seed = dict(part.letters), Roller().die(10**6)
        self.rolls, self.hunch = 0, ""
        self.stated: list[str] = []
        self.question = w.Textarea(part.question, description="Question", layout={"width": "95%"})
        self.measure, self.sliders, self.canvas = field(MEASURE), w.VBox(), w.HTML()
        self.offers = w.VBox()
        self.veil = w.Checkbox(description="Hunch first")
        self.guess = w.Text(description="Your hunch")
        lock = w.Button(description="Lock it in")
        self.asking = w.HBox([self.guess, lock])
        rollers = [w.Button(description=f"Roll {more:,} more") for more in BATCHES]
        for button, more in zip(rollers, BATCHES, strict=True):
            button.on_click(lambda _, more=more: self._roll(more))
        lock.on_click(self._lock)
        self.question.observe(self._ask, "value")
        self.veil.observe(self._ask, "value")
        self.measure.observe(lambda _: self._draw(), "value")
        self._draw(sliders=True)
        inputs = [self.question, self.offers, self.sliders, self.measure, self.veil, self.asking]
        self.box = w.VBox([*inputs, w.HBox(rollers), self.canvas])

    def _ask(self, _: object) -> None:
        self.letters = {n: value for n, value in self.letters.items() if n not in self.stated}
        self.rolls, self.hunch = 0, ""
        self._draw(sliders=True)

    def _slide(self, change: Any) -> None:
        self.letters[change.owner.description], self.rolls, self.hunch = change.new, 0, ""
        self._draw()

    def _lock(self, _: object) -> None:
        self.hunch = self.guess.value
        self._draw()

    def _roll(self, more: int) -> None:
        self.rolls += more
        self._draw()

    def _offer(self, offer: Offer) -> Any:
        button = w.Button(description=f"Ask {offer.question}", layout={"width": "auto"})
        button.on_click(lambda _: setattr(self.question, "value", offer.question))
        said = " ".join(filter(None, [offer.why, offer.words, offer.headline]))
        return w.VBox([w.HTML(page([Text(said)])), button])

    def _draw(self, sliders: bool = False) -> None:
        request = {"question": self.question.value, "letters": self.letters, "seed": self.seed}
        request |= {"rolls": self.rolls, "hunch": self.hunch, "veiled": self.veil.value}
        found = finish(Lab("lab").look(request | {"chart": self.measure.value}))
        if sliders:
            self.stated, self.sliders.children = found.stated, list(map(field, found.sliders))
            for slider in self.sliders.children:
                slider.observe(self._slide, "value")
        if found.text and found.text != self.question.value:
            self.question.unobserve(self._ask, "value")  # A slider moved, so it is no new question.
            self.question.value = found.text
            self.question.observe(self._ask, "value")
        self.offers.children = list(map(self._offer, found.offers))
        asking = self.veil.value and found.view is None
        self.asking.layout.display = None if asking else "none"
        said = [*map(Text, [*found.words, *found.notes]), *[Text(found.prompt, "you")] * asking]
        fault = f"<pre>{escape(str(found.fault))}</pre>" if found.fault else ""
        self.canvas.value = fault + page([*said, *(found.view or [])])
