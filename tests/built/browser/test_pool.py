"""A teacher pools a class's results."""

import pytest
from playwright.sync_api import expect

from dicebook._runtime.catalogue import find
from dicebook.classroom import read_results
from tables import FOLDER, READINGS, reading

pytestmark = pytest.mark.filterwarnings("ignore:Line")

POOL = find("outfoxed-pool").part
TEACHER = "chapters/teach/outfoxed.html"
RESULTS = "Group\tGames\tWins\n<b>Red</b>\t30\t21\n=1+1\t45\t28\nTotal\t75\t49\n"


def downloaded(reader, part, button):
    reader.settled(part)
    with reader.page.expect_download() as download:
        reader.press(part, button)
    return download.value.path().read_bytes()


def open_file(pool, content):
    file = {"name": "class.csv", "mimeType": "application/octet-stream", "buffer": content}
    pool.locator("[type=file]").set_input_files(file)


def paste(reader, pool, text):
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reader.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    pool.locator("textarea").press("Control+End")
    pool.locator("textarea").press("Control+V")


def games(pool):
    return pool.locator(".stat-note")


def test_results_are_pooled_kept_and_exported(reader):
    page = reader.page
    pool = reader.open(TEACHER).part(POOL)
    assert downloaded(reader, POOL, "blank") == b"\xef\xbb\xbfgroup,games,wins\r\n"
    pool.locator("textarea").fill(RESULTS)
    reader.sees(POOL, POOL.view(read_results(RESULTS), reveal=False))
    expect(pool.locator("[data-view]")).not_to_contain_text("66.99%")
    pool.get_by_label("Reveal the answers").check()
    reader.sees(POOL, POOL.view(read_results(RESULTS), reveal=True))
    expect(pool.locator(".key")).to_contain_text("Exact: 66.99%")
    assert pool.locator("b").count() == 0
    assert reader.axe() == []

    page.reload()
    reader.sees(POOL, POOL.view(read_results(RESULTS), reveal=False))
    exported = downloaded(reader, POOL, "export")
    assert [row.wins for row in read_results(exported)] == [21, 28]
    assert b"\n=1+1" not in exported

    # Reveal goes off even while the table cannot be read.
    pool.get_by_label("Reveal the answers").check()
    for text, said in ((RESULTS + "Blue\t10\t12", "Line 5"), ("<html>", "document")):
        pool.locator("textarea").fill(text)
        expect(pool.get_by_role("alert")).to_contain_text(said)
    pool.get_by_label("Reveal the answers").uncheck()
    assert "66.99%" not in pool.text_content()
    page.reload()
    expect(pool.locator("textarea")).to_have_value("<html>")


@pytest.mark.parametrize(("slug", "width"), [("outfoxed", 3), ("all-even", 2)])
def test_real_tables_are_right_after_one_press_at_most(reader, slug, width):
    part = f"{slug}-pool"
    pool = reader.open(f"chapters/teach/{slug}.html").part(part)
    for name in (name for name, rows in READINGS.items() if len(rows[0]) == width):
        reader.press(part, "reset")
        pool.locator("[type=file]").set_input_files(FOLDER / f"{name}.csv")
        expect(pool.locator(".as-read")).to_be_visible()
        asked = reader.settled(part).get_by_role("button", name="Yes, read it so")
        if name in ("sent-twice", "statistics-underneath", "sum-row"):
            asked = pool.get_by_role("button", name="Leave")
        if asked.count():
            asked.click()
        assert reading(read_results(downloaded(reader, part, "export"))) == READINGS[name], name


def test_choices_are_remembered_and_pasting_again_counts_nothing_twice(reader):
    pool = reader.open(TEACHER).part(POOL)
    sheet = "Équipe\tGagnées\tParties\nRouge\t13\t20\nBleu\t9\t30\n"
    paste(reader, pool, sheet)
    expect(pool.locator("textarea")).to_have_value(sheet)
    pool.get_by_label("What “Parties” holds").select_option("games")
    reader.settled(POOL).get_by_label("What “Gagnées” holds").select_option("wins")
    expect(games(pool)).to_contain_text("50 games")
    pool.get_by_label("Count line 3").press("Space")
    expect(games(pool)).to_contain_text("20 games")
    expect(pool.get_by_label("Count line 3")).to_be_focused()

    reader.page.reload()
    expect(games(pool)).to_contain_text("20 games")
    paste(reader, pool, sheet + "Vert\t1\t4\n")
    expect(games(pool)).to_contain_text("24 games")
    paste(reader, pool, "Rouge\t13\t20\nBleu\t9\t30\nVert\t1\t4\nNoir\t2\t7")
    expect(games(pool)).to_contain_text("31 games")
    paste(reader, pool, "Gris\t1\t2\nRose\t1\t3")
    expect(games(pool)).to_contain_text("36 games")

    good = pool.locator("textarea").input_value()
    for content, said in (
        (b"PK\x03\x04\x14\0xl/", "CSV"),
        (b"Dear parents", "no results"),
        ("group;games;wins\r\nZoë;10;7\r\nAl;2;3".encode("utf-16"), "Line 3"),
    ):
        open_file(pool, content)
        expect(pool.get_by_role("alert")).to_contain_text(said)
        expect(pool.locator("textarea")).to_have_value(good)
    pool.get_by_role("button", name="Open it anyway").click()
    expect(pool.locator("[data-view]")).to_contain_text("Zoë")
    pool.get_by_role("button", name="Undo").click()
    expect(games(pool)).to_contain_text("36 games")

    pool.locator('[data-do="reset"]').dblclick()
    expect(pool.locator("[data-view]")).to_contain_text("No games yet")
    reader.page.reload()
    pool.get_by_role("button", name="Undo").click()
    expect(games(pool)).to_contain_text("36 games")


def test_an_older_tab_follows_and_overwrites_nothing(reader):
    reader.hold_engine()
    older = reader.open(TEACHER).part(POOL)
    newer = reader.context.new_page()
    newer.goto(reader.page.url)
    newer.wait_for_selector("html.live")
    newer.locator("[data-pool] textarea").fill(RESULTS)
    older.get_by_label("Reveal the answers").check()
    expect(older.locator("textarea")).to_have_value(RESULTS)
    reader.page.reload()
    expect(older.locator("textarea")).to_have_value(RESULTS)
