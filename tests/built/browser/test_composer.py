"""A teacher at the composer: on screen, on paper and in Word."""

import re
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree
from zipfile import ZipFile

from playwright.sync_api import expect

from book import SCHOOL_LESSONS
from dicebook._kit.paper.maker import LEVELS
from dicebook._runtime.catalogue import lesson

PAGE = "chapters/teach/quiz.html"
TOTAL, VENN = "galileo-total-of-two", "either-or-survey-venn"
OWN = '<img src=x onerror="alert(1)"> Zoë & 1/2, 100%'


def paper(reader):
    """Version 1, once the page has caught up."""
    reader.page.wait_for_selector("#quiz.settled")
    return reader.settled("quiz").locator(".quiz-paper").first


def names(reader):
    paper(reader)
    return parse_qs(urlsplit(reader.page.url).query)["quiz.paper"][0].split(",")


def edit(reader, number, label):
    group = paper(reader).get_by_role("group", name=f"Question {number}", exact=True)
    group.get_by_role("button", name=label).press("Enter")
    return names(reader)


def sides(page):
    """The width of each printed page, in points."""
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)", page.pdf(prefer_css_page_size=True))
    return list(map(int, boxes))


def word(page):
    """The Word file's body, its running heads, and how many pictures it holds."""
    with page.expect_download() as download:
        page.locator('[data-download="docx"]').click()
    with ZipFile(download.value.path()) as file:
        body = ElementTree.fromstring(file.read("word/document.xml"))
        heads = (file.read(name) for name in file.namelist() if name.startswith("word/header"))
        heads = ["".join(ElementTree.fromstring(head).itertext()) for head in heads]
        return body, heads, sum(name.endswith(".png") for name in file.namelist())


def test_a_teacher_makes_a_paper_their_own_by_keyboard_on_a_phone(new_reader):
    teacher = new_reader(viewport={"width": 375, "height": 700})
    page = teacher.open(f"{PAGE}?quiz.paper={TOTAL}.6.8,{TOTAL}.4.5&quiz.versions=2").page
    part, (eight, five) = teacher.part("quiz"), names(teacher)
    expect(part.locator("[data-total]")).to_have_text("2 questions, 4 marks")
    assert edit(teacher, 1, "Move down") == [five, eight]
    rolled, kept = edit(teacher, 1, "New numbers")
    assert rolled.startswith(TOTAL) and rolled not in (five, eight) and kept == eight
    expect(page.locator(":focus")).to_have_text("New numbers")
    swapped, _ = edit(teacher, 1, "Swap")
    assert swapped.startswith("galileo-") and not swapped.startswith(TOTAL)
    part.get_by_role("button", name="Undo").press("Enter")
    page.wait_for_url(lambda url: rolled in url)
    assert edit(teacher, 1, "Remove") == [eight]

    part.locator(".bank > summary").press("Enter")
    part.locator('[data-shelf="either-or"] summary').press("Enter")
    part.locator(f'[value="{VENN}"]').press("Space")
    assert names(teacher)[1].startswith(VENN)
    part.get_by_role("button", name="Add your own").press("Enter")
    page.keyboard.insert_text(OWN)
    page.get_by_label("Answer, for the key").fill("<b>No</b>")
    page.keyboard.press("Escape")
    expect(part.locator("[data-total]")).to_have_text("3 questions, 9 marks")
    part.get_by_role("textbox", name="Title").fill("<i>9B</i>")
    page.wait_for_url(re.compile("9B"))
    assert OWN in paper(teacher).text_content() and "5/36" not in paper(teacher).text_content()
    assert teacher.axe() == [] and not teacher.scrolls_sideways()

    body, heads, pictures = word(page)
    written = "".join(body.itertext())
    assert written.count(OWN) == 2 == written.count("<b>No</b>") == written.count("[3]") // 2
    assert ["5", "36"] in [list(each.itertext()) for each in body.findall(".//{*}oMath/{*}f")]
    assert pictures == 3  # One blank Venn diagram, and a filled one for each version.
    for version in (1, 2):
        assert any(f"<i>9B</i>, version {version}" in head and "Name" in head for head in heads)
    part.get_by_label("with keys").uncheck()
    assert "<b>No</b>" not in "".join(word(page)[0].itertext())

    part.get_by_role("button", name="Set as homework").press("Enter")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Questions").fill("3")
    link = f"chapters/practice.html?practice.makers={TOTAL},{VENN},{TOTAL}&practice.set=1"
    expect(dialog.get_by_label("link")).to_have_value(teacher.base + link)
    expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    expect(dialog).to_contain_text("Your own questions are left out")
    assert teacher.axe() == []
    dialog.get_by_label("Questions").fill("21")
    expect(dialog.get_by_role("alert")).to_contain_text("from 1 to 20")

    shown, address = part.locator(".sheet").all_text_contents(), page.url.removeprefix(teacher.base)
    colleague = new_reader().open(address)
    paper(colleague)
    assert colleague.page.locator(".sheet").all_text_contents() == shown
    expect(colleague.part("quiz").locator(".notice")).to_be_empty()
    colleague.open(address.replace(eight, five))
    expect(colleague.part("quiz").locator(".notice")).to_contain_text("will not fit")


def test_a_released_link_prints_from_disk_with_its_head_on_every_page(new_reader, unzipped):
    link = "quiz.chapters=galileo,de-mere&quiz.questions=10&quiz.versions=3&quiz.seed=7"
    teacher = new_reader(unzipped).open(f"{PAGE}?{link}&quiz.code=67421")
    page, part = teacher.page, teacher.part("quiz")
    expect(paper(teacher)).to_contain_text("paper 67421")
    expect(part.locator(".notice")).to_be_empty()
    part.get_by_label("Versions (").fill("201")
    expect(part.get_by_role("alert")).to_contain_text("from 1 to 200")
    expect(part.locator('[data-do="papers"]')).to_be_disabled()
    part.get_by_label("Versions (").fill("3")
    expect(paper(teacher)).to_contain_text("paper 67421")

    page.evaluate("() => { window.print = () => {} }")
    for name, there, gone in (("keys", "Key to", "Name"), ("papers", "Name", "Key to")):
        teacher.press("quiz", name)
        page.emulate_media(media="print")
        printed = page.locator("body").inner_text()
        assert printed.count(there) == 3 and gone not in printed
        assert "Moodle" not in printed and "New numbers" not in printed
        head = part.locator(".sheet > header:visible").first  # Printed again on every page.
        expect(head).to_have_css("display", "table-header-group")
        expect(head).to_contain_text(re.compile(f"(?=.*{there}).*version 1"))
        page.emulate_media(media="null")
    for size, width in (("A4", 594), ("Letter", 612)):
        part.locator('[name="paper-size"]').select_option(size)
        assert sides(page) == [width] * 6
    assert word(page)[0].findall(".//{*}oMath")


def test_every_question_sheet_opens_with_an_example_and_fits_two_sides(reader):
    page = reader.open("chapters/teach/either-or.html").page
    page.get_by_role("link", name="Stretch", exact=True).click()
    expect(paper(reader).locator("h2")).to_have_text("Either, or: Stretch")
    part, spilt = reader.part("quiz"), []
    for slug in SCHOOL_LESSONS:
        part.locator('[name="lesson"]').select_option(slug)
        for level in LEVELS:
            part.get_by_label(level, exact=True).check()
            expect(paper(reader).locator("h2")).to_have_text(f"{lesson(slug).title}: {level}")
            expect(paper(reader).locator("h2 + *")).to_contain_text("Worked example")
            for size in ("A4", "Letter"):
                part.locator('[name="paper-size"]').select_option(size)
                spilt += [(slug, level, size)] * (len(sides(page)) > 2)
    assert spilt == []
    for bank in page.locator("a[download]").evaluate_all("all => all.map(a => a.href)"):
        assert page.request.get(bank).ok


def test_a_worksheet_and_its_key_are_saved_for_word(reader):
    questions = lesson("either-or").questions(0)
    for ending, field in (("", "text"), ("-key", "answer")):
        page = reader.open(f"chapters/teach/worksheets/either-or-a{ending}.html").page
        body, (head,), pictures = word(page)
        assert pictures == sum(question.diagram is not None for question in questions) > 0
        assert ("Key A" if ending else "Worksheet AName") in head
        written = "".join(body.itertext())
        for question in questions:
            assert all(each in written for each in re.findall(r"\w+", getattr(question, field)))
