"""One walk through each chapter, for all that it must do before Python has started."""

from playwright.sync_api import expect

from book import every_chapter, parts
from dicebook.parts import Explorable, Flaw, Guess, Stages

SHOWING_BELOW = """id => [...document.querySelectorAll("main section :is(p, h2, .part, pre)")]
    .filter((each) => document.getElementById(id).compareDocumentPosition(each) === 4)
    .filter((each) => each.checkVisibility() && !each.closest(".gate")).length"""
# Headline numbers that break or spill over, and labels in type too small to read.
ILLEGIBLE = """() => {
    const all = kind => [...document.querySelectorAll(kind)].filter(e => e.checkVisibility());
    const broken = all(".stat-value span").filter(word =>
        word.getClientRects().length > 1 || word.offsetWidth > word.parentNode.offsetWidth + 1);
    const small = all(".part .diagram > text").filter(label =>
        label.getAttribute("font-size") * label.getScreenCTM().a < 10.5);
    return [...broken, ...small].map(each => `${each.closest(".part").id}: ${each.textContent}`);
}"""


def prints_whole(reader):
    page, screen = reader.page, reader.page.viewport_size
    page.set_viewport_size({"width": 665, "height": 900})  # The printed width of A4.
    page.emulate_media(media="print", color_scheme="dark")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("nav:visible, .tools:visible, .spoiler[open]").count() == 0
    assert page.locator("[data-activity=exercise] details:not([open])").count() == 0
    expect(page.locator("[data-activity=simulation] .paper svg.plot").first).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    assert not reader.scrolls_sideways()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    page.emulate_media(media="screen", color_scheme="light")
    page.set_viewport_size(screen)


def each_question_holds_back_what_follows(reader, slug):
    page = reader.page
    gates = [gate.get_attribute("data-gate") for gate in page.locator(".gate").all()]
    assert set(gates) == {part.id for part in parts(slug, Guess | Flaw)}
    for gate in gates:
        expect(reader.part(gate)).to_be_visible()
        assert page.evaluate(SHOWING_BELOW, gate) == 0, gate
        assert page.locator(".outline li:visible").count() == 1 + page.locator("h2:visible").count()
        page.locator(".gate:visible").get_by_role("button", name="Skip", exact=True).click()
    assert page.locator(".held[hidden], .gate:visible").count() == 0


def fits_a_narrow_phone(reader):
    reader.page.set_viewport_size({"width": 360, "height": 740})
    assert not reader.scrolls_sideways()
    reader.page.evaluate("document.fonts.ready")
    assert reader.page.evaluate(ILLEGIBLE) == []


def every_stage_is_reached(reader, slug):
    assert reader.page.locator("[data-stages]").count() == len(parts(slug, Stages))
    for part in parts(slug, Stages):
        for stage in part.stages[1:]:
            reader.part(part).get_by_role("button", name=stage.act, exact=True).click()
            reader.sees(part, stage.view)
        expect(reader.part(part).locator(".leaving")).to_have_count(0)
        assert "NaN" not in reader.part(part).locator("[data-view]").inner_html()


@every_chapter
def test_a_chapter_prints_waits_fits_and_steps_without_python(reader, slug):
    reader.hold_engine()
    prints_whole(reader.chapter(slug, held=True))
    each_question_holds_back_what_follows(reader, slug)
    for part in parts(slug, Explorable):
        reader.sees(part, part.view({}))
    fits_a_narrow_phone(reader.unfolded())
    every_stage_is_reached(reader, slug)
