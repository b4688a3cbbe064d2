"""A picture that the reader takes through its stages, one press at a time."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from dicebook._kit.controls import Slider
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import Diagram, View, blocks
from dicebook._kit.wire import Json, plain


@dataclass(frozen=True)
class Stage:
    """A view, and the `act` that leads to it, as a button says it: "Fan them out".

    The first stage needs no act.
    """

    view: View
    act: str = ""


@dataclass(frozen=True)
class Stages(Part):
    """`draw` yields two or more stages. Only the build runs it, and paper shows the last.

    From one stage to the next, a shape with a `key` glides, and so do a chart's bars, dots and
    lines, matched in order. Whatever stays in its place changes colour, and the rest fades.
    """

    title: str
    draw: Callable[[], Iterable[Stage]]

    @cached_property
    def stages(self) -> list[Stage]:
        stages = list(self.draw())
        if len(stages) < 2 or not all(stage.act for stage in stages[1:]):
            raise ValueError(f"{self.id} needs two or more stages, with an act for each later one")
        for block in (block for stage in stages for block in blocks(stage.view)):
            shapes = block.shapes if isinstance(block, Diagram) else ()
            keys = [(type(shape), shape.key) for shape in shapes if shape.key]
            if len(set(keys)) < len(keys):
                kind, key = max(keys, key=keys.count)
                raise ValueError(
                    f"{self.id} gives the key {key!r} to more than one {kind.__name__}"
                )
        return stages

    @property
    def control(self) -> Slider:
        """The one setting that a link can give: `step`, counted from 1."""
        return Slider("step", "Step", 1, 1, len(self.stages))

    def view(self, settings: Mapping[str, str]) -> View:
        if unknown := sorted(settings.keys() - {"step"}):
            raise ValueError(f"{self.id} has no control called {unknown[0]}.")
        return self.stages[int(self.control.read(settings.get("step", "1"))) - 1].view

    def spec(self) -> Json:
        return {
            "title": self.title,
            "stages": plain(self.stages),
            "control": plain(self.control),
            "defaults": {"step": "1"},
        }
