"""The page's code cell: its editor, its drawings, and code that goes astray."""

import nbformat
from dicebook._chapters.outfoxed.explorables import TURN
from playwright.sync_api import expect

from dicebook._runtime.catalogue import find

CODE = find("outfoxed-code").part
DRAWING = """from fractions import Fraction
from dicebook.notebook import explore, show
import statistics, textwrap, difflib
def six(rolls=2): return 1 - Fraction(5, 6) ** rolls
print("before")
explore(six, rolls=(1, 9))
show({1: Fraction(1, 4), 2: Fraction(3, 4)})
show("de-mere-bet", rolls=25)"""
DEEP = """from functools import cache
@cache
def count(n): return n and 1 + count(n - 1)
count(20_000)"""


def test_the_editor_keeps_indents_undoes_a_reset_and_lets_the_keyboard_go(reader):
    reader.hold_engine()
    page = reader.chapter("outfoxed").page
    assert [url for url in reader.requests if "/editor-" in url] == []
    reader.type_code(CODE, "")
    page.keyboard.type("for n in (1, 2):\nprint(n)")
    assert reader.stored(CODE.id)["data"] == {"source": "for n in (1, 2):\n    print(n)"}
    editor = reader.part(CODE).locator(".cm-content")
    assert editor.locator("span").count() > 2
    assert reader.axe() == []
    page.keyboard.press("Tab")
    expect(reader.part(CODE).get_by_role("button", name="Run")).to_be_focused()
    reader.press(CODE, "reset")
    expect(editor).to_contain_text(CODE.text.splitlines()[0])
    editor.press("Control+z")
    expect(editor).to_have_text("for n in (1, 2):    print(n)")
    for _ in range(2):
        reader.press(CODE, "reset")
        expect(editor).to_contain_text(CODE.text.splitlines()[0])
    reader.press(CODE, "undo")
    expect(editor).to_have_text("for n in (1, 2):    print(n)")


def test_code_fits_a_phone_and_the_notebook_knows_its_site(reader):
    reader.hold_engine()
    page = reader.chapter("outfoxed").page
    page.set_viewport_size({"width": 375, "height": 700})
    reader.type_code(CODE, f"print({'1 + ' * 40}1)")
    boxes = page.locator(".cell_input .highlight, .cm-scroller")
    assert boxes.evaluate_all("all => all.filter(b => b.scrollWidth > b.clientWidth + 1)") == []
    size = page.locator(".cm-content").evaluate("box => parseFloat(getComputedStyle(box).fontSize)")
    assert size >= 16
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download as a notebook").click()
    assert saved.value.suggested_filename == "outfoxed.ipynb"
    install = nbformat.read(saved.value.path(), as_version=4).cells[0].source
    assert f'site = "{page.url.partition("chapters/")[0]}"' in install


def test_code_draws_and_whatever_goes_wrong_is_explained(reader):
    page = reader.chapter("outfoxed", f"?{CODE.id}.source=print(1)").page
    cell = reader.part(CODE)
    output, alert = cell.locator(".output"), cell.locator(".running").get_by_role("alert")
    expect(cell.locator("textarea")).to_have_value(CODE.text)  # Code never comes from a link.

    def run(source):
        reader.type_code(CODE, source)
        cell.get_by_role("button", name="Run").click()

    run(DRAWING)
    mine, bars, bet = (output.locator("figure").nth(i) for i in range(3))
    expect(mine).to_contain_text("11/36")
    expect(bars.get_by_role("img", name="75.00%")).to_be_visible()
    expect(bet).to_contain_text("50.55%")
    mine.locator('[type="range"]').fill("3")
    expect(mine).to_contain_text("91/216")
    assert "drawing" not in page.url

    run("def f(n=1):\n  while n == 2: pass\n  return 111 * n\nexplore(f, n=(1, 9))")
    for stop, other in ((cell, "3"), (mine, "4")):
        mine.get_by_label("Type a value").fill("1")
        expect(mine).to_contain_text("111")
        mine.get_by_role("button", name="Increase").click()
        stop.get_by_role("button", name="Stop").first.click()
        expect(mine.get_by_role("alert")).to_contain_text("Stopped")
        mine.get_by_label("Type a value").fill(other)
        expect(mine).to_contain_text(other * 3)
    run("import doctest\ndef f(): '>>> 1\\n2'\ndoctest.testmod()")
    expect(output).to_contain_text("failed=1, attempted=1")
    run("import unittest\nclass T(unittest.TestCase):\n  def test(t): t.fail()\nunittest.main()")
    expect(output).to_contain_text("FAILED (failures=1)")

    run("x = 1\nprint(y)")
    expect(alert).to_contain_text("Line 2: print(y)")
    run("import numpy")
    expect(alert).to_contain_text("standard library")
    assert alert.get_by_role("link").get_attribute("href").endswith("outfoxed.ipynb")

    run("print('so far')\nwhile True: pass")
    expect(output).to_have_text("so far")
    reader.set(TURN, TURN.controls[0], "8")
    reader.set(TURN, TURN.controls[1], "6")
    reader.sees(TURN, TURN.view({"dice": "8", "rolls": "6"}))
    reader.press(CODE, "stop")
    expect(alert).to_have_text("Stopped.")
    expect(output).to_have_text("so far")

    assert reader.errors == []
    run(DEEP)
    expect(alert).to_contain_text("called itself too many times")
    run("6 * 7")
    expect(output).to_have_text("42")
    reader.errors.clear()  # Pyodide logs the stack that it lost.
    with page.workers[-1].expect_event("close"):  # Which is how its memory comes back.
        run("heap = []\nwhile True: heap.append(bytes(10**8))")
        expect(alert).to_contain_text("ran out of memory")
