"""Games keep faith with the player, from the first press."""

import json
import re
import time

from playwright.sync_api import expect

from benchmarks.chromium import launch
from dicebook._runtime.catalogue import find
from reader import Reader

GALILEO, RAMVOK, STICKY, FOUR = (
    find(f"{slug}-game").part for slug in ("galileo", "super-ramvok", "sticky-dice", "four-numbers")
)
CHUCK = "chuck-a-luck-game"


def move(reader, game, action):
    return reader.part(game).locator(f'[data-action="{action}"]')


def games(page, game):
    saved = page.evaluate("id => localStorage[`wrong-turns:${id}`]", game.id)
    return sum(count for count, _ in json.loads(saved)["data"]["tally"].values()) if saved else 0


def purse(reader):
    """The coins in the player's stacks, and the one on the cloth."""
    coins = reader.settled(CHUCK).locator("[data-key*=coin]")
    places = coins.evaluate_all("coins => coins.map(coin => coin.getAttribute('transform'))")
    return 1 + sum(float(place.split("(")[1].split()[0]) < 150 for place in places)


def test_the_first_presses_need_no_python_and_it_takes_over_without_a_seam(reader):
    release = reader.hold_engine()
    box, roll = reader.chapter("chuck-a-luck").part(CHUCK), move(reader, CHUCK, "roll")
    start, played = purse(reader), 0
    while roll.get_attribute("aria-pressed") != "true":
        reader.settled(CHUCK)
        roll.click()
        played += 1
    assert played > 1
    roll.click()
    roll.click()
    release()
    # Python carries on with the purse that the build began.
    expect(box.locator(".tally")).to_contain_text(f"{played} games")
    assert purse(reader) == start + reader.stored(CHUCK)["data"]["tally"][""][1]
    expect(roll).not_to_have_attribute("aria-pressed", "true")
    expect(box.locator("[data-speaks]")).to_have_text(box.locator(".summary").inner_text())

    roll.dblclick()  # The same move twice is two games.
    expect(box.locator(".tally")).to_contain_text(f"{played + 2} games")

    # A second tab plays one more, from the build, and each tab ends with the whole count.
    other = reader.another_tab().chapter("chuck-a-luck")
    move(other, CHUCK, "roll").click()
    for tab in (reader, other):
        expect(tab.part(CHUCK).locator(".tally")).to_contain_text(f"{played + 3} games")
    other.press(CHUCK, "reset")
    expect(box.locator(".tally li")).to_have_text("No games yet")
    assert purse(reader) == start
    roll.click()
    expect(other.part(CHUCK).locator(".tally")).to_contain_text("1 game,")
    assert reader.stored(CHUCK)["data"]["tally"][""][0] == 1


def test_two_pages_with_one_game_share_a_tally_through_the_cache(playwright, base):
    with launch(playwright) as browser:
        reader = Reader(browser.new_context(), base).chapter("galileo", f"?only={GALILEO.id}")
        reader.ready()
        reader.page.evaluate("window.cached = true")
        reader.chapter("galileo").ready()
        for _ in range(10):
            move(reader, GALILEO, 10).click()
        expect(reader.part(GALILEO).locator(".tally li")).to_contain_text("in 10 games")
        reader.page.go_back(wait_until="commit")
        # Playwright's locators lose a page that comes out of the cache, so ask the browser itself.
        script = """new Promise(requestAnimationFrame).then(() => new Promise(done => {
            const tally = document.querySelector(".tally ul"), before = tally.innerText;
            new MutationObserver(() => done([window.cached, before, tally.innerText]))
                .observe(tally, { childList: true });
            document.querySelector("[data-action='10']").click();
        }))"""
        asked = {"expression": script, "returnByValue": True, "awaitPromise": True}
        answer = reader.context.new_cdp_session(reader.page).send("Runtime.evaluate", asked)
        cached, before, after = answer["result"]["value"]
        assert cached and "in 10 games" in before and "in 11 games" in after


def test_a_waiting_pick_is_not_undone_by_pressing_again(reader):
    release = reader.hold_engine()
    box = reader.chapter("four-numbers").part(FOUR)
    for number in (5, 6, 7, 8):
        move(reader, FOUR, number).click()
    expect(move(reader, FOUR, 8)).to_have_attribute("aria-pressed", "true")
    move(reader, FOUR, 8).click()
    release()
    reader.settled(FOUR)
    expect(box.locator(".summary")).to_have_text("Your four flags are flying.")
    for number in (5, 6, 7, 8):
        expect(move(reader, FOUR, number)).to_have_accessible_name(re.compile("yours"))


def double_tap(reader, piece):
    """Two taps, stamped 150 ms apart so that a busy machine cannot part them."""
    piece.scroll_into_view_if_needed()
    corner, now = piece.bounding_box(), time.time()
    devtools = reader.context.new_cdp_session(reader.page)
    for ms, down in ((0, True), (40, False), (150, True), (190, False)):
        touch = {"type": "touchStart" if down else "touchEnd", "timestamp": now + ms / 1000}
        points = [{"x": corner["x"] + 20, "y": corner["y"] + 5}] if down else []
        devtools.send("Input.dispatchTouchEvent", touch | {"touchPoints": points})


def test_a_double_click_or_tap_does_not_play_what_appears_under_it(new_reader):
    for touch in (False, True):
        reader = new_reader(has_touch=touch, reduced_motion="reduce")
        reader.hold_engine()
        buy = move(reader.chapter("super-ramvok"), RAMVOK, "buy")
        reader.page.evaluate("""() => addEventListener("click",
            ({ target }) => (window.pressed ??= []).push(target.dataset.action), true)""")
        if touch:
            double_tap(reader, buy)
        else:
            buy.dblclick(position={"x": 20, "y": 5})
        reader.page.wait_for_function("String(window.pressed) == 'buy,take'")
        expect(reader.part(RAMVOK)).to_have_attribute("aria-busy", "false")
        expect(move(reader, RAMVOK, "take")).to_be_visible()
        assert games(reader.page, RAMVOK) == 0

    reader = new_reader().chapter("sticky-dice")
    move(reader, STICKY, "roll").click()
    reader.settled(STICKY)
    for die in range(4):
        move(reader, STICKY, die).dblclick()
        expect(move(reader, STICKY, die)).to_have_accessible_name(re.compile("picked"))
    move(reader, STICKY, "freeze").dblclick()
    expect(reader.settled(STICKY).locator("[data-view]")).to_contain_text("You score")
    assert games(reader.page, STICKY) == 1
