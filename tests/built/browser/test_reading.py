"""A chapter waits for its reader, locks nobody out, and remembers how far they got."""

import re

import pytest
from dicebook._chapters.outfoxed.explorables import TURN
from playwright.sync_api import expect

from dicebook._runtime.catalogue import find

AT_ONCE_FLAW = find("outfoxed-flaw-tries").part
GUESS = find("outfoxed-guess").part
LEAF_FLAW = find("outfoxed-flaw-leaves").part
REVEAL = find("outfoxed-reveal").part

PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


def begin(reader, query=""):
    reader.hold_engine()
    return reader.chapter("outfoxed", query, held=True).page


def skip(page):
    return page.get_by_role("button", name="Skip", exact=True)


def test_a_reader_commits_and_goes_on_by_keyboard(reader):
    page = begin(reader)
    reader.set(GUESS, GUESS.control, "50")
    reader.part(GUESS).get_by_role("button", name="Lock in").press("Enter")
    expect(page.locator("[data-opened]")).to_contain_text("goes on below")
    expect(reader.part(GUESS).get_by_role("button", name="Change")).to_be_focused()

    steps = reader.part(AT_ONCE_FLAW).locator(".steps button")
    steps.nth(0).press("Enter")
    expect(reader.part(LEAF_FLAW)).to_be_hidden()
    steps.nth(2).press("Enter")
    page.reload()
    expect(reader.part(LEAF_FLAW)).to_be_visible()
    expect(reader.part(REVEAL)).to_be_hidden()

    page.wait_for_selector("html.live")
    skip(page).press("Enter")
    assert page.evaluate("document.activeElement.matches('.held:not([hidden])')")
    expect(reader.part(REVEAL)).to_contain_text("“Counting leaves”")
    reader.press(GUESS, "commit")
    expect(reader.part(REVEAL).locator(".tone-you")).to_be_hidden()
    for value, words in (("90", "too high"), ("65", "Close")):
        reader.set(GUESS, GUESS.control, value)
        reader.part(GUESS).get_by_role("button", name="Lock in").dblclick()
        expect(reader.part(REVEAL)).to_contain_text(words)
        reader.press(GUESS, "commit")


def test_a_guess_stands_once_its_answer_is_seen_and_nothing_closes_again(reader):
    page = begin(reader)
    reader.set(GUESS, GUESS.control, "50")
    for _ in ("lock it in", "change it"):
        reader.press(GUESS, "commit")
    page.reload()
    for flaw in (AT_ONCE_FLAW, LEAF_FLAW):
        reader.part(flaw).locator(".steps button").nth(flaw.bad).click()
    reader.press(LEAF_FLAW, "again")
    page.reload()
    expect(reader.part(TURN)).to_be_visible()

    page.wait_for_selector("html.live")
    reader.set(GUESS, GUESS.control, "50")
    reader.press(GUESS, "commit")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    reader.part(GUESS).get_by_role("button", name="Locked in").press("Enter")
    expect(page.locator(".work")).to_contain_text("Guess 1 “50%”, wrong turn")


def test_checking_again_after_a_right_answer_is_no_new_try(reader):
    page = reader.chapter("outfoxed").page
    box = reader.part("outfoxed-exercise-one-die")
    for text, verdict in (("15/16", "right"), ("0.01", "wrong"), ("30/32", "right")):
        box.get_by_label("Your answer").fill(text)
        page.keyboard.press("Enter")
        expect(box).to_have_attribute("data-verdict", verdict)
        expect(page.locator(".work")).to_contain_text("“15/16”, right, 1 try")


def test_the_teachers_controls_wait_for_their_switch(reader):
    reader.hold_engine()
    controls = reader.page.locator('[data-do="present"]:visible, summary:text("Hand in"):visible')
    switch = reader.page.get_by_role("switch", name="Teaching")
    for address, on in (
        ("outfoxed.html?read=all", False),
        (f"outfoxed.html?only={TURN.id}", True),
        ("outfoxed.html?read=all", False),
        ("outfoxed.html?read=all&teach=1", True),
        ("outfoxed.html?read=all", True),
        ("outfoxed.html?read=all&teach=0", False),
        ("outfoxed.html?read=all", False),
        ("teach/outfoxed.html", True),
        ("outfoxed.html?read=all", True),
    ):
        reader.open(f"chapters/{address}")
        assert bool(controls.count()) == on, address

    reader.chapter("outfoxed", "?teach=1").press(TURN, "share")
    link = reader.page.get_by_label("Link to these settings")
    expect(link).to_have_value(f"{reader.base}chapters/outfoxed.html?teach=1#{TURN.id}")
    reader.page.keyboard.press("Escape")
    other = reader.another_tab().chapter("outfoxed").page
    switch.uncheck()
    expect(other.get_by_role("switch", name="Teaching")).not_to_be_checked()
    reader.page.reload()
    expect(controls).to_have_count(0)


def test_one_switch_hides_the_code_and_is_remembered(reader):
    page = begin(reader, "?read=all")
    code = page.locator(":is(.cell_input, textarea, details.hide, .working):visible")
    assert code.count() > 3
    page.get_by_role("switch", name="Hide the code").check()
    reader.chapter("outfoxed")
    expect(code).to_have_count(0)
    expect(reader.part(TURN)).to_be_visible()
    expect(reader.chapter("outfoxed", "#outfoxed-code").part("outfoxed-code")).to_be_visible()


def test_the_whole_chapter_is_one_tap_and_is_remembered(new_reader):
    reader = new_reader(**PHONE)
    page = begin(reader)
    outline = page.get_by_role("navigation", name="In this chapter")
    outline.get_by_role("button", name="Outline").tap()
    expect(outline.get_by_role("link")).to_have_text(["The puzzle"])
    assert reader.axe() == []
    whole = page.get_by_role("button", name="Show the whole chapter")
    page.keyboard.press("Escape")
    expect(whole).to_be_in_viewport()
    whole.tap()
    expect(whole).to_be_hidden()
    reader.chapter("outfoxed", held=True)
    expect(reader.part(TURN)).to_be_visible()

    reader.part(TURN).scroll_into_view_if_needed()
    outline.get_by_role("button", name="Outline").tap()
    outline.get_by_role("link", name="Your turn").tap()
    expect(page.get_by_role("heading", name="Your turn")).to_be_in_viewport(ratio=1)
    expect(outline.get_by_role("button", name="Your turn")).to_be_in_viewport()
    outline.get_by_role("button", name="Outline").tap()
    with page.expect_navigation():
        outline.get_by_role("button", name="Read a step at a time").tap()
    expect(skip(page)).to_be_visible()


@pytest.mark.parametrize(
    ("query", "target", "still_held"),
    [
        ("?read=all", "how-you-did", None),
        ("?highlight=paws", "how-you-did", None),
        (f"?only={TURN.id}", TURN.id, None),
        (f"?{TURN.id}.dice=5", TURN.id, None),
        (f"#{LEAF_FLAW.id}", LEAF_FLAW.id, REVEAL.id),
        ("#three-tries-at-a-long-shot", "three-tries-at-a-long-shot", LEAF_FLAW.id),
        ("#:~:text=Counting%20the%20leaves", LEAF_FLAW.id, REVEAL.id),  # As the browser's find.
    ],
)
def test_a_link_gets_through(reader, query, target, still_held):
    begin(reader, query)
    expect(reader.part(target)).to_be_visible()
    if still_held:
        expect(reader.part(target)).to_be_in_viewport()
        expect(reader.part(GUESS)).to_be_visible()
        expect(skip(reader.page)).to_be_visible()
        expect(reader.part(still_held)).to_be_hidden()


def test_a_link_within_the_page_gets_through(reader):
    begin(reader).evaluate("location.hash = 'your-turn'")
    expect(reader.page.get_by_role("heading", name="Your turn")).to_be_in_viewport()
    expect(reader.part(LEAF_FLAW)).to_be_visible()


def test_the_page_is_right_before_its_script_arrives(reader):
    page = begin(reader)
    skip(page).click()
    reader.context.route("**/_static/book/*.js", lambda route: route.fulfill(body=""))
    page.reload()
    expect(reader.part(AT_ONCE_FLAW)).to_be_visible()
    expect(reader.part(LEAF_FLAW)).to_be_hidden()
    assert page.locator("html.live").count() == 0
    page.get_by_role("button", name="Show the whole chapter").click()
    expect(reader.part(TURN)).to_be_visible()


def test_the_book_shows_how_far_a_reader_has_got(reader):
    page = begin(reader)
    front = reader.another_tab().open("index.html").page
    guide = reader.another_tab().open("chapters/field-guide.html").page
    card = front.locator(".card", has_text="Outfoxed")
    expect(front.get_by_role("link", name="Carry on")).to_have_count(0)

    skip(page).click()
    reader.part(AT_ONCE_FLAW).locator(".steps button").nth(2).click()
    page.evaluate(f"document.getElementById('{LEAF_FLAW.id}').scrollIntoView()")
    expect(card).to_contain_text("Started")
    expect(guide.locator("#solving-a-different-game .caught:visible")).to_have_text("caught")
    expect(guide.locator(".caught:visible")).to_have_count(1)
    section = reader.part(LEAF_FLAW).evaluate("flaw => flaw.closest('section').id")
    expect(card.locator(".resume")).to_have_attribute("href", re.compile(f"#{section}$"))
    reader.part(AT_ONCE_FLAW).scroll_into_view_if_needed()
    expect(page.locator("[data-here]")).to_contain_text("2 of")
    for place in ("main > ", ".contents ", ".card "):
        offer = front.locator(f"{place}a:text('Carry on'):visible")
        expect(offer).to_have_attribute("href", f"{reader.base}chapters/outfoxed.html#{section}")

    reader.part(LEAF_FLAW).get_by_text("Just tell me").click()
    page.locator(".ending").scroll_into_view_if_needed()
    expect(page.locator(".work")).to_contain_text("Flaw 1 found, 1 try")
    expect(page.locator(".work")).to_contain_text("Flaw 2 not found, answer opened")
    expect(card).to_contain_text("Finished")
    expect(front.locator("nav [href='chapters/outfoxed.html'] + .badge")).to_have_text("Finished")

    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Start this chapter again").click()
    expect(reader.part(AT_ONCE_FLAW)).to_be_hidden()
    expect(card.locator(".badge")).to_be_hidden()
    expect(guide.locator(".caught:visible")).to_have_count(0)
