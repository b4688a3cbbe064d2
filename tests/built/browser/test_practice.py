"""A student at mixed practice."""

import json

from playwright.sync_api import expect

from book import ROOT
from dicebook._runtime.bank import named
from students import SOLUTION, answer

# As version 0.2 stored it.
RELEASED = json.loads((ROOT / "tests" / "data" / "practice-v1.json").read_text(encoding="utf-8"))


def test_a_student_carries_on_from_the_last_release_with_the_chapters_that_they_choose(reader):
    page = reader.open("chapters/glossary.html").page
    stored = json.dumps({"version": 1, "data": RELEASED})
    page.evaluate("text => localStorage['wrong-turns:practice'] = text", stored)
    reader.open("chapters/practice.html?practice.chapters=galileo,de-mere,nowhere")
    part = reader.part("practice")
    form, score = part.locator("form").first, part.locator("[data-score]")
    expect(part.locator(".notice")).to_contain_text("nowhere")
    expect(form).to_contain_text(RELEASED["hand"]["asked"]["question"])
    expect(form.locator(".marking")).to_have_text("Right: 7.")
    answer(form, ["7.0"])
    expect(score).to_have_text("Right first time: 4 of 6.")

    def take(name):
        """Put a question of a known kind in hand, as another tab would."""
        hand = {"chapters": "de-mere", "seed": 5, "turn": 0, "name": name}
        data = reader.stored("practice")["data"] | {"hand": hand}
        page.evaluate(
            """text => { localStorage["wrong-turns:practice"] = text;
                dispatchEvent(new Event("storage")); }""",
            json.dumps({"version": 1, "data": data}),
        )
        expect(part).to_have_attribute("data-question", name)

    take("de-mere-at-least-one.2.6")
    answer(form, ["2/6"])
    expect(form).to_have_attribute("data-verdict", "wrong-turn")
    form.get_by_label("Your answer").fill("1")
    expect(form.locator(".marking")).to_be_empty()
    answer(form, ["11/36"])
    expect(score).to_have_text("Right first time: 4 of 7.")
    take("de-mere-at-least-one.2.4")
    answer(form, ["7/16"])
    expect(score).to_have_text("Right first time: 5 of 8.")
    take("de-mere-at-least-one.2.8")
    answer(form, SOLUTION)
    expect(form.locator("details a")).to_have_attribute("href", "de-mere.html")
    answer(form, ["15/64"])
    expect(score).to_have_text("Right first time: 5 of 9.")
    assert reader.axe() == []

    part.locator('[value="de-mere"]').uncheck()
    expect(part.get_by_role("alert")).to_contain_text("at least one chapter")
    part.locator('[value="either-or"]').check()
    first = reader.settled("practice").get_attribute("data-question")
    second = reader.press("practice", "next").get_attribute("data-question")
    assert first != second and named(first).chapter == named(second).chapter == "either-or"
    page.wait_for_url("**chapters=either-or")
    page.reload()
    expect(part).to_have_attribute("data-question", second)
    page.set_viewport_size({"width": 320, "height": 700})
    assert not reader.scrolls_sideways()


def test_the_first_question_needs_no_python_and_is_never_from_an_unchosen_chapter(reader):
    reader.hold_engine()
    asked = reader.open("chapters/practice.html").page.locator(".asked")
    expect(asked.get_by_role("button", name="Check")).to_be_visible()
    for link in ("practice.chapters=pepys", "practice.questions=3"):
        reader.open(f"chapters/practice.html?{link}")
        expect(asked).to_have_text("")
