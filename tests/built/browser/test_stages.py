"""Pictures that the reader steps through."""

import json
import re

from playwright.sync_api import expect

from dicebook._kit.wire import plain
from dicebook._runtime.catalogue import find
from dicebook.parts import Axis, Bars, Box, Chart, Diagram, Stage

FAN = find("galileo-fan").part
# Where each shape of the picture is.
PLACES = """figure => [...figure.querySelectorAll("[data-view] [data-key]:not(.leaving)")]
    .map(shape => shape.getAttribute("transform"))"""


def test_dice_fan_out_from_their_partition_and_end_exactly_in_place(new_reader):
    still, moving = new_reader(reduced_motion="reduce"), new_reader()
    ends = {}
    for reader in (still, moving):
        reader.hold_engine()
        figure = reader.chapter("galileo").part(FAN)
        before = figure.evaluate(PLACES)
        ends[reader] = figure.evaluate(
            f"figure => (figure.querySelector('[data-do=next]').click(), ({PLACES})(figure))"
        )
    assert still.part(FAN).evaluate("figure => figure.getAnimations({subtree: true}).length") == 0
    # At the first instant there are more dice, but each is still on the die that it came from.
    assert len(ends[moving]) > len(before) and set(ends[moving]) == set(before)
    assert len(set(ends[still])) == len(ends[still])
    moving.page.wait_for_function(
        f"([figure, end]) => String(({PLACES})(figure)) == String(end)",
        arg=[figure.element_handle(), ends[still]],
    )


def test_bars_widen_and_a_colour_stays_between_its_two_ends(reader):
    def stage(width, solid):
        bars = [Bars([(1, 1), (2, 2)], width=width)]
        chart = Chart("Two bars that widen.", Axis("x", (0, 3)), Axis("y"), bars)
        box = Box(0, 0, 50, 50, "you", solid=solid)
        return Stage([chart, Diagram("A box that pales.", 400, 50, [box])], "Widen")

    def with_these_stages(route):
        stages = json.dumps(plain([stage(0.2, True)] * 2 + [stage(0.8, False)] * 2))
        page, swaps = re.subn(
            rf'("id":"{FAN.id}".*?"stages":).*?(,"control":)',
            lambda found: found[1] + stages + found[2],
            route.fetch().text(),
        )
        assert swaps == 1
        route.fulfill(body=page, content_type="text/html; charset=utf-8")

    reader.hold_engine()
    reader.page.route("**/galileo.html*", with_these_stages)
    figure = reader.chapter("galileo", f"?{FAN.id}.step=2").part(FAN)
    reader.scrolls_sideways()  # Lets the chart settle at its width.
    narrow, first, *fills = figure.evaluate("""figure => {
        const width = () => Number(figure.querySelector(".plot .fill rect").getAttribute("width"));
        const box = () => figure.querySelector("[data-view] .diagram rect");
        const [narrow, solid] = [width(), getComputedStyle(box()).fill];
        figure.querySelector("[data-do=next]").click();
        box().getAnimations()[0].currentTime = 375;
        return [narrow, width(), solid, getComputedStyle(box()).fill];
    }""")
    assert abs(first - narrow) < 0.01
    solid, halfway = (list(map(float, re.findall(r"[\d.]+", fill))) for fill in fills)
    assert solid[2] + 30 < halfway[2] < 220 and halfway[1] >= solid[1]
    reader.page.wait_for_function(
        "([bar, wide]) => Math.abs(bar.getAttribute('width') - wide) < 0.1",
        arg=[figure.locator(".plot .fill rect").first.element_handle(), 4 * narrow],
    )


def test_a_step_is_spoken_linked_and_printed(reader, new_reader):
    reader.hold_engine()
    figure = reader.chapter("galileo", f"?{FAN.id}.step=3").part(FAN)
    reader.sees(FAN, FAN.stages[2].view)
    figure.get_by_role("button", name="Back").press("Enter")
    expect(figure.locator("[data-speaks]")).to_contain_text(FAN.stages[1].view[0].summary)
    reader.page.wait_for_url(lambda url: f"{FAN.id}.step=2" in url)
    assert reader.axe() == []
    last = FAN.stages[-1].view[0].summary
    expect(figure.get_by_text(last)).to_be_hidden()
    reader.page.emulate_media(media="print")
    expect(figure.locator(".summary:visible")).to_have_text([last])

    bare = new_reader(java_script_enabled=False)
    bare.page.goto(f"{bare.base}chapters/galileo.html")
    expect(bare.part(FAN).locator(".summary:visible")).to_have_text([last])
