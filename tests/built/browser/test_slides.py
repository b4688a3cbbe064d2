"""Teaching from a lesson's slides."""

import re
from zipfile import ZipFile

from playwright.sync_api import expect

from projector import click_through, slide, type_in

DECK = "chapters/teach/outfoxed-slides.html"


def on_to(page, title):
    """Press the clicker until a slide with this title is up."""
    return next(s for s in click_through(page) if s.get_attribute("aria-label").endswith(title))


def count_hands(vote, hands):
    for words, count in hands.items():
        vote.get_by_label(f"Hands for {words}").fill(str(count))


def teach(reader, first, second, results):
    """The lesson on Outfoxed, whose answer is 343/512, as far as the exit question's answer."""
    page = reader.page
    game = on_to(page, "The game")
    expect(game.locator(".tally")).to_contain_text("No games yet")
    while "No games yet" in game.locator(".tally").inner_text():
        game.locator(".primary[data-action]").click()
        reader.settled("outfoxed-game")

    vote = on_to(page, "Vote")
    expect(vote).to_contain_text("0 hands in the first vote")
    count_hands(vote, first)

    timer = on_to(page, "The experiment").get_by_role("timer")
    expect(timer).to_have_text("10:00")
    slide(page).get_by_role("button", name="One minute less").click()
    expect(timer).to_have_text("9:00")

    pool = on_to(page, "The pool")
    expect(pool.locator("[data-view]")).to_contain_text("No games yet")
    pool.get_by_label("Pair 1, games").click()
    type_in(page, results[0])
    expect(pool.locator(".stat-value")).to_contain_text(results[1])
    assert "66.99" not in pool.inner_text()

    count_hands(on_to(page, "Vote again"), second)
    count_hands(on_to(page, "Find the flaw"), {"2.": 20})
    expect(on_to(page, "The flaw").locator("tr", has_text="The flaw")).to_contain_text("20")
    result = on_to(page, "The votes and the truth")
    expect(result).to_contain_text("343/512")
    said = result.locator(".moved").inner_text()
    assert "9/16" not in on_to(page, "Before you go").inner_text()
    expect(on_to(page, "The answer")).to_contain_text("9/16")  # (3/4)², by hand.
    return said


def test_one_lesson_for_two_classes(reader):
    page = reader.open(DECK).page
    expect(slide(page)).to_contain_text("Which class is this?")
    page.get_by_label("Another class’s name").fill("9A")
    page.keyboard.press("Enter")
    low, high = "40% to 59%", "60% to 79%"
    said = teach(reader, {low: 20, high: 5}, {low: 8, high: 17}, ("20\t13\n20\t15", "70"))
    assert "At least 12 moved" in said

    with page.expect_navigation(wait_until="load"):
        page.get_by_role("button", name="Next class").click()
    expect(slide(page)).to_have_attribute("aria-label", re.compile("^1 of"))
    picker = page.get_by_role("navigation", name="Presenting").get_by_label("Class", exact=True)
    expect(picker.locator(":checked")).to_have_text("Class 2")
    said = teach(reader, {low: 9, high: 9}, {low: 6, high: 12}, ("50\n30", "60"))
    assert "At least 3 moved" in said

    picker.select_option(label="9A")
    reader.open(DECK)
    expect(on_to(page, "Vote").get_by_label(f"Hands for {low}")).to_have_value("20")
    assert reader.axe() == []
    expect(on_to(page, "The pool").get_by_label("Pair 2, wins")).to_have_value("15")


def test_a_slip_can_be_taken_back(reader):
    reader.hold_engine()
    page = reader.open(DECK).page
    count_hands(on_to(page, "Vote"), {"Under 20%": 7})
    on_to(page, "The experiment").get_by_role("button", name="One minute less").click()
    with page.expect_navigation(wait_until="load"):
        page.get_by_role("button", name="Next class").click()
    page.get_by_role("button", name="Undo: back to Class 1").click()
    expect(slide(page).get_by_role("timer")).to_have_text("9:00")
    bar = page.get_by_role("navigation", name="Presenting")
    picker = bar.get_by_label("Class", exact=True)
    expect(picker.locator("option")).to_have_text(["Class 1"])

    bar.get_by_text("Classes", exact=True).click()
    bar.get_by_role("button", name="New class").click()
    picker.select_option(label="Class 1")
    bar.get_by_role("button", name="Move this lesson’s votes").click()
    expect(picker.locator(":checked")).to_have_text("Class 2")
    expect(page.get_by_label("Hands for Under 20%").first).to_have_value("7")


def test_a_clicker_works_whatever_has_the_focus(reader):
    reader.hold_engine()
    page = reader.open(DECK).page
    for title, box in (
        ("Vote", slide(page).get_by_label("Hands for Under 20%")),
        ("Three tries", page.locator(".present-bar select").first),
        ("The pool", page.get_by_label("Pair 1, games")),
    ):
        here = on_to(page, title).get_attribute("aria-label")
        before = box.input_value()
        for key in ".b":
            box.press(key)
            expect(slide(page)).to_be_hidden()
            page.keyboard.press(key)
        for key in "F5", "Shift+F5", "Escape", "ArrowDown":
            box.press(key)
        expect(slide(page)).not_to_have_attribute("aria-label", here)
        page.keyboard.press("ArrowUp")
        expect(box).to_have_value(before)
    page.get_by_label("Name of pair 1", exact=True).press_sequentially("Bob J.")
    expect(page.get_by_label("Bob J., games")).to_be_visible()


def test_keys_move_the_slides_without_fighting_a_slider(reader):
    reader.hold_engine()
    page = reader.open("chapters/teach/chuck-a-luck-slides.html").page
    games = on_to(page, "The crowd").locator('[type="range"][name="games"]')
    here = slide(page).get_attribute("aria-label")
    expect(games).to_have_value("40")  # As the plan sets it.
    games.press("ArrowRight")
    moved = games.input_value()
    assert int(moved) > 40 and slide(page).get_attribute("aria-label") == here
    games.press("PageDown")
    expect(slide(page)).to_contain_text("Over to you")
    page.keyboard.press("ArrowLeft")
    expect(games).to_have_value(moved)
    page.keyboard.press("b")
    expect(games).to_be_hidden()
    page.keyboard.press("PageDown")
    page.reload()
    expect(slide(page)).to_have_attribute("aria-label", here)
    expect(games).to_be_visible()


def test_the_timer_runs_down_through_other_slides_and_a_reload(reader):
    reader.hold_engine()
    reader.page.clock.install()
    page = reader.open(DECK).page
    on_to(page, "The experiment")
    page.get_by_role("button", name="Start").click()
    page.keyboard.press("PageDown")
    page.reload()
    page.wait_for_selector("html.live")
    page.clock.fast_forward("10:01")
    page.keyboard.press("PageUp")
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(slide(page)).to_contain_text("Dice down")


def test_the_notes_follow_and_turn_the_slides_from_disk(new_reader, site, tmp_path):
    with ZipFile(site / "downloads" / "wrong-turns-offline.zip") as archive:
        archive.extractall(tmp_path)
    reader = new_reader(f"{tmp_path.as_uri()}/").open(DECK)
    page = reader.page
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Notes").click()
    notes = opened.value
    row = notes.locator('tr[aria-current="true"]')
    expect(row).to_contain_text("The puzzle")
    notes.keyboard.press("PageDown")
    expect(row).to_contain_text("Play two turns")
    notes.keyboard.press(".")
    expect(slide(page)).to_be_hidden()
    notes.keyboard.press("B")
    assert "Play two turns" not in page.content()
    slide(page).locator(".primary[data-action]").click()
    reader.ready()

    notes.get_by_role("link", name="Find the flaw").click()
    expect(slide(page)).to_contain_text("Which step is bad?")
    expect(row).to_contain_text("The flaw is step 2")
    page.get_by_role("button", name="Next class").click()
    expect(row).to_contain_text("The puzzle")


def test_a_deck_prints_a_page_for_each_slide_and_turns_at_a_swipe(new_reader):
    reader = new_reader(has_touch=True)
    reader.hold_engine()
    page = reader.open(DECK).page
    pages = re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))
    assert len(pages) == page.locator(".slide").count()
    touch = reader.context.new_cdp_session(page)
    for kind, places in (("Start", [700]), ("Move", [600]), ("Move", [400]), ("End", [])):
        points = [{"x": x, "y": 60} for x in places]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(slide(page)).to_have_attribute("aria-label", re.compile("^2 of"))
