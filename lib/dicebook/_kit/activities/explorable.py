"""Controls, and a pure function from their values to a view."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from dicebook._kit.controls import Control, Toggles
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import View
from dicebook._kit.wire import Json, plain
from dicebook._work import Work, finish

Settings = Mapping[str, str]


@dataclass(frozen=True)
class Explorable(Part):
    """`draw` takes one keyword per control. `find` is something to find out with it.

    A `draw` that may take over a second is a generator: it yields its progress and returns
    its view. One that cannot use its settings raises `ValueError` with a sentence for the reader.
    """

    title: str
    controls: Sequence[Control]
    draw: Callable[..., View | Work[View]]
    find: str

    def defaults(self) -> dict[str, str]:
        controls: Sequence[Any] = self.controls
        return {control.name: control.write(control.default) for control in controls}

    def values(self, settings: Settings) -> dict[str, Any]:
        """The arguments of `draw`. A setting that is left out takes its default."""
        texts = self.defaults()
        if unknown := sorted(settings.keys() - texts.keys()):
            raise ValueError(f"{self.id} has no control called {unknown[0]}.")
        texts |= settings
        values: dict[str, Any] = {c.name: c.read(texts[c.name]) for c in self.controls}
        for control in self.controls:
            if isinstance(control, Toggles) and control.up_to:
                slider, times = control.up_to
                top = values[slider] * times
                values[control.name] = tuple(n for n in values[control.name] if n <= top)
        return values

    def view(self, settings: Settings) -> View:
        return finish(self._work(settings))

    def neighbours(self) -> Iterator[dict[str, str]]:
        """The settings one control away from the defaults, closest first."""
        defaults = self.defaults()
        for texts in zip_longest(*(control.near() for control in self.controls)):
            for name, text in zip(defaults, texts, strict=True):
                if text is not None:
                    yield defaults | {name: text}

    def spec(self) -> Json:
        return {
            "title": self.title,
            "find": self.find,
            "controls": plain(self.controls),
            "defaults": self.defaults(),
            "view": plain(self.view({})),
        }

    def reply(self, request: Json) -> Work[Json]:
        return {"view": plain((yield from self._work(request["settings"])))}

    def _work(self, settings: Settings) -> Work[View]:
        drawn = self.draw(**self.values(settings))
        return (yield from drawn) if isinstance(drawn, Generator) else drawn
