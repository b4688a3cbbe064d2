"""Whatever a chapter draws can be read on a phone."""

import random

from book import every_chapter, parts
from dicebook._kit.activities.game import actions
from dicebook._kit.views.blocks import blocks, ungrouped
from dicebook.parts import Diagram, Explorable, Game, Label, Picture, Roller, Stages

# A screen 360 px wide gives a diagram about 335 px, so this is type of nearly 11 px.
SMALLEST_SHARE = 1 / 31


def views(part):
    """A part's views: at the start, at the ends of each control, and through some play."""
    if isinstance(part, Picture):
        yield part.draw()
    elif isinstance(part, Stages):
        yield from (stage.view for stage in part.stages)
    elif isinstance(part, Explorable):
        yield part.view({})
        for control in part.controls:
            for text in control.near()[-1:]:
                try:
                    yield part.view({control.name: text})
                except ValueError:
                    continue  # It draws a complaint, and no picture.
    elif isinstance(part, Game):
        state, chooser, roller = part.start, random.Random(0), Roller(0)
        for _ in range(40):
            yield (view := part.view(state))
            state = part.step(state, chooser.choice(actions(view)), roller)


@every_chapter
def test_labels_can_be_read_on_a_narrow_phone(slug):
    small = {
        f"{part.id}: size {float(shape.size):g} on a canvas {float(block.width):g} wide"
        for part in parts(slug)
        for view in views(part)
        for block in blocks(view)
        if isinstance(block, Diagram)
        for shape, scale in ungrouped(block.shapes)
        if isinstance(shape, Label) and shape.size * scale < block.width * SMALLEST_SHARE
    }
    assert not small, "\n".join(sorted(small))
