"""Homework and a chapter's work, from a student's page to the teacher's markbook."""

import csv
import json
import re
import textwrap
from random import Random

from playwright.sync_api import expect

from book import ROOT
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.views.figure import number_of
from dicebook._runtime.catalogue import chapter, find
from students import MAKERS, SOLUTION, answer, do_homework, homework_in

GUESS = find("outfoxed-guess").part
ONE_DIE = find("outfoxed-exercise-one-die").part

HOMEWORK = f"chapters/practice.html?practice.makers={MAKERS}&practice.set=7"
TEACHER = "chapters/teach/handed-in.html"
ZOE = (ROOT / "tests" / "data" / "summary-v1.txt").read_text(encoding="utf-8")


def paste(page, text):
    page.get_by_label("Paste their lines").fill(text)
    page.get_by_role("button", name="Add to the markbook").click()


def row(page, name):
    return page.locator(".marks tbody tr").filter(has=page.get_by_text(name, exact=True))


def test_a_homework_is_done_handed_in_and_marked(reader):
    page = reader.with_fixed_luck().open(HOMEWORK).page
    line, followed = do_homework(page, "=Al <b>Khan", Random(0))
    marks, numbers = sum(plan.marks for plan in followed), homework_in(page)["questions"]
    assert reader.axe() == []
    page.reload()
    expect(page.get_by_label("Your line")).to_have_value(line)
    expect(page.locator(".part-title")).to_contain_text(f"{marks} of 20 marks")
    page.set_viewport_size({"width": 320, "height": 700})
    for number in (3, 4):
        page.get_by_role("button", name=f"Question {number}").click()
        expect(page.locator(".asked form")).to_have_count(2)
        assert not reader.scrolls_sideways() and reader.axe() == []

    page.get_by_role("button", name="Hand in").click()
    page.once("dialog", lambda dialog: dialog.accept())
    reader.press("practice", "again")
    assert homework_in(page)["questions"][0]["name"] != numbers[0]["name"]
    answer(page.locator(".asked form").first, SOLUTION)
    page.get_by_role("button", name="Hand in").click()
    second_go = page.get_by_label("Your line").input_value()
    page.get_by_label("Your name").fill("Bobby")
    bobby = page.get_by_label("Your line").input_value()

    reader.open(TEACHER)
    expect(page.locator("main")).to_contain_text("self-reported")
    page.get_by_label("The class’s names").fill("=Al <b>Khan\nCy Roe\nBob Li")
    page.get_by_role("button", name="Save the register").click()
    quoted = textwrap.indent(textwrap.fill(f"Hello {line} {second_go}", 40), "> ")
    paste(page, f"{quoted}\n{bobby[:60]}")
    expect(page.locator(".told")).to_contain_text("Bobby’s line, on row")
    export = {
        "name": "form.csv",
        "mimeType": "text/csv",
        "buffer": f"9:01,{bobby}".encode("utf-16"),
    }
    page.get_by_label("Open a file").set_input_files(export)
    expect(page.locator(".settle")).to_contain_text(["“Bobby” is not on", "2 different lines"])
    expect(page.locator(".worded")).to_have_count(6)
    assert not reader.scrolls_sideways() and reader.axe() == []
    expect(page.get_by_role("button", name="go 2")).to_have_count(1)
    page.get_by_role("button", name="Give it to").first.dblclick()
    page.get_by_role("button", name=f"Count {marks}/20").click()
    expect(page.locator(".missing")).to_have_text("Missing: Cy Roe")
    expect(row(page, "=Al <b>Khan").locator("td").first).to_have_text(f"{marks}/20")

    turns = page.locator(".turns li")
    expect(turns).to_have_count(sum(bool(plan.turn) for plan in followed))
    turns.get_by_role("button", name="Put it on the board").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("What went wrong?")
    assert "Khan" not in page.get_by_role("dialog").text_content() and reader.axe() == []
    page.keyboard.press("Escape")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save as CSV").click()
    table = csv.reader(saved.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [cells[:2] for cells in table][1:] == [
        ["'=Al <b>Khan", str(marks)],
        ["Cy Roe", "missing"],
        ["Bob Li", "0"],
    ]

    other = reader.another_tab().open(TEACHER).page
    other.get_by_text("Classes", exact=True).first.click()
    other.get_by_role("button", name="New class").click()
    expect(page.locator(".marks")).to_have_count(0)
    page.get_by_label("Class", exact=True).select_option("Class 1")
    expect(other.locator(".missing")).to_have_text("Missing: Cy Roe")


def test_a_chapters_work_joins_what_the_last_release_stored(reader):
    page = reader.chapter("outfoxed", "?teach=1").page
    reader.set(GUESS, GUESS.control, "50")
    reader.press(GUESS, "commit")
    box, (trap, why) = reader.part(ONE_DIE), ONE_DIE.traps[0]
    for text, verdict in ((str(trap), "wrong-turn"), ("15/16", "right")):
        box.get_by_label("Your answer").fill(text)
        page.keyboard.press("Enter")
        expect(box).to_have_attribute("data-verdict", verdict)
        box.get_by_text("Solution", exact=True).click()
    page.get_by_text("Hand in this work").click()
    page.get_by_label("Your name").fill("Al")
    page.get_by_role("button", name="Copy my line").click()
    expect(page.locator(".ending [role=status]")).to_have_text("Copied.")
    assert reader.axe() == []

    diagram = next(part for part, _ in chapter("either-or").values() if isinstance(part, FillIn))
    form = reader.chapter("either-or").part(diagram)
    for field, gap in zip(form.locator(".gap input").all(), diagram.figure.gaps, strict=True):
        field.fill(str(number_of(gap.blank)))
    field.press("Enter")
    expect(page.locator(".work")).to_contain_text("Diagram 1 right, 1 try")
    with_diagram = page.get_by_label("Your line").input_value()

    stored = json.dumps({"version": 1, "data": {"text": ZOE + ZOE[:120]}})
    page.evaluate("text => localStorage['wrong-turns:class:summaries'] = text", stored)
    reader.open(TEACHER).page.get_by_label("Paste their lines").press("Control+V")
    expect(page.locator("[data-earlier]")).to_contain_text("Zoë’s summary is cut short")
    page.get_by_role("button", name="Add to the markbook").click()
    page.get_by_label("Show tries and hints").check()
    expect(row(page, "Zoë")).to_contain_text("“15/16”, right, 1 try, hint opened")
    expect(row(page, "Al")).to_contain_text("answered after the solution was opened, 2 tries")
    expect(row(page, "Al").locator("td").first).to_have_text(re.compile("^0/"))
    turns = page.locator(".turns li")
    expect(turns.first).to_contain_text("2Guess 1: Counting leavesAl · Zoë")
    expect(turns.filter(has_text=why)).to_contain_text("Exercise 1")
    worded = page.locator(".worded", has_text=ONE_DIE.question)
    expect(worded.locator("a")).to_have_attribute("href", f"../outfoxed.html#{ONE_DIE.id}")
    assert reader.axe() == []

    paste(page, with_diagram)
    expect(page.locator(".worded", has_text="Diagram 1")).to_contain_text(diagram.question)
    page.get_by_role("combobox", name="Show").select_option("All the work")
    expect(row(page, "Al").locator("td").first).to_have_text(re.compile("^1/"))
    expect(row(page, "Zoë")).to_contain_text("missing")
    assert reader.axe() == []
    page.get_by_role("button", name="Undo").dblclick()
    expect(page.locator(".marked h2")).to_have_text("Outfoxed")
    expect(page.locator(".marks tbody tr")).to_have_count(2)
    turns.first.get_by_role("link", name="The slide that answers it").click()
    expect(page.locator(".slide:visible")).to_have_attribute("data-part", f"{GUESS.id}-vote")
