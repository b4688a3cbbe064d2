"""A student at mixed practice, and a teacher making a quiz."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from dicebook._kit.paper.mixing import practice_question
from dicebook._runtime.tools.quiz import QUIZ
from dicebook._work import finish


def test_a_student_practises_the_chapters_that_they_choose(reader):
    reader.open("chapters/practice.html?practice.chapters=de-mere,nowhere")
    part = reader.settled("practice")
    field, score = part.get_by_label("Your answer"), part.locator("[data-score]")
    expect(part.locator(".notice")).to_contain_text("nowhere")

    def in_hand(*chapters):
        reader.settled("practice")
        hand = reader.stored("practice")["data"]["hand"]
        _, exercise = practice_question(chapters, hand["seed"], hand["turn"])
        expect(part.locator(".asked")).to_have_text(exercise.question)
        return exercise

    def answer(text, verdict):
        field.fill(text)
        field.press("Enter")
        expect(part).to_have_attribute("data-verdict", verdict)

    first = in_hand("de-mere")
    answer(str(first.traps[0][0]), "wrong-turn")
    field.fill("1")
    expect(part.locator(".marking")).to_be_empty()
    answer(first.answer_text, "right")
    expect(score).to_have_text("Right first time: 0 of 1.")

    reader.press("practice", "next")
    second = in_hand("de-mere")
    assert second.id != first.id and field.input_value() == ""
    answer(second.answer_text, "right")
    answer(second.answer_text, "right")
    expect(score).to_have_text("Right first time: 1 of 2.")
    assert reader.axe() == []

    reader.page.reload()
    assert in_hand("de-mere") == second
    expect(part).to_have_attribute("data-verdict", "right")

    part.locator('[value="de-mere"]').uncheck()
    expect(part.get_by_role("alert")).to_contain_text("at least one chapter")
    part.locator('[value="sticky-dice"]').check()
    third = in_hand("sticky-dice")
    part.get_by_text("Solution", exact=True).click()
    expect(part.locator("details a")).to_have_attribute("href", "sticky-dice.html")
    answer(third.answer_text, "right")
    expect(score).to_have_text("Right first time: 1 of 3.")
    reader.page.set_viewport_size({"width": 320, "height": 700})
    assert not reader.scrolls_sideways()


def test_a_teacher_prints_a_quiz_and_a_link_brings_it_back(new_reader):
    teacher = new_reader().open("chapters/teach/quiz.html")
    page, part = teacher.page, teacher.part("quiz")
    part.locator('[value="all-even"]').check()
    part.get_by_label("Versions").fill("201")
    expect(part.get_by_role("alert")).to_contain_text("from 1 to 200")
    expect(part.locator('[data-do="papers"]')).to_be_disabled()
    part.get_by_label("Versions").fill("3")
    part.get_by_label("Questions").fill("4")
    page.wait_for_url(re.compile(r"questions=4.*code=|code=.*questions=4"))
    link, shown = page.url, teacher.settled("quiz").locator(".quiz-paper").all_text_contents()
    asked = {name[5:]: text for name, (text,) in parse_qs(urlsplit(link).query).items()}
    asked |= {name: int(asked[name]) for name in ("seed", "questions", "versions")}
    keys = part.locator(".quiz-key").all_text_contents()
    for paper, text, key in zip(finish(QUIZ.reply(asked))["papers"], shown, keys, strict=True):
        assert paper["code"] in text and paper["code"] in key and str(asked["seed"]) not in text
        for question in paper["questions"]:
            assert question["question"] in text and question["solution"] not in text
            assert f"{question['answer']}. {question['solution']}" in key
    assert len(shown) == 3 and teacher.axe() == []

    page.evaluate("() => { window.print = () => {} }")
    for name, there, gone in (("keys", "Key to", "Probability quiz"), ("papers", "Name", "Key to")):
        teacher.press("quiz", name)
        page.emulate_media(media="print")
        printed = page.locator("body").inner_text()
        assert printed.count(there) == 3 and gone not in printed and "Moodle" not in printed
        head = part.locator(".sheet > header:visible").first  # Printed again on every page.
        expect(head).to_have_css("display", "table-header-group")
        expect(head).to_contain_text(re.compile(f"(?=.*{there}).*version 1"))
        page.emulate_media(media="screen")

    colleague = new_reader().open(link.removeprefix(teacher.base))
    again = colleague.settled("quiz")
    assert again.locator(".quiz-paper").all_text_contents() == shown
    expect(again.locator(".notice")).to_be_empty()
    assert colleague.press("quiz", "fresh").locator(".quiz-paper").all_text_contents() != shown
    colleague.open(re.sub(r"code=\d+", "code=old", link).removeprefix(teacher.base))
    expect(again.locator(".notice")).to_contain_text("will not fit")
    for bank in again.page.locator("a[download]").evaluate_all("all => all.map(a => a.href)"):
        assert again.page.request.get(bank).ok


def test_the_first_question_needs_no_python_and_is_never_from_an_unchosen_chapter(reader):
    reader.hold_engine()
    asked = reader.open("chapters/practice.html").page.locator(".asked")
    expect(asked).to_contain_text("?")
    reader.open("chapters/practice.html?practice.chapters=pepys")
    expect(asked).to_have_text("")
