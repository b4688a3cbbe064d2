"""What a reader saved opens whole. Storage that is blocked or damaged does no harm."""

import json

import pytest
from dicebook._chapters.outfoxed.game import GAME
from playwright.sync_api import expect

from benchmarks.chromium import launch
from book import ROOT
from dicebook._runtime.catalogue import find
from reader import Reader

AT_ONCE_FLAW = find("outfoxed-flaw-tries").part
GUESS = find("outfoxed-guess").part
REVEAL = find("outfoxed-reveal").part
FOUR_DICE = find("outfoxed-exercise-four-dice").part

# One record of each kind, as version 1 wrote it. Later versions must still open these.
SAVED = json.loads((ROOT / "tests" / "data" / "stored-v1.json").read_text())


def store(reader, records):
    reader.open("chapters/glossary.html").page.evaluate(
        "records => records.forEach(([id, text]) => localStorage[`wrong-turns:${id}`] = text)",
        list(map(list, records.items())),
    )


def guess_and_play(reader):
    reader.chapter("outfoxed", held=True).set(GUESS, GUESS.control, "25")
    reader.press(GUESS, "commit")
    expect(reader.part(AT_ONCE_FLAW)).to_be_visible()
    expect(reader.part(REVEAL).locator(".tone-you")).to_contain_text("25%")
    for _ in range(3):
        reader.part(GAME).locator(".primary").click()
        reader.settled(GAME)
    expect(reader.part(GAME).locator(".tally li")).to_contain_text(" in ")


def test_version_1_opens_whole(reader):
    store(reader, {key: json.dumps({"version": 1, "data": data}) for key, data in SAVED.items()})
    page = reader.chapter("outfoxed").page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(reader.part(REVEAL).locator(".tone-you")).to_contain_text("40%")
    expect(reader.part(GAME).locator(".tally")).to_contain_text("3 wins in 5 games")
    expect(page.locator(".steps .tried")).to_have_count(2)
    expect(page.locator("[data-verdict=right] input")).to_have_value("15/16")
    expect(reader.part("outfoxed-code").locator("textarea")).to_have_value("print('mine')")
    reader.open("chapters/teach/outfoxed.html")
    expect(reader.settled("outfoxed-pool").locator(".stat-value")).to_have_text("60.00%")


@pytest.mark.parametrize(
    "damage",
    [
        "{not json",
        '{"version":1,"data":{"value":[],"tally":{"":["x"]},"lines":7,"tried":[-1,"a"],"text":3}}',
    ],
)
def test_damaged_storage_does_no_harm(reader, damage):
    store(reader, dict.fromkeys(SAVED, damage))
    guess_and_play(reader)


def test_blocked_storage_does_no_harm(reader):
    reader.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    guess_and_play(reader)


def test_a_later_versions_record_is_left_alone(reader):
    store(reader, {GUESS.id: '{"version":2,"data":"new"}'})
    reader.chapter("outfoxed").press(GUESS, "commit")
    assert reader.stored(GUESS.id) == {"version": 2, "data": "new"}


def test_clearing_progress_says_what_goes_and_keeps_class_results(reader):
    reader.hold_engine()
    kept = dict.fromkeys(["outfoxed-pool", "class:summaries", "theme"], "{}")
    store(reader, kept)
    reader.chapter("outfoxed").set(GUESS, GUESS.control, "40")
    reader.press(GUESS, "commit")
    assert reader.stored(GUESS.id) == {"version": 1, "data": {"value": "40"}}
    reader.page.evaluate("localStorage.neighbour = 'kept'")
    asked = []
    reader.page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    with reader.page.expect_navigation():
        reader.page.get_by_role("button", name="Clear my progress").click()
    assert "guesses" in asked[0] and "Class results and votes are kept" in asked[0]
    left = reader.page.evaluate("Object.keys(localStorage)")
    assert set(left) == {"neighbour", *(f"wrong-turns:{key}" for key in kept)}


def blame(reader, step):
    reader.part(AT_ONCE_FLAW).locator(".steps button").nth(step).click()


def test_two_tabs_follow_each_other(reader):
    older, newer = reader.chapter("outfoxed"), reader.another_tab().chapter("outfoxed")
    newer.set(GUESS, GUESS.control, "33")
    newer.press(GUESS, "commit")
    expect(older.part(REVEAL)).to_contain_text("33%")
    older.press(GUESS, "commit")
    expect(newer.part(GUESS).get_by_role("button", name="Lock in")).to_be_visible()

    blame(newer, 0)
    expect(older.page.locator(".steps .tried")).to_have_count(1)
    blame(older, 1)
    expect(newer.page.locator(".steps .tried")).to_have_count(2)
    newer.press(AT_ONCE_FLAW, "again")
    expect(older.page.locator(".steps .tried")).to_have_count(0)

    for tab, other, text in ((newer, older, "0.1"), (older, newer, "(7/8)^4")):
        tab.part(FOUR_DICE).get_by_label("Your answer").fill(text)
        tab.page.keyboard.press("Enter")
        expect(other.part(FOUR_DICE).get_by_label("Your answer")).to_have_value(text)
    expect(newer.part(FOUR_DICE)).to_have_attribute("data-verdict", "right")
    assert newer.stored(FOUR_DICE.id)["data"]["tries"] == 2

    newer.page.get_by_label("Switch between light and dark").click()
    expect(older.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_page_from_the_back_forward_cache_catches_up(playwright, base):
    with launch(playwright) as browser:
        reader = Reader(browser.new_context(), base).chapter("outfoxed")
        reader.ready()
        blame(reader, 0)
        reader.page.evaluate("window.cached = true")
        reader.chapter("outfoxed", "?again")
        reader.set(GUESS, GUESS.control, "50")
        reader.press(GUESS, "commit")
        blame(reader, 1)
        reader.page.go_back(wait_until="commit")
        # Playwright's locators lose a page that comes out of the cache, so ask the browser itself.
        devtools = reader.context.new_cdp_session(reader.page)

        def run(expression):
            asked = {"expression": expression, "returnByValue": True, "awaitPromise": True}
            return devtools.send("Runtime.evaluate", asked)["result"].get("value")

        assert run("new Promise(requestAnimationFrame).then(() => window.cached)")
        assert "50%" in run(f"document.getElementById('{GUESS.id}').innerText")
        assert run("document.querySelectorAll('.steps .tried').length") == 2
        run("document.querySelectorAll('.steps button')[3].click()")
        saved = json.loads(run(f"localStorage['wrong-turns:{AT_ONCE_FLAW.id}']"))
        assert saved["data"] == {"tried": [0, 1, 3]}
