"""Every explorable on the built site, against the package in CPython."""

import random

from dicebook._chapters.outfoxed.explorables import PAWS, TURN
from playwright.sync_api import expect

from book import in_depth, parts
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.controls import Numbers
from dicebook._runtime.catalogue import find
from dicebook.parts import Recorder


def another_setting(control, chooser):
    if isinstance(control, Numbers):
        first = control.high if control.default[0] != control.high else control.low
        return control.write([first, *control.default[1:]])
    return chooser.choice(control.near())


def test_every_control_gives_the_packages_answer(shared):
    reader, slug = shared
    figures = reader.page.locator("figure[data-explorable]").all()
    found = [find(figure.get_attribute("data-explorable")).part for figure in figures]
    assert {part.id for part in found} == {part.id for part in parts(slug, Explorable)}
    # A recorder reads its counts from a text, which test_own_die.py tries.
    for part in (each for each in found if not isinstance(each, Recorder)):
        chooser, settings = random.Random(part.id), {}
        # Changes add up, so all but the first are past the frames that the build drew.
        for control in [*part.controls, *part.controls]:
            settings[control.name] = another_setting(control, chooser)
            reader.set(part, control, settings[control.name])
            hidden = reader.part(part).locator(".toggles input:checked")
            if hidden.count():  # Toggles past the current top keep their state, unseen.
                name = hidden.first.get_attribute("name")
                settings[name] = ",".join(box.get_attribute("value") for box in hidden.all())
            try:
                reader.sees(part, part.view(settings))
            except ValueError as complaint:
                expect(reader.settled(part).get_by_role("alert")).to_have_text(str(complaint))
        reader.press(part, "reset")
        reader.sees(part, part.view({}))
    reader.page.wait_for_function("location.search === '?read=all'")
    assert len(reader.page.workers) <= 1


@in_depth
def test_the_first_frames_are_there_with_scripts_off(new_reader, slug):
    reader = new_reader(java_script_enabled=False)
    reader.page.goto(f"{reader.base}chapters/{slug}.html")
    for part in parts(slug, Explorable):
        reader.sees(part, part.view({}))
    expect(reader.page.locator("[data-activity=simulation] .paper svg.plot").first).to_be_visible()
    exercise = reader.page.locator("[data-activity=exercise]").first
    exercise.get_by_text("Solution", exact=True).click()
    expect(exercise.locator("details[open] p")).to_be_visible()


def test_the_address_keeps_the_settings(reader):
    reader.chapter("outfoxed")
    reader.set(TURN, TURN.controls[0], "9")
    reader.set(TURN, TURN.controls[1], "5")
    reader.page.wait_for_function(
        "location.search == '?read=all&outfoxed-turn.dice=9&outfoxed-turn.rolls=5'"
    )
    reader.page.reload()
    reader.sees(TURN, TURN.view({"dice": "9", "rolls": "5"}))


def test_a_first_move_needs_no_python_and_a_second_waits_for_it(reader):
    release = reader.hold_engine()
    reader.chapter("outfoxed").set(TURN, TURN.controls[0], "5")
    reader.sees(TURN, TURN.view({"dice": "5"}))
    reader.set(TURN, TURN.controls[1], "6")
    expect(reader.part(TURN)).to_have_attribute("aria-busy", "true")
    expect(reader.part(TURN).get_by_text("Waiting for Python")).to_be_visible()
    release()
    reader.sees(TURN, TURN.view({"dice": "5", "rolls": "6"}))


def test_a_fast_drag_queues_nothing_and_ends_on_its_last_value(reader):
    reader.chapter("outfoxed", "?outfoxed-turn.rolls=5").ready()
    sent = reader.part(TURN).evaluate("""figure => {
        let sent = 0;
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (data) { sent += "ticket" in data; post.call(this, data); };
        const slider = figure.querySelector("[name=dice]");
        for (let dice = 1; dice <= 41; dice++) {
            slider.value = dice;
            slider.dispatchEvent(new Event("input", { bubbles: true }));
        }
        return new Promise(done => new MutationObserver(() => figure.ariaBusy == "false" && done(sent))
            .observe(figure, { attributes: true }));
    }""")  # noqa: E501
    assert sent == 2
    reader.sees(TURN, TURN.view({"dice": "41", "rolls": "5"}))


def test_typed_nonsense_gets_a_complaint_and_stays(reader):
    reader.chapter("outfoxed").set(PAWS, PAWS.controls[2], "0,1,<b>x")
    expect(reader.settled(PAWS).get_by_role("alert")).to_contain_text("“<b>x” is not one")
    expect(reader.part(PAWS).locator("[name=faces]")).to_have_value("0 1 <b>x")


def test_squares_swap_by_pointer_touch_and_keyboard(new_reader):
    reader = new_reader(has_touch=True).chapter("tic-tac-deal")
    board = reader.page.locator(".arrangement").first
    squares, field = board.locator(".square"), board.locator("input")
    order = field.input_value().split()

    def swapped(first, second):
        order[first], order[second] = order[second], order[first]
        expect(field).to_have_value(" ".join(order))

    squares.nth(0).drag_to(squares.nth(4))
    swapped(0, 4)
    squares.nth(1).tap()
    squares.nth(2).tap()
    swapped(1, 2)
    squares.nth(3).press("Enter")
    squares.nth(8).press("Space")
    swapped(3, 8)
    part = find(board.evaluate("box => box.closest('figure').id")).part
    reader.sees(part, part.view({field.get_attribute("name"): ",".join(order)}))


def test_a_page_with_no_widgets_never_loads_python(reader):
    reader.open("chapters/glossary.html").page.wait_for_load_state("networkidle")
    assert [url for url in reader.requests if "worker" in url or ".wasm" in url] == []
