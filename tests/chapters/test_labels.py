"""No label collides or vanishes at either end of any slider, on a phone or on a wide screen."""

import pytest

from book import every_chapter, parts
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.simulation import Simulation
from dicebook._kit.controls import Slider
from dicebook._kit.views.blocks import Axis, Bars, Box, Chart, Diagram, Label, Note, Piles, blocks
from dicebook._work import finish
from labels import PHONE, WIDE, faults, surveys


def ends(part):
    """Each slider at each end with the others at rest, and then all of them together."""
    sliders = [control for control in part.controls if isinstance(control, Slider)]
    for end in ("low", "high"):
        together = {slider.name: slider.write(getattr(slider, end)) for slider in sliders}
        yield from ({name: text} for name, text in together.items())
        yield together


def views(slug):
    for part in parts(slug, Explorable):
        for settings in [{}, *ends(part)]:
            yield f"{part.id} {settings}", part.view(settings)
    for part in parts(slug, Simulation):
        for games in (0, 1, 100):
            yield f"{part.id} after {games}", part.view(finish(part.play(part.seed, games)))


def test_each_kind_of_fault_is_found_and_the_kit_avoids_those_that_it_can():
    def diagram(*shapes):
        return Diagram("Four words at least.", 400, 100, shapes)

    def chart(*marks):
        return Chart("Four words at least.", Axis("x"), Axis("y", percent=True), marks)

    drawings = [
        diagram(Label(2, 50, "Then won: 2", anchor="start"), Label(90, 50, "1 over", anchor="end")),
        diagram(Label(390, 50, "far too long")),
        chart(Note(1, 1, "here"), Note(1, 1, "there")),
        diagram(Box(0, 0, 400, 100, "exact", solid=True), Label(200, 50, "teal", "exact")),
        chart(Bars([(0, 0.17), (1, 6.0**-36)])),
    ]
    pictures = [picture for (picture,) in surveys(([drawing], PHONE) for drawing in drawings)]
    assert [list(faults(picture)) for picture in pictures] == [
        ["“Then won: 2” runs into “1 over”"],
        ["“far too long” leaves the picture"],
        ["“here” runs into “there”"],
        [],
        [],
    ]
    pictures[3]["labels"][0]["edged"] = False
    assert list(faults(pictures[3])) == ["“teal” is lost on the colour behind it"]


@pytest.mark.slow
@every_chapter
def test_every_label_can_be_read(slug):
    drawings = {}
    for name, view in dict(views(slug)).items():
        # A diagram is only scaled, but a chart is laid out anew.
        reflows = any(isinstance(block, Chart | Piles) for block in blocks(view))
        for width in (PHONE, WIDE) if reflows else (WIDE,):
            drawings[f"{name} at {width}"] = (view, width)
    found = [
        f"{name}: {fault}"
        for name, pictures in zip(drawings, surveys(drawings.values()), strict=True)
        for picture in pictures
        for fault in faults(picture)
    ]
    assert not found, "\n".join(found)
