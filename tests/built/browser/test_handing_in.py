"""A student's summary, and a teacher's page of them."""

import textwrap

from playwright.sync_api import expect

from book import ROOT
from dicebook._runtime.catalogue import find

GUESS = find("outfoxed-guess").part
ONE_DIE = find("outfoxed-exercise-one-die").part

TEACHER = "chapters/teach/handed-in.html"
# As version 1 wrote it. Later versions must still read this.
ZOE = (ROOT / "tests" / "data" / "summary-v1.txt").read_text(encoding="utf-8")
ZOES_ROW = [
    "“50%”, wrong turn",
    "found, 2 tries",
    "not found, answer opened",
    "“15/16”, right, 1 try, hint opened",
    "not tried",
]


def test_a_students_work_reaches_the_teacher(reader):
    page = reader.chapter("outfoxed", "?teach=1").page
    reader.set(GUESS, GUESS.control, "50")
    reader.press(GUESS, "commit")
    box, (trap, _) = reader.part(ONE_DIE), ONE_DIE.traps[0]
    for text, verdict in ((str(trap), "wrong-turn"), ("15/16", "right")):
        box.get_by_label("Your answer").fill(text)
        page.keyboard.press("Enter")
        expect(box).to_have_attribute("data-verdict", verdict)
        box.get_by_text("Solution", exact=True).click()
    page.get_by_text("Hand in this work").click()
    page.get_by_label("Your name").fill("<b>Al</b> Chapter: x")
    page.get_by_role("button", name="Copy my summary").click()
    expect(page.locator(".ending [role=status]")).to_have_text("Copied.")
    assert reader.axe() == []

    pasted = reader.open(TEACHER).page.get_by_label("Paste the summaries")
    expect(page.locator("main")).to_contain_text("self-reported")
    pasted.fill(ZOE)
    pasted.press("Control+V")
    row = page.get_by_role("row", name="<b>Al</b> Chapter; x")
    expect(row).to_contain_text("“15/16”, right, 2 tries, solution opened")
    turns = page.locator(".turns li")
    expect(turns).to_contain_text(["2 of 2 Guess 1: Counting leaves", "1 of 2 Exercise 1: "])
    assert reader.axe() == []

    page.reload()
    page.get_by_role("button", name="Clear", exact=True).dblclick()
    expect(turns).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(turns).to_have_count(2)


def test_summaries_are_read_as_they_really_arrive(reader):
    page = reader.open(TEACHER).page
    pasted, notices = page.get_by_label("Paste the summaries"), page.locator("main .notice")
    for text in (
        ZOE,
        f"Dear Miss,\r\n\r\n{ZOE.replace(chr(10), chr(13) + chr(10))}\r\nSent from my phone",
        textwrap.indent(textwrap.fill(ZOE, 30), "> > "),
        f'Timestamp\tWork\n1/2/2026 9:01\t"{ZOE}"\n',
        ZOE.replace(" ", "\u00a0").replace("“", '"').replace("”", '"'),
    ):
        pasted.fill(text)
        expect(page.get_by_role("row", name="Zoë").locator("td")).to_have_text(ZOES_ROW)
        expect(notices).to_have_count(0)

    for text, said, counted in (
        (ZOE + ZOE, "here twice, and counts once", 1),
        (ZOE + ZOE.replace("2 tries", "3 tries"), "different summaries", 2),
        (ZOE[:120] + "\n" + ZOE, "Zoë’s summary is cut short", 1),
        (ZOE + ZOE[40:], "lost its first line", 1),
        (ZOE.replace("version 1", "version 2"), "later edition", 0),
        (ZOE.replace("Chapter: Outfoxed", ""), "lines missing", 0),
        ("group, games, wins", "no summary here", 0),
    ):
        pasted.fill(text)
        expect(notices).to_contain_text(said)
        expect(page.locator("main tbody tr")).to_have_count(counted)
