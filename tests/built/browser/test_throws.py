"""Dice tumble, land on what Python rolled, and only then does the page say so."""

import re

from playwright.sync_api import expect

CHUCK, FOX = "chuck-a-luck-game", "outfoxed-game"

# Presses, and reports on the first frame and on the one in which the dice land.
THROW = """async (game) => {
    const frame = () => new Promise(requestAnimationFrame);
    const look = () => ({
        flying: !!game.querySelector("canvas"),
        busy: game.ariaBusy,
        news: game.querySelector(".summary").innerText,
        tally: game.querySelector(".tally ul").innerText,
    });
    game.scrollIntoView({ behavior: "instant" });
    game.querySelector(".primary").click();
    await frame();
    const first = look();
    while (game.ariaBusy === "true") await frame();
    return [first, look()];
}"""
# The marks on the sides are faint, so count the pips that are not.
PIPS = """(dice) => dice.map((die) =>
    [...die.querySelectorAll(".marks:not([opacity])")].map((marks) =>
        marks.getAttribute("d").split("M").length - 1))"""
FRAMES_AT_REST = """async () => {
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    let frames = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames++, ask(draw));
    await new Promise((done) => setTimeout(done, 300));
    return frames;
}"""


def cold(reader, slug="chuck-a-luck"):
    reader.hold_engine()
    return reader.chapter(slug).part(f"{slug}-game")


def test_the_words_and_tally_wait_and_the_faces_on_top_are_those_rolled(reader):
    game = cold(reader)
    first, landed = game.evaluate(THROW)
    assert first == {"flying": True, "busy": "true", "news": "", "tally": "No games yet"}
    assert not landed["flying"] and "1 game" in landed["tally"]
    rolled = [[int(face)] for face in re.findall(r"\d", landed["news"])[:3]]
    assert game.locator(".solid").evaluate_all(PIPS) == rolled
    expect(game.locator("[data-speaks]")).to_have_text(landed["news"])
    assert reader.page.evaluate(FRAMES_AT_REST) == 0
    assert reader.axe() == []


def test_with_reduced_motion_the_result_is_there_at_once(new_reader):
    first, landed = cold(new_reader(reduced_motion="reduce")).evaluate(THROW)
    assert first == landed and not first["flying"] and "1 game" in first["tally"]


def test_a_second_press_lands_the_dice_and_a_run_counts_every_game(reader):
    game = reader.chapter("chuck-a-luck").part(CHUCK)
    reader.ready()
    tally = game.evaluate("""async (game) => {
        game.scrollIntoView({ behavior: "instant" });
        game.querySelector(".primary").click();
        while (!game.querySelector("canvas")) await new Promise(requestAnimationFrame);
        game.querySelector("[data-action=run]").click();
        return game.querySelector(".tally ul").innerText;
    }""")
    assert "1 game" in tally
    expect(game.locator(".tally")).to_contain_text("51 games")
    assert len(reader.stored(CHUCK)["data"]["pooled"]) == 51

    game.get_by_role("button", name="Back the 2").press("Enter")
    expect(game.locator(".summary")).to_contain_text("Your coin is on the 2")


def test_a_sideways_flick_throws_and_an_upright_drag_does_not(reader):
    game = cold(reader)
    game.locator(".place").hover()
    box, mouse = game.locator(".place").bounding_box(), reader.page.mouse
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for across, down in ((10, -90), (-90, 10)):
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + across, y + down)
        mouse.up()
        played = "No games" not in reader.settled(CHUCK).locator(".tally").inner_text()
        assert played == (across < 0)


def test_the_rattle_is_silent_until_asked_for_and_is_then_remembered(reader):
    reader.context.add_init_script("""window.clacks = 0;
        AudioBufferSourceNode.prototype.start = () => window.clacks++;""")
    game = cold(reader)
    game.evaluate(THROW)
    assert reader.page.evaluate("clacks") == 0
    game.get_by_role("button", name="Sound off").click()
    reader.chapter("chuck-a-luck")
    expect(game.get_by_role("button", name="Sound on")).to_be_visible()
    game.evaluate(THROW)
    assert reader.page.evaluate("clacks") > 0


def test_a_game_in_mid_play_outlives_a_reload_and_is_counted_once(new_reader):
    reader = new_reader(reduced_motion="reduce").chapter("outfoxed")
    game = reader.part(FOX)

    def roll():
        game.locator(".primary").click()
        return reader.settled(FOX).locator(".summary").inner_text()

    def games():
        found = re.search(r"in (\d+) game", game.locator(".tally").inner_text())
        return int(found[1]) if found else 0

    reader.ready()
    while "1 roll left" not in (news := roll()):
        pass
    faces, before = game.locator(".solid").evaluate_all("d => d.map(e => e.dataset.face)"), games()
    reader.chapter("outfoxed")
    expect(game.locator(".summary")).to_have_text(news)
    assert game.locator(".solid").evaluate_all("d => d.map(e => e.dataset.face)") == faces
    roll()
    assert games() == before + 1
    assert reader.page.evaluate("Object.keys(sessionStorage).filter(k => /underway/.test(k))") == []


def test_a_game_does_not_look_ready_before_its_script_has_come(reader):
    held = []
    reader.context.route("**/book-*.js", lambda route: held.append(route))
    reader.page.goto(f"{reader.base}chapters/chuck-a-luck.html", wait_until="commit")
    roll = reader.part(CHUCK).locator(".primary")
    expect(roll).to_have_css("cursor", "progress")
    expect(roll).not_to_have_css("opacity", "1")
    held[0].continue_()
    expect(roll).to_have_css("opacity", "1")
