"""One part: shared, on its own, presented, and in a course site's frame."""

import re

from dicebook._chapters.outfoxed.explorables import TURN
from playwright.sync_api import expect

ALONE = "chapters/outfoxed.html?only=outfoxed-turn&outfoxed-turn.hits=5"


def words(page):
    return page.locator("body").inner_text().split()


def test_a_link_in_a_plan_opens_its_part_alone_and_only_the_teacher_ends_presenting(reader):
    page = reader.open("chapters/teach/outfoxed.html").page
    page.get_by_role("link", name="Paws on five faces").click()
    page.wait_for_url(reader.base + ALONE)
    reader.sees(TURN, TURN.view({"hits": "5"}))
    assert words(page) == reader.part(TURN).inner_text().split()
    assert reader.axe() == []

    reader.teaching().open("chapters/outfoxed.html?read=all&outfoxed-turn.hits=5")
    figure = reader.press(TURN, "present")
    assert figure.bounding_box()["width"] == page.viewport_size["width"]
    page.wait_for_function("document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")  # As a dialog or a change of tab does.
    expect(page.get_by_role("button", name="Full screen")).to_be_visible()
    expect(page.locator("h1")).to_be_hidden()
    page.reload()
    expect(figure).to_have_class(re.compile("presenting"))
    expect(page.locator("h1")).to_be_hidden()
    assert reader.axe() == []

    page.get_by_role("button", name="Join in").click()
    invitation = page.get_by_role("dialog")
    assert invitation.get_by_role("img").bounding_box()["height"] > page.viewport_size["height"] / 2
    expect(invitation.locator(".address")).to_have_text(reader.base + ALONE)
    expect(invitation.locator(".address")).to_be_in_viewport(ratio=1)
    expect(invitation).to_contain_text("--lan")
    page.keyboard.press("Escape")
    expect(invitation).to_be_hidden()
    for key in "F5", "Escape":  # A clicker's play button.
        page.keyboard.press(key)
    expect(page.locator("h1")).to_be_hidden()
    page.get_by_role("button", name="Stop presenting").click()
    expect(page.locator("h1")).to_be_visible()
    expect(figure).to_be_in_viewport()
    expect(figure.locator('[data-do="present"]')).to_be_focused()


def test_every_part_has_a_link_to_copy(new_reader):
    reader = new_reader(permissions=["clipboard-read"])
    reader.hold_engine()
    page = reader.open("chapters/outfoxed.html?read=all&outfoxed-turn.hits=5").page
    assert page.locator('.part [data-do="share"]').count() == page.locator(".part").count()
    for part, query in (("outfoxed-faces", ""), (TURN.id, "?outfoxed-turn.hits=5")):
        reader.part(part).get_by_role("button", name="Copy link").click()
        assert reader.axe() == []
        page.get_by_role("dialog").get_by_role("button", name="Copy link").click()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied == f"{reader.base}chapters/outfoxed.html{query}#{part}"
        page.keyboard.press("Escape")


def test_asking_for_a_part_that_is_not_there_shows_no_answers(reader):
    page = reader.open("chapters/outfoxed.html?only=<b>nothing").page
    assert " ".join(words(page)) == (
        "The link asks for “<b>nothing”, which this page does not have. Open the whole page."
    )


def test_the_snippet_embeds_a_part_and_a_strict_frame_is_explained(reader):
    page = reader.open(ALONE).page
    reader.press(TURN, "share")
    snippet = page.get_by_label("HTML to embed").input_value()

    def course_site(html):
        page.route("**/course", lambda route: route.fulfill(content_type="text/html", body=html))
        page.goto(f"{reader.base}course")
        return page.frame_locator("iframe")

    frame = course_site(snippet)
    expect(frame.locator("html")).to_have_attribute("data-engine", "ready")
    expect(frame.locator('input[type="range"][name="hits"]')).to_have_value("5")
    expect(frame.get_by_role("link")).to_have_count(0)
    assert reader.errors == []

    frame = course_site(snippet.replace("<iframe", '<iframe sandbox="allow-scripts allow-popups"'))
    expect(frame.get_by_text("Python cannot run inside this frame")).to_be_visible()
    expect(frame.get_by_text("will not be kept")).to_be_visible()
    expect(frame.get_by_role("link", name="new tab")).to_have_attribute("href", reader.base + ALONE)

    frame = course_site(snippet.replace("<iframe", "<iframe sandbox"))
    expect(frame.get_by_role("link", name="new tab")).to_be_in_viewport()
    reader.errors.clear()  # The browser logs each thing that the frame forbade.
