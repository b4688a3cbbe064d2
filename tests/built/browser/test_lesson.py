"""A lesson on paper, and its keys kept from students."""

import re

from playwright.sync_api import expect

from book import every_chapter, parts
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.questions import Flaw
from dicebook._kit.paper.lesson import VERSIONS
from dicebook._runtime.catalogue import lesson

TEACHER = "chapters/teach/outfoxed.html"


def sheets_of_paper(page, size):
    page.get_by_label("Paper").select_option(size)
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


def test_a_plan_leads_to_its_worksheets_and_keys(reader):
    page = reader.page
    for name, sheets in (("Worksheet A", 2), ("Key A", 1)):
        reader.open(TEACHER).page.get_by_role("link", name=name).click()
        expect(page.locator(".sheet .kicker")).to_contain_text(name)
        assert sheets_of_paper(page, "A4") == sheets


@every_chapter
def test_a_worksheet_is_two_sides_and_its_key_one(reader, slug):
    for number, version in enumerate(VERSIONS):
        answers = [question.answer for question in lesson(slug).questions(number)]
        for ending, sides, shown in (("", 2, []), ("-key", 1, answers)):
            page = reader.open(
                f"chapters/teach/worksheets/{slug}-{version.lower()}{ending}.html"
            ).page
            assert page.locator(".answer").all_text_contents() == shown
            assert [sheets_of_paper(page, size) for size in ("A4", "Letter")] == [sides, sides]


def test_students_find_no_key_in_the_sidebar_or_the_search(reader):
    page = reader.open("search.html?q=dice").page
    expect(page.locator(".search-summary")).to_contain_text("places with")
    links = page.locator("#search-results a, .contents a").evaluate_all(
        "all => all.map(a => a.href)"
    )
    assert any("outfoxed" in link for link in links)
    assert [link for link in links if "/teach/" in link and "teach/index" not in link] == []


def test_a_chapter_prints_for_students_without_its_solutions(reader):
    exercises, flaws = parts("outfoxed", Exercise), parts("outfoxed", Flaw)
    steps = [step for flaw in flaws for step in flaw.steps]
    asked = [each.question for each in exercises] + [step.claim for step in steps]
    answers = [text for each in exercises for text in (each.hint, each.solution)]
    answers += [step.reply for step in steps if step.flawed]

    def printed(texts):
        reader.page.emulate_media(media="print")
        reader.page.evaluate("dispatchEvent(new Event('beforeprint'))")
        paper = reader.page.locator("main").inner_text()
        reader.page.emulate_media(media="screen")
        return [text for text in texts if text in paper]

    reader.hold_engine()
    page = reader.open("chapters/outfoxed.html?read=all").page
    for step in page.locator(".steps button").all():
        step.click()  # The teacher's own tries must not reach the paper.
    assert printed(answers) == answers
    reader.open(TEACHER).page.get_by_role("link", name="Print it for students").click()
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_visible()
    page.wait_for_selector("html.live")
    assert printed(asked + answers) == asked
    looks = (
        "all => all.map((li) => getComputedStyle(li)).map((look) => look.border + look.background)"
    )
    assert len(set(page.locator(".steps > li").evaluate_all(looks))) == 1
