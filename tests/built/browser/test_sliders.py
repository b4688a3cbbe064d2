"""Sliders can be aimed, and the address keeps in step with them."""

import re

from playwright.sync_api import expect

from dicebook._runtime.catalogue import find

BET, TURN, WORTH = (find(n).part for n in ("de-mere-bet", "outfoxed-turn", "super-ramvok-worth"))
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def control(reader, part, name):
    box = reader.part(part).locator(f'[data-control="{name}"]')
    return box, box.locator("[type=range]"), box.locator("[type=text]")


def swipe(reader, slider, start, across, down):
    """Put a finger on a slider, `start` of the way along it, and move it."""
    slider.evaluate("slider => slider.scrollIntoView({block: 'center', behavior: 'instant'})")
    box, devtools = slider.bounding_box(), reader.context.new_cdp_session(reader.page)
    x, y = box["x"] + start * box["width"], box["y"] + box["height"] / 2
    for n in range(9 if across or down else 1):
        point = {"x": x + across * n / 8, "y": y + down * n / 8}
        kind = "touchMove" if n else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_slider_is_aimed_by_finger_by_typing_and_by_steps(new_reader):
    reader = new_reader(**PHONE)
    reader.hold_engine()
    box, slider, typed = control(reader.chapter("de-mere"), BET, "rolls")
    swipe(reader, slider, 0.5, 0, 0)
    most = slider.get_attribute("max")
    expect(typed).not_to_have_value("24")
    assert abs(int(typed.input_value()) - int(most) / 2) < 5
    swipe(reader, slider, 0.5, 400, 0)
    expect(typed).to_have_value(most)

    typed.fill("98")
    expect(slider).to_have_value("98")
    box.get_by_role("button", name="Increase").tap()
    expect(typed).to_have_value("99")
    for text, lands, complaint in (("999", most, True), ("x", most, True), (" 24 ", "24", False)):
        typed.fill(text)
        typed.press("Enter")
        expect(typed).to_have_value(lands)
        expect(slider).to_have_value(lands)
        expect(box.locator(".slip")).to_have_text(f"From 1 to {most}." if complaint else "")

    typed.blur()
    slider.evaluate("slider => slider.scrollIntoView({block: 'center', behavior: 'instant'})")
    top = reader.page.evaluate("scrollY")
    swipe(reader, slider, 0.6, 3, -160)
    reader.page.wait_for_function("top => scrollY > top + 50", arg=top)
    assert (slider.input_value(), typed.input_value()) == ("24", "24")


def test_a_guess_can_be_typed_with_its_unit_or_as_a_chance(reader):
    reader.hold_engine()
    guess = reader.chapter("outfoxed").part("outfoxed-guess")
    typed = guess.locator("[type=text]")
    meant = {"37 %": 37, "1 in 4": 25, "0.6": 60, "1": 1, "100/3": 33, "0.2%": 0}
    for text, value in meant.items():
        typed.fill(text)
        typed.press("Enter")
        expect(typed).to_have_value(str(value))
    typed.fill("1/11")
    guess.get_by_role("button", name="Lock in").click()
    assert reader.stored("outfoxed-guess")["data"]["value"] == "9"


def test_a_link_sets_its_part_in_place_and_back_and_forward_follow(reader):
    reader.hold_engine()
    page = reader.chapter("outfoxed").page
    page.evaluate("window.samePage = true")
    _, dice, _ = control(reader, TURN, "dice")
    _, rolls, _ = control(reader, TURN, "rolls")
    rolls.fill("5")
    # A link as the build writes it, so that the test does not hang on the chapter's wording.
    link = f'<a class="preset" href="?{TURN.id}.dice=5#{TURN.id}">five dice</a>'
    page.locator("h1").evaluate("(h1, link) => h1.insertAdjacentHTML('afterend', link)", link)
    page.get_by_role("link", name="five dice").first.click()
    reader.sees(TURN, TURN.view({"dice": "5"}))
    expect(reader.part(TURN)).to_be_in_viewport()
    for go, settings in ((page.go_back, ("3", "5")), (page.go_forward, ("5", "3"))):
        go()
        expect(dice).to_have_value(settings[0])
        expect(rolls).to_have_value(settings[1])
        assert (f"{TURN.id}.dice=5" in page.url) == (settings[0] == "5")
    assert page.evaluate("window.samePage")


def test_slow_work_stops_and_keeps_its_settings(reader):
    reader.chapter("super-ramvok", f"?{WORTH.id}.cost=2").ready()
    figure = reader.settled(WORTH)
    # Pressed from inside the page, as soon as the work reports any progress.
    figure.evaluate("""figure => new MutationObserver((_, watcher) => {
        watcher.disconnect();
        figure.querySelector("[data-do=stop]:not([hidden])").click();
    }).observe(figure.querySelector("progress"), { attributeFilter: ["value"] })""")
    _, sides, _ = control(reader, WORTH, "sides")
    sides.fill("20")
    expect(figure.get_by_role("alert")).to_contain_text("Stopped")
    expect(figure).to_have_attribute("aria-busy", "false")
    expect(sides).to_have_value("20")
    figure.get_by_role("button", name="Carry on").click()
    reader.sees(WORTH, WORTH.view({"sides": "20", "cost": "2"}))


def test_a_panel_holds_its_height_only_while_a_slider_is_held(reader):
    reader.hold_engine()
    _, slider, _ = control(reader.chapter("outfoxed"), TURN, "dice")
    view, mouse = reader.part(TURN).locator("[data-view]"), reader.page.mouse
    slider.hover(position={"x": 10, "y": 12})
    mouse.down()
    mouse.move(slider.bounding_box()["x"] + 22, slider.bounding_box()["y"] + 12)
    expect(view).to_have_attribute("style", re.compile("min-height"))
    mouse.up()
    expect(view).not_to_have_attribute("style", re.compile("min-height"))


def test_a_held_square_shows_it_and_is_let_go(reader):
    reader.hold_engine()
    page = reader.chapter("tic-tac-deal").page
    board = page.locator(".arrangement").first
    squares, held = board.locator(".square"), board.locator("[aria-pressed=true]")
    order = board.locator("input").input_value()
    squares.nth(0).hover()
    page.mouse.down()
    squares.nth(4).hover(force=True)
    expect(squares.nth(0)).to_have_class(re.compile("dragged"))
    expect(squares.nth(4)).to_have_class(re.compile("target"))
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(held).to_have_count(0)
    squares.nth(1).click()
    expect(held).to_have_count(1)
    reader.press(board.evaluate("box => box.closest('figure').id"), "reset")
    expect(held).to_have_count(0)
    assert board.locator("input").input_value() == order


def test_drawings_bring_their_own_ground_to_forced_colours(new_reader):
    reader = new_reader(forced_colors="active", color_scheme="light")
    reader.hold_engine()
    page = reader.chapter("outfoxed").page
    for theme, dark in (("dark", True), ("light", False)):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        for drawing in ("svg.plot", "svg.diagram"):
            ground = page.locator(drawing).first.evaluate(
                "d => getComputedStyle(d).backgroundColor"
            )
            red, _, _, *see_through = map(float, re.findall(r"[\d.]+", ground))
            assert (red < 128, see_through) == (dark, [])
