"""Hands are counted twice, for two classes, and come back beside the answers."""

from playwright.sync_api import expect

from projector import click_through, faults_on_each_screen

DECK = "chapters/teach/outfoxed-slides.html"
VOTE = "outfoxed-guess-vote"


def turn_to(reader, part):
    reader.page.evaluate("document.activeElement.blur()")
    for _ in range(reader.page.locator(".slide").count()):
        reader.page.keyboard.press("PageUp")
    next(slide for slide in click_through(reader.page) if slide.locator(f"#{part}").count())
    return reader.part(part)


def count(vote, hands):
    for band, number in hands.items():
        vote.get_by_label(f"Hands for {band}").fill(str(number))


def test_votes(reader):
    reader.hold_engine()
    first = turn_to(reader.open(DECK), VOTE)
    count(first, {"20% to 39%": 8, "40% to 59%": 14})
    first.get_by_label("One more for 60% to 79%").dblclick()
    first.get_by_label("One fewer for Under 20%").click()
    count(first, {"80% or more": -3})
    expect(first).to_contain_text("whole number")
    expect(first).to_contain_text("24 hands in the first vote.")
    reader.press(VOTE, "reset")
    first.get_by_role("button", name="Undo").click()
    assert reader.axe() == []

    again = turn_to(reader, f"{VOTE}-again")
    count(again, {"20% to 39%": 1, "40% to 59%": 12, "60% to 79%": 11})
    expect(again).to_contain_text("At least 9 moved.")
    assert "66.99" not in first.inner_html() + again.inner_html()

    reader.page.reload()
    result = turn_to(reader, f"{VOTE}-result")
    expect(result.locator(".stats")).to_contain_text("66.99%")
    truth = result.locator("tr", has_text="60% to 79%")
    expect(truth.locator(".tone-exact")).to_be_visible()
    expect(truth.locator(".bars div")).to_have_text(["first vote: 2", "second vote: 11 (+9)"])

    # Another tab starts a second class, and the slides follow.
    pool = reader.another_tab().open("chapters/teach/outfoxed.html").part("outfoxed-pool")
    pool.get_by_text("Classes", exact=True).click()
    pool.get_by_role("button", name="New class").click()
    reader.page.bring_to_front()
    expect(result).to_contain_text("0 hands in the first vote.")
    count(turn_to(reader, VOTE), {"60% to 79%": 5})
    turn_to(reader, f"{VOTE}-result").get_by_label("Side by side").check()
    expect(result.locator("thead th")).to_have_text(["Class 1", "Class 2", "All"])
    expect(truth.locator(".first")).to_have_text([f"first vote: {n}" for n in (2, 5, 7)])
    assert faults_on_each_screen(reader.page, "side by side") == []
    assert reader.axe() == []


def test_hands_under_a_band_of_the_last_release_are_still_shown(reader):
    reader.hold_engine()
    record = '{"version":1,"data":{"first":{"97% or more":4,"Under 20%":1}}}'
    reader.context.add_init_script(f"localStorage['wrong-turns:class:1:{VOTE}'] = '{record}'")
    vote = turn_to(reader.open(DECK), VOTE)
    expect(vote.locator("tr", has_text="97% or more")).to_contain_text("first vote: 4")
    expect(vote).to_contain_text("5 hands in the first vote.")
