"""A teacher pools a class's results."""

import pytest
from playwright.sync_api import expect

from dicebook._runtime.catalogue import find
from dicebook.classroom import read_results
from projector import click_through, type_in
from tables import FOLDER, READINGS, reading

pytestmark = pytest.mark.filterwarnings("ignore:Line")

POOL = find("outfoxed-pool").part
TEACHER = "chapters/teach/outfoxed.html"
RESULTS = "Group\tGames\tWins\n<b>Red</b>\t30\t21\n=1+1\t45\t28\nTotal\t75\t49\n"


def downloaded(reader, part, button):
    reader.settled(part)
    with reader.page.expect_download() as download:
        reader.press(part, button)
    assert download.value.suggested_filename.endswith(("Class-1.csv", "-blank.csv"))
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
    expect(pool.get_by_role("status")).to_contain_text("2 new, 0 changed, 0 already there. Left")
    expect(pool.locator("textarea")).to_have_value("")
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

    pool.locator("textarea").fill("<html>")
    expect(pool.get_by_role("alert")).to_contain_text("document")
    page.reload()
    expect(pool.locator("textarea")).to_have_value("<html>")
    expect(games(pool)).to_contain_text("75 games")


def count(pool, games):
    pool.get_by_role("button", name=f"Count {games} games").click()


def test_fifteen_pairs_are_typed_on_a_slide_and_nothing_moves(new_reader):
    reader = new_reader(viewport={"width": 1024, "height": 768})
    page = reader.open("chapters/teach/outfoxed-slides.html").page
    pool = next(s for s in click_through(page) if s.get_attribute("data-part") == POOL.id)
    last = pool.get_by_label("Pair 15, wins")
    place = last.bounding_box()
    pool.get_by_label("Pair 1, games").click()
    type_in(page, "20\t13\n" * 14 + "2\t13")
    expect(games(pool)).to_contain_text("280 games")
    expect(reader.settled(POOL).locator(".news")).to_have_text("")
    page.keyboard.press("Enter")
    expect(last).to_have_attribute("aria-invalid", "true")
    expect(pool).to_contain_text("“Pair 15” cannot have won 13 of 2 games.")
    for tap in "Won", "Lost", "Lost":
        pool.get_by_role("button", name=tap).click()
    expect(pool.get_by_label("Pair 16, wins")).to_have_value("1")
    expect(games(pool)).to_contain_text("283 games")
    assert last.bounding_box() == place
    expect(last).to_be_in_viewport(ratio=0.9)

    pool.get_by_label("Pair 1, games").fill("30")
    page.keyboard.press("Enter")
    expect(games(pool)).to_contain_text("293 games")
    pool.get_by_role("button", name="Undo").click()
    expect(games(pool)).to_contain_text("283 games")
    assert reader.axe() == []


def test_scores_are_typed_tapped_and_imported(reader):
    pool = reader.open("chapters/teach/sticky-dice.html").part("sticky-dice-pool")
    pool.get_by_label("Pair 1, scores").press_sequentially("18 17, 2o 19")
    pool.get_by_role("button", name="Tally: 22").click()
    expect(pool.locator(".stat-value")).to_have_text("19.000")
    expect(pool).to_contain_text("“2o”, which is not a number")
    for name, asked in (
        ("frequencies", 0),
        ("games-and-their-sum", 0),
        ("quiz-score-beside-games", 4),
    ):
        reader.press("sticky-dice-pool", "reset")
        pool.locator("[type=file]").set_input_files(FOLDER / f"{name}.csv")
        if asked:
            expect(pool).to_contain_text("The numbers under “Score” are left out.")
            count(pool, asked)
        expect(games(pool)).to_contain_text(f"{len(READINGS[name])} games")
        exported = downloaded(reader, "sticky-dice-pool", "export")
        assert reading(read_results(exported)) == READINGS[name]
    paste(reader, pool, "group,score\n" + "A,18\n" * 10_001)
    expect(pool.get_by_role("alert")).to_contain_text("10,000 rows")


def test_a_table_is_checked_once_and_an_updated_one_shows_what_differs(reader):
    pool = reader.open(TEACHER).part(POOL)
    paste(reader, pool, "Équipe\tGagnées\tParties\nRouge\t13\t20\nBleu\t9\t30\nVert\t1\t4")
    pool.get_by_label("What “Parties” holds").select_option("games")
    expect(pool.locator(".review")).to_contain_text("more than one games")
    pool.get_by_label("What “Gagnées” holds").select_option("wins")
    expect(pool.get_by_role("button", name="Count 54 games")).to_be_visible()
    pool.get_by_label("Count line 4").press("Space")
    expect(pool.get_by_role("button", name="Count 50 games")).to_be_visible()
    expect(pool.get_by_label("Count line 4")).to_be_focused()
    expect(pool.locator("[data-view]")).to_contain_text("No games yet")
    assert reader.axe() == []
    count(pool, 50)

    paste(reader, pool, "Rouge\t20\t13\nBleu\t31\t9\nNoir\t7\t2")
    for said in "New: Noir", "Changed: Bleu, from 9 of 30 to 9 of 31", "Already there: Rouge":
        expect(pool.locator(".review")).to_contain_text(said)
    count(pool, 58)
    expect(games(pool)).to_contain_text("58 games")

    for content, said in (
        (b"PK\x03\x04\x14\0xl/", "CSV"),
        (b"Dear parents", "no results"),
        ((FOLDER.parent / "classes-v1.json").read_bytes(), "Load classes"),
    ):
        open_file(pool, content)
        expect(pool.get_by_role("alert")).to_contain_text(said)

    pool.locator('[data-do="reset"]').dblclick()
    expect(pool.locator("[data-view]")).to_contain_text("No games yet")
    reader.page.reload()
    pool.locator("textarea").press_sequentially("Gris, 1")
    reader.page.keyboard.type("0, 1")
    expect(games(pool)).to_contain_text("10 games")
    reader.page.keyboard.type("0")
    expect(pool.locator(".stat-value")).to_have_text("100.00%")
    pool.get_by_label("Reveal the answers").focus()
    expect(pool.locator("textarea")).to_have_value("")
    pool.get_by_role("button", name="Undo").click()
    expect(games(pool)).to_contain_text("68 games")


def test_students_lines_pasted_before_python_starts_all_count(reader):
    release = reader.hold_engine()
    pool = reader.open(TEACHER).part(POOL)
    for line in "Al, 3, 2", "Bo, 4, 1", "Cy, 5, 5":
        paste(reader, pool, line)
    release()
    expect(games(pool)).to_contain_text("12 games")
    paste(reader, pool, "Di, 1, 1")
    expect(games(pool)).to_contain_text("13 games")
    pool.get_by_role("button", name="Take them out").click()
    expect(games(pool)).to_contain_text("12 games")
