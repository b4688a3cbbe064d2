"""A teacher with several classes: their votes, their results, and the file that holds them."""

import json

from playwright.sync_api import expect

from benchmarks.chromium import launch
from book import ROOT
from reader import Reader

TEACHER = "chapters/teach/outfoxed.html"
POOL = "outfoxed-pool"
SAMPLE = ROOT / "tests" / "data" / "classes-v1.json"
HEAD = "group, games, wins\n"


def press(part, name):
    part.get_by_role("button", name=name).click()


def rename(part, name):
    part.get_by_label("Name of this class").fill(name)
    part.get_by_label("Name of this class").press("Enter")


def load(reader, part, file):
    with reader.page.expect_file_chooser() as chooser:
        press(part, "Load classes")
    chooser.value.set_files(file)


def as_file(content):
    return {"name": "c.json", "mimeType": "application/json", "buffer": content.encode()}


def test_classes_are_kept_apart_compared_and_carried_to_another_computer(new_reader):
    school = new_reader().open(TEACHER)
    released = json.loads((ROOT / "tests/data/stored-v1.json").read_text(encoding="utf-8"))
    record = json.dumps({"version": 1, "data": released[POOL]})
    school.page.evaluate(f"text => localStorage['wrong-turns:{POOL}'] = text", record)
    pool = school.open(TEACHER).part(POOL)
    expect(pool.locator(".stat-value")).to_have_text("60.00%")
    pool.get_by_text("Classes", exact=True).click()
    rename(pool, "<i>9A")
    pool.get_by_label("Reveal the answers").check()
    press(pool, "New class")
    rename(pool, "<i>9a")
    expect(pool).to_contain_text("There is already a class called <i>9A.")
    rename(pool, "9B")
    expect(pool.get_by_label("Reveal the answers")).not_to_be_checked()
    expect(pool.get_by_label("Pair 1, games")).to_have_value("")
    pool.locator("textarea").fill(HEAD + "Red, 25, 21")
    expect(pool.locator(".stat-value")).to_have_text("84.00%")
    pool.get_by_label("Side by side").check()
    expect(pool.locator(".figures tbody th")).to_have_text(["All classes", "<i>9A", "9B"])
    expect(pool.locator(".stat-value")).to_have_text("75.00%")
    assert school.axe() == []

    pool.get_by_role("button", name="Remove this class").dblclick()
    expect(pool.locator(".class-picker > select option")).to_have_text(["<i>9A"])
    press(pool, "Undo")
    expect(pool.locator(".stat-value")).to_have_text("84.00%")
    with school.page.expect_download() as download:
        press(pool, "Save all classes")
    saved = download.value.path().read_text(encoding="utf-8")

    home = new_reader().open(TEACHER)
    pool = home.part(POOL)
    pool.get_by_text("Classes", exact=True).click()
    for content, said in (
        (saved[:-9], "damaged"),
        (saved.replace('"version": 2', '"version": 3'), "later edition"),
        (saved, "Loaded <i>9A, 9B."),
    ):
        load(home, pool, as_file(content))
        expect(pool).to_contain_text(said)
    load(home, pool, as_file(saved))
    load(home, pool, SAMPLE)
    expect(pool.locator(".class-picker > select option")).to_have_text(["<i>9A", "9B", "9B (2)"])
    expect(pool.locator(".stat-note")).to_contain_text("40 games")
    pool.get_by_label("Pooled").check()
    expect(pool.locator(".stat-note")).to_contain_text("80 games")


def test_what_the_last_release_stored_opens_and_its_open_tab_is_still_heard(reader):
    """The sample is all that a58ffc8 left in a browser, and it showed these numbers."""
    stored = json.loads((ROOT / "tests/data/classes-stored-v1.json").read_text(encoding="utf-8"))
    old = reader.another_tab().open("chapters/glossary.html").page
    old.evaluate("records => Object.assign(localStorage, records)", stored)
    pool = reader.open(TEACHER).part(POOL)
    expect(pool.locator(".class-picker > select option")).to_have_text(["9A", "9B", "9C"])
    figures = pool.locator(".figures tbody td:first-of-type")
    expect(figures).to_have_text(["75", "40", "25", "10"])
    expect(pool).to_contain_text("A table that you pasted before needs a look.")
    assert (
        old.evaluate("records => Object.keys(records).map((k) => localStorage[k])", stored)[
            list(stored).index(f"wrong-turns:{POOL}")
        ]
        == stored[f"wrong-turns:{POOL}"]
    )

    # That release writes the whole text again at each key.
    old.evaluate(
        "k => localStorage[k] = localStorage[k].replace('Red,20', 'Red,21')", f"wrong-turns:{POOL}"
    )
    expect(figures).to_have_text(["76", "41", "25", "10"])
    reader.page.reload()
    pool.get_by_label("Side by side").check()
    expect(figures).to_have_text(["76", "41", "25", "10"])


def test_a_pool_from_the_back_forward_cache_catches_up(playwright, base):
    with launch(playwright) as browser:
        reader = Reader(browser.new_context(), base).open(TEACHER)
        reader.ready()
        reader.page.evaluate("window.cached = true")
        reader.open(f"{TEACHER}?again").part(POOL).get_by_label("Pair 1, games").fill("5")
        reader.page.go_back(wait_until="commit")
        # Playwright's locators lose a page that comes out of the cache, so ask the browser itself.
        asked = """new Promise(requestAnimationFrame).then(() =>
            [window.cached, document.querySelector(".entries [data-column='0']").value])"""
        seen = reader.context.new_cdp_session(reader.page).send(
            "Runtime.evaluate", {"expression": asked, "returnByValue": True, "awaitPromise": True}
        )
        assert seen["result"]["value"] == [True, "5"]


def test_a_student_s_line_goes_into_the_pool(reader):
    game = reader.chapter("outfoxed", "?teach=1").part("outfoxed-game")
    reader.ready()
    expect(game.locator(".report")).to_be_hidden()
    while "in 3 games" not in game.locator(".tally").text_content():
        game.locator('[data-action="roll"]').press("Enter")
        reader.settled("outfoxed-game")
    ((games, wins),) = reader.stored("outfoxed-game")["data"]["tally"].values()
    game.get_by_text("Copy for the class").click()
    game.get_by_label("Your group").fill('=Al, "Bo"')
    reader.context.grant_permissions(["clipboard-read"])
    game.get_by_role("button", name="Copy", exact=True).click()
    line = reader.page.evaluate("navigator.clipboard.readText()")
    reader.press("outfoxed-game", "reset")
    expect(game.locator(".report")).to_be_hidden()

    pool = reader.open(TEACHER).part(POOL)
    pool.locator("textarea").fill(line)
    row = pool.locator(".figures tbody tr").last.locator("> *")
    expect(row).to_contain_text(['=Al, "Bo"', str(games), f"{wins / games:.2%}"])
