"""Each chapter as a student would go through it, with wrong answers as well as right ones."""

import random
from unicodedata import normalize
from urllib.parse import parse_qsl, urlsplit

from dicebook._chapters.outfoxed.simulation import SIMULATION
from playwright.sync_api import expect

from book import parts
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.game import Game
from dicebook._kit.activities.questions import Flaw, Reveal
from dicebook._kit.activities.simulation import Simulation
from dicebook._kit.controls import Choice
from dicebook._runtime.catalogue import find
from dicebook._runtime.code import Code
from dicebook._work import finish
from dicebook.formats import decimal

FOUR_DICE = find("outfoxed-exercise-four-dice").part
# A formula is on the page three times: drawn, spoken, and on one line for copying.
AS_COPIED = """words => {
    const copy = words.cloneNode(true);
    for (const formula of copy.querySelectorAll(".katex")) formula.remove();
    return copy.textContent;
}"""


def letters(text):
    return "".join(filter(str.isalnum, normalize("NFKC", text)))


def play_a_game(reader, game):
    chooser, box = random.Random(0), reader.part(game)
    for _ in range(400):
        main = box.locator(".primary[data-action]")
        moves = main if main.count() and chooser.random() < 0.7 else box.locator("[data-action]")
        moves.nth(chooser.randrange(moves.count())).press("Enter")
        if "No games yet" not in reader.settled(game).locator(".tally").inner_text():
            return box.locator(".tally ul").inner_text()
    raise AssertionError(f"{game.id} never ended")


def make_a_guess(reader, reveal):
    control = reveal.guess.control
    value = control.near()[0]
    reader.set(reveal.guess, control, value)
    reader.press(reveal.guess, "commit")
    words = control.options[value] if isinstance(control, Choice) else value.replace("-", "−")
    for text in (words, *(answer.value for answer in reveal.answers)):
        expect(reader.part(reveal).locator(".stats")).to_contain_text(text)
    return words


def blame_every_step(reader, flaw):
    for step, item in zip(flaw.steps, reader.part(flaw).locator("li").all(), strict=True):
        expect(item.locator(".reply")).to_be_hidden()
        item.get_by_role("button").click()
        verdict = "That is the flaw." if step.flawed else "This step holds."
        expect(item.locator(".reply")).to_be_visible()
        assert letters(item.locator(".reply").evaluate(AS_COPIED)) == letters(verdict + step.reply)


def answer(reader, exercise, text):
    box = reader.part(exercise)
    box.get_by_label("Your answer").fill(text)
    box.get_by_role("button", name="Check").click()
    return reader.settled(exercise)


def typed(exercise, value):
    return decimal(value, 0 if exercise.asks == "count" else exercise.places).replace(",", "")


def settings_in_link(reader, simulation, games):
    reader.page.wait_for_function(
        "([key, games]) => new URLSearchParams(location.search).get(key) == games",
        arg=[f"{simulation.id}.games", games],
    )
    pairs = parse_qsl(urlsplit(reader.page.evaluate("location.href")).query)
    return {key.split(".")[1]: text for key, text in pairs if key.startswith(f"{simulation.id}.")}


def check_access(reader):
    """Dark on a phone and light when wide, with every fold open. The page is left as it was."""
    page, wide = reader.page, reader.page.viewport_size
    shut = page.evaluate_handle("[...document.querySelectorAll('details:not([open])')]")
    shut.evaluate("folds => folds.forEach((fold) => (fold.open = true))")
    for theme, size in (("dark", {"width": 375, "height": 700}), ("light", wide)):
        page.set_viewport_size(size)
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert not reader.scrolls_sideways()
        assert reader.axe() == [], theme
    shut.evaluate("folds => folds.forEach((fold) => (fold.open = false))")


def test_a_student_works_through_the_chapter(shared):
    reader, slug = shared
    # Other tests share the page.
    afresh = '.tally [data-do="reset"], [data-activity=flaw] [data-do="again"]'
    reader.page.locator(afresh).evaluate_all("all => all.forEach((each) => each.click())")
    games = [game for game in parts(slug, Game) if game.spec()["scored"]]
    assert reader.page.locator(".tally:visible").count() == len(games)
    tallies = {game.id: play_a_game(reader, game) for game in games}
    guesses = {reveal.id: make_a_guess(reader, reveal) for reveal in parts(slug, Reveal)}
    for flaw in parts(slug, Flaw):
        blame_every_step(reader, flaw)
    for simulation in parts(slug, Simulation):
        reader.press(simulation, "reset")
        for more in (1, 100):
            reader.part(simulation).locator(f'[data-games="{more}"]').click()
        # The same seed plays the same games in the browser as in CPython.
        link = settings_in_link(reader, simulation, 101)
        runs = finish(simulation.play(int(link["seed"]), 101))
        reader.sees(simulation, simulation.view(runs, exact="exact" not in link))
    for exercise in parts(slug, Exercise):
        for value, turn in exercise.traps[:1]:
            expect(answer(reader, exercise, typed(exercise, value))).to_contain_text(turn)
        right = answer(reader, exercise, typed(exercise, exercise.answer))
        expect(right.get_by_role("status")).to_contain_text(f"Right: {exercise.answer_text}")
    for code in parts(slug, Code):
        reader.type_code(code, f"{code.text}\nprint('mine')")
        output = reader.press(code, "run").locator(".output")
        assert output.text_content() == f"{code.spec()['output']}mine\n"
    check_access(reader)

    later = reader.another_tab()
    later.page.route("**/worker-*.js", lambda _: None)  # What was saved shows without Python.
    later.chapter(slug)
    for part_id, text in (tallies | guesses).items():
        expect(later.part(part_id).locator(".tally, .tone-you").last).to_contain_text(
            text, use_inner_text=True
        )
    assert later.page.locator("[data-verdict=right]").count() == len(parts(slug, Exercise))
    later.page.close()


def test_an_answer_given_while_python_starts_is_marked(reader):
    release = reader.hold_engine()
    reader.chapter("outfoxed").part(FOUR_DICE).get_by_label("Your answer").fill("(7/8)^4")
    reader.page.keyboard.press("Enter")
    expect(reader.part(FOUR_DICE).get_by_text("Waiting for Python")).to_be_visible()
    release()
    expect(reader.settled(FOUR_DICE)).to_have_attribute("data-verdict", "right")


def test_an_answer_that_cannot_be_read_is_explained(reader):
    reader.chapter("outfoxed")
    for text in ("9^9^9", "__import__('os')", "1/0"):
        box = answer(reader, FOUR_DICE, text)
        assert box.get_by_role("alert").inner_text()
        expect(box.get_by_label("Your answer")).to_have_value(text)


def test_a_link_replays_a_simulation(reader):
    reader.chapter("outfoxed", f"?{SIMULATION.id}.seed=77&{SIMULATION.id}.games=2500")
    reader.sees(SIMULATION, SIMULATION.view(finish(SIMULATION.play(77, 2500))))


def test_a_simulation_has_the_readers_own_luck_and_keeps_its_answer_until_asked(new_reader):
    seeds = set()
    for reader in (new_reader(), new_reader()):
        box = reader.chapter("outfoxed").part(SIMULATION)
        expect(box.locator("[data-view]")).not_to_contain_text("Exact")
        box.locator('[data-games="100"]').click()
        seeds.add(settings_in_link(reader, SIMULATION, 100)["seed"])
    assert len(seeds) == 2
    played = reader.settled(SIMULATION).locator("[data-view] .stats").inner_text()
    reader.page.reload()
    expect(box.locator("[data-view] .stats")).to_have_text(played, use_inner_text=True)
    expect(box.locator("[data-view]")).not_to_contain_text("Exact")
    expect(reader.press(SIMULATION, "exact").locator("[data-view]")).to_contain_text("Exact: 66.99")
    reader.press(SIMULATION, "reset").locator('[data-games="10"]').click()
    assert settings_in_link(reader, SIMULATION, 10)["seed"] not in seeds

    # A link from before readers had luck of their own leaves the seed out.
    reader.chapter("outfoxed", f"?{SIMULATION.id}.games=300", held=True)
    reader.sees(SIMULATION, SIMULATION.view(finish(SIMULATION.play(1, 300))))


def test_an_exercise_helps_in_order_and_its_mark_goes_with_its_answer(reader):
    box = reader.chapter("outfoxed").part(FOUR_DICE)
    solution, show = box.get_by_text("Solution", exact=True), box.get_by_text("Show me")
    expect(solution).to_be_hidden()
    expect(show).to_be_hidden()
    box.get_by_text("Hint", exact=True).click()
    show.click()
    expect(box.get_by_text(FOUR_DICE.solution)).to_be_visible()
    expect(solution).to_be_focused()
    reader.press(FOUR_DICE, "again")
    expect(solution).to_be_hidden()

    expect(answer(reader, FOUR_DICE, "(7/8)^4")).to_have_attribute("data-verdict", "right")
    expect(solution).to_be_visible()
    box.get_by_label("Your answer").fill("(7/8)^5")
    expect(box).to_have_attribute("data-verdict", "")
    expect(box.locator(".marking")).to_have_text("")
    reader.press(FOUR_DICE, "again")
    reader.chapter("outfoxed")
    expect(box.get_by_label("Your answer")).to_have_value("")


def test_a_long_run_shows_progress_and_can_be_dropped(reader):
    reader.chapter("outfoxed", f"?{SIMULATION.id}.games=5000000")
    expect(reader.part(SIMULATION).locator("progress[value]")).to_be_visible()
    reader.press(SIMULATION, "reset")
    reader.part(SIMULATION).locator('[data-games="10"]').click()
    expect(reader.settled(SIMULATION).locator("[data-view] .stat-value").first).to_have_text("10")
