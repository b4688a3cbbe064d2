"""The front page's hustle, and the tour."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from dicebook._runtime.catalogue import find, slug_of, slugs
from publish.paths import in_book_order

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def test_the_hustle_is_played_in_a_phones_first_screen_before_python_starts(new_reader):
    reader = new_reader(**PHONE, reduced_motion="reduce")
    reader.hold_engine()
    hustle = reader.open("index.html").part("efron-dice-hustle")
    for name in ("Pick Oak", "Play to ten"):
        press = hustle.get_by_role("button", name=name)
        expect(press).to_be_in_viewport(ratio=1)
        press.tap()
    expect(hustle.locator(".tally")).to_contain_text("in 1 game")
    for shown in (".place", ".summary", ".moves .primary"):
        expect(hustle.locator(shown)).to_be_in_viewport(ratio=1)
    assert reader.page.evaluate("scrollY") == 0 and reader.axe() == []
    doors = [door.get_attribute("href") for door in reader.page.locator(".doors a").all()]
    first = in_book_order(slugs())[0]
    assert doors == [f"chapters/{page}.html" for page in ("tour", first, "teach/index")]


@pytest.mark.parametrize("link", ["#galileo-game", "?only=galileo-game"])
def test_a_link_to_the_front_pages_old_game_finds_it(reader, link):
    reader.hold_engine()
    reader.page.goto(f"{reader.base}index.html{link}", wait_until="commit")
    expect(reader.part("galileo-game").locator("[data-view]")).to_be_in_viewport()


def make_a_guess(reader, reveal, *, right):
    control = reveal.guess.control
    wanted = ("right",) if right else ("wrong turn",)
    setting = next(each["at"] for each in reveal.spec()["remarks"] if each["verdict"] in wanted)
    reader.set(reveal.guess, control, setting)
    reader.press(reveal.guess, "commit")


def reveals_on(page):
    ids = page.locator(".answer > .part").evaluate_all("all => all.map((each) => each.id)")
    return [find(each).part for each in ids]


def test_the_tour_scores_five_guesses_and_sends_nothing_but_the_score(new_reader):
    reader = new_reader(**PHONE, reduced_motion="reduce")
    reader.hold_engine()
    page = reader.open("chapters/tour.html").page
    reveals = reveals_on(page)
    for reveal, right in zip(reveals, (False, True, False, True, False), strict=True):
        expect(page.locator(".score")).to_be_hidden()
        make_a_guess(reader, reveal, right=right)
        expect(reader.part(reveal)).to_be_hidden()
        page.locator(".answer:not([open]) > summary").first.tap()
        expect(reader.part(reveal).locator(".tone-you")).to_be_visible()
    expect(page.locator(".verdict")).to_have_text("You were fooled by 3 of 5.")
    assert page.locator(".badge:not(:empty)").count() == 0
    assert not reader.scrolls_sideways() and reader.axe() == []

    with page.expect_download() as saved:
        page.get_by_role("button", name="Save the picture").tap()
    picture = Image.open(saved.value.path()).convert("RGB")
    signs = [picture.getpixel((600 + 205 * n, 235)) for n in range(-2, 3)]
    assert [red > 200 for red, _, _ in signs] == [True, True, True, False, False]

    link = page.get_by_label("A link to send").input_value()
    assert link == f"{reader.base}chapters/tour.html?fooled=3&of=5"
    friend = new_reader()
    friend.hold_engine()
    friend.open(link.removeprefix(reader.base))
    expect(friend.page.locator("h1 + .notice")).to_contain_text("fooled by 3 of 5")
    expect(friend.page.locator(".part:visible")).to_have_count(1)


def test_a_guess_made_in_its_chapter_counts_on_the_tour_and_opens_nothing_early(reader):
    reader.hold_engine()
    page = reader.open("chapters/tour.html?fooled=9&of=5").page
    first, second, third, *_ = reveals_on(page)
    make_a_guess(reader.another_tab().chapter(slug_of(second.id), held=True), second, right=True)
    page.reload()
    expect(page.locator(".part:visible")).to_have_count(1)
    page.wait_for_selector("html.live")
    make_a_guess(reader, first, right=False)
    expect(reader.part(third.guess)).to_be_visible()
    for _ in range(3):
        page.get_by_role("button", name="Skip", exact=True).click()
    expect(page.locator(".verdict")).to_have_text("You were fooled by 1 of 2, and skipped 3.")
    reader.chapter(slug_of(first.id), held=True)
    expect(reader.part(first.guess)).to_contain_text("Your guess on the tour")
