"""A reader with a game of their own."""

import csv

from PIL import Image
from playwright.sync_api import expect


def test_a_question_goes_from_typing_to_a_shared_link(reader, new_reader):
    part = reader.open("chapters/lab.html").settled("lab")
    box, view, alert = (
        part.get_by_label("Your question"),
        part.locator("[data-view]"),
        part.get_by_role("alert"),
    )
    box.fill("")
    box.press_sequentially("nd6 drp lowest")
    expect(alert.locator("mark")).to_have_text("drp")
    box.fill("nd6 drop lowest")
    part.locator('[name="n"]').fill("4")
    expect(view).to_contain_text("15869/1296")
    expect(part.locator("[data-words]")).to_contain_text("four 6-sided dice (dropping the lowest)")
    expect(alert).to_be_empty()

    part.get_by_label("At least").check()
    reader.settled("lab").get_by_role("button", name="100 times").dblclick()
    expect(view).to_contain_text("After 200 rolls")
    assert view.locator(".piece").count() == 4 and reader.axe() == []

    with reader.page.expect_download() as saved:
        reader.press("lab", "csv")
    rows = list(csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert [rows[-1][name] for name in ("result", "ways", "out of")] == ["18", "21", "1296"]
    with reader.page.expect_download() as saved:
        reader.press("lab", "image")
    picture = Image.open(saved.value.path()).convert("RGB")
    teal = sum(n for n, (red, green, _) in picture.getcolors(10**6) if green - red > 80)
    assert teal > picture.width * picture.height / 10

    reader.press("lab", "share")
    link = reader.page.get_by_label("Link to these settings").input_value()
    reader.page.keyboard.press("Escape")
    friend = new_reader(viewport={"width": 375, "height": 700})
    friend.open(link.removeprefix(reader.base).replace("?", "?only=lab&"))
    expect(friend.part("lab").locator(".sentence.tone-sim")).to_have_text(
        view.locator(".sentence.tone-sim").text_content()
    )
    expect(friend.part("lab").get_by_label("At least")).to_be_checked()
    assert not friend.scrolls_sideways()

    part.get_by_label("Hunch first").check()
    reader.page.get_by_role("link", name="A full house").click()
    hunch = part.get_by_label("Your hunch for the chance")
    hunch.fill("10%")
    expect(view).to_be_hidden()
    hunch.press("Enter")
    expect(view).to_contain_text("too high: the answer is 3.86%")
    reader.page.go_back()
    expect(box).to_have_value("nd6 drop lowest")

    reader.press("lab", "reset")
    box.fill("d6 given 20d6 = 120")
    reader.settled("lab").get_by_role("button", name="Roll it once").click()
    part.get_by_role("button", name="Stop").click()
    expect(alert).to_contain_text("Stopped")
    box.fill("2d6 >= 10")
    expect(view).to_contain_text("exactly 1/6")


def test_another_reading_is_one_press_away(reader):
    part = reader.open("chapters/lab.html?lab.question=2d6 = 6 or 2d6 = 8").settled("lab")
    expect(part.locator("[data-view]")).to_contain_text("25.85%")
    part.get_by_role("button", name="27.78%").click()
    expect(part.locator("[data-view]")).to_contain_text("exactly 5/18")
    reader.page.go_back()
    box = part.get_by_label("Your question")
    expect(box).to_have_value("2d6 = 6 or 2d6 = 8")
    box.fill("n = 5; nd6")
    part.locator('[name="n"]').fill("7")
    expect(box).to_have_value("n = 7; nd6")


def test_a_reply_that_comes_while_typing_does_not_hide_the_new_slider(reader):
    release = reader.hold_engine()
    part = reader.open("chapters/lab.html?lab.question=2d20kh1").part("lab")
    expect(part).to_have_attribute("aria-busy", "true")
    # The pause after a key is held open, until Python has answered the link's question.
    reader.page.evaluate("""() => {
        const [box, wait] = [document.querySelector('#lab [name="question"]'), setTimeout];
        window.setTimeout = (then) => ((window.endPause = then), 0);
        box.value = "n = 5; nd6";
        box.dispatchEvent(new Event("input"));
        window.setTimeout = wait;
    }""")
    release()
    expect(part).to_contain_text("exactly 553/40")
    reader.page.evaluate("endPause()")
    expect(part.locator('[name="n"]')).to_have_value("5")


def test_the_lab_works_from_disk(new_reader, unzipped):
    reader = new_reader(unzipped).open("chapters/lab.html?lab.question=2d20kh1")
    expect(reader.part("lab")).to_contain_text("exactly 553/40")


def test_a_chapter_leads_to_the_lab_and_loads_none_of_it(reader):
    reader.chapter("galileo").ready()
    assert [url for url in reader.requests if "/book/lab-" in url or "/icepool-" in url] == []
    reader.page.locator("main").get_by_role("link", name="The dice lab", exact=True).click()
    expect(reader.part("lab")).to_contain_text("exactly 25/216")
