"""A student at mixed practice."""

from playwright.sync_api import expect

from dicebook._kit.paper.mixing import practice_question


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


def test_the_first_question_needs_no_python_and_is_never_from_an_unchosen_chapter(reader):
    reader.hold_engine()
    asked = reader.open("chapters/practice.html").page.locator(".asked")
    expect(asked).to_contain_text("?")
    reader.open("chapters/practice.html?practice.chapters=pepys")
    expect(asked).to_have_text("")
