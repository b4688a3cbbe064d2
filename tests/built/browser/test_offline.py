"""The offline copy, unzipped and opened from disk."""

from playwright.sync_api import expect

from book import in_depth, parts
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.game import Game
from dicebook._kit.controls import Slider
from dicebook._runtime.catalogue import find, lesson

CODE = find("outfoxed-code").part


@in_depth
def test_a_chapter_works_from_disk(new_reader, unzipped, slug):
    reader = new_reader(unzipped).chapter(slug)
    reader.ready()
    for part in parts(slug, Explorable):
        sliders = [control for control in part.controls if isinstance(control, Slider)]
        for slider in sliders:
            reader.set(part, slider, slider.near()[0])
        reader.sees(part, part.view({slider.name: slider.near()[0] for slider in sliders}))
    game = parts(slug, Game)[0]
    before = reader.part(game).locator("[data-view]").inner_html()
    main = reader.part(game).locator(".primary[data-action]")
    (main if main.count() else reader.part(game).locator("[data-action]")).first.click()
    assert reader.settled(game).locator("[data-view]").inner_html() != before
    exercise = parts(slug, Exercise)[0]
    reader.part(exercise).get_by_label("Your answer").fill(str(exercise.answer))
    reader.page.keyboard.press("Enter")
    expect(reader.part(exercise)).to_have_attribute("data-verdict", "right")


def test_maths_code_and_search_work_from_disk(new_reader, unzipped):
    reader = new_reader(unzipped).open("index.html")
    reader.page.locator(".card").get_by_role("link", name=lesson("outfoxed").title).click()
    reader.page.wait_for_url("**/outfoxed.html")
    reader.page.wait_for_selector("html.live")
    reader.page.get_by_role("button", name="Show the whole chapter").click()
    assert reader.page.evaluate("document.fonts.load('1em KaTeX_Main').then(found => found.length)")
    reader.type_code(CODE, "6 * 7")
    expect(reader.press(CODE, "run").locator(".output")).to_have_text("42")
    reader.open("search.html?q=paws")
    expect(reader.page.locator("#search-results a").first).to_contain_text("Outfoxed")
