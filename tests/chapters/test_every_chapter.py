"""What every chapter must have, and what must hold of each of its parts."""

import json
import random
import subprocess
import sys
from itertools import product
from math import sqrt
from pathlib import Path

import pytest

from book import every_chapter, parts, shown, source
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.game import Game, actions
from dicebook._kit.activities.questions import Flaw, Guess, Reveal
from dicebook._kit.activities.simulation import Simulation
from dicebook._kit.controls import Choice, Slider
from dicebook._kit.paper.lesson import VERSIONS
from dicebook._kit.pools.pool import Pool
from dicebook._kit.wire import plain
from dicebook._roller import Roller
from dicebook._runtime.catalogue import lesson
from dicebook._runtime.code import Code
from dicebook._work import finish
from dicebook.formats import decimal

pytestmark = every_chapter


def test_it_has_every_activity(slug):
    for kind in (Game, Guess, Reveal, Flaw, Simulation, Code, Pool):
        assert parts(slug, kind), kind
    levels = [exercise.level for exercise in parts(slug, Exercise)]
    assert len(levels) >= 3 and {"Warm-up", "Stretch"} <= set(levels)
    sliders = [sum(isinstance(c, Slider) for c in e.controls) for e in parts(slug, Explorable)]
    assert max(sliders) >= 2


def test_what_it_tells_its_reader_is_tested(slug):
    assert (Path(__file__).parent / slug.replace("-", "_") / "test_told.py").exists()


def test_every_part_is_shown_once(slug):
    on_pages = shown(slug) + shown(slug, "chapters/teach")
    assert sorted(on_pages) == sorted(part.id for part in parts(slug))


def test_each_guess_comes_before_its_reveal(slug):
    order = shown(slug)
    reveals = parts(slug, Reveal)
    assert {reveal.guess.id for reveal in reveals} == {guess.id for guess in parts(slug, Guess)}
    for reveal in reveals:
        assert order.index(reveal.guess.id) < order.index(reveal.id)
        assert {"wrong", "exact"} <= {answer.tone for answer in reveal.answers}


def test_the_rules_know_nothing_of_the_solver(slug):
    module = f"dicebook._chapters.{slug.replace('-', '_')}.rules"
    check = f"import sys, {module}; print([m for m in sys.modules if 'dicebook.puzzles' in m])"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "[]"


def extremes(control):
    if isinstance(control, Slider):
        return [control.write(control.low), control.write(control.high)]
    if isinstance(control, Choice):
        return list(control.options)
    return [control.write(control.default)]


def test_explorables_draw_at_every_corner_of_their_controls(slug):
    for part in parts(slug, Explorable):
        corners = list(product(*map(extremes, part.controls)))
        for texts in random.Random(0).sample(corners, min(16, len(corners))):
            assert plain(part.view(dict(zip(part.defaults(), texts, strict=True)))), part.id


def test_every_control_changes_the_picture(slug):
    for part in parts(slug, Explorable):
        for control in (control for control in part.controls if control.near()):
            others = [c for c in part.controls if isinstance(c, Choice) and c is not control]
            bases = [{}] + [{other.name: text} for other in others for text in other.near()]
            assert any(
                part.view(base | {control.name: text}) != part.view(base)
                for base in bases
                for text in control.near()
            ), (part.id, control.name)


@pytest.mark.slow
def test_a_game_of_random_moves_never_sticks_and_keeps_a_tally(slug):
    for game in parts(slug, Game):
        chooser, tally, state = random.Random(1), {}, ""
        view = game.view(game.start)
        now = game.start
        for seed in range(600):
            action = chooser.choice(actions(view))
            reply = game.reply({"state": state, "tally": tally, "action": action, "seed": seed})
            now, _ = game.move(now, {}, action, Roller(seed))
            state, tally, view = (
                reply["state"],
                json.loads(json.dumps(reply["tally"])),
                game.view(now),
            )
            assert reply["view"] == plain(view)
        assert (sum(games for games, _ in tally.values()) >= 2) == game.spec()["scored"], game.id


@pytest.mark.slow
def test_simulations_agree_with_the_solver(slug):
    for part in parts(slug, Simulation):
        for run in finish(part.play(seed=7, games=20_000)):
            mean = run.total / run.games
            error = sqrt((run.squares / run.games - mean**2) / run.games)
            assert abs(mean - run.player.exact) <= 4 * error, (part.id, run.player.label)
            assert part.span[0] <= run.player.exact <= part.span[1]


def test_exercises_accept_their_answers_and_name_their_traps(slug):
    for part in parts(slug, Exercise):
        places = 0 if part.asks == "count" else part.places

        def typed(value, places=places):
            return decimal(value, places).replace(",", "")

        assert part.mark(typed(part.answer)).verdict == "right", part.id
        for value, turn in part.traps:
            assert turn in part.mark(typed(value)).message, part.id
    assert any(part.traps for part in parts(slug, Exercise))


def test_code_cells_print_something(slug):
    for part in parts(slug, Code):
        assert part.spec()["output"]


def test_worksheet_versions_differ_and_fit_their_page(slug):
    sheets = [lesson(slug).questions(version) for version in range(len(VERSIONS))]
    assert len({tuple(question.text for question in sheet) for sheet in sheets}) == len(VERSIONS)
    assert len({tuple(question.answer for question in sheet) for sheet in sheets}) == len(VERSIONS)
    for sheet in sheets:
        drawn = sum(question.diagram.height / 33 for question in sheet if question.diagram)
        assert len(sheet) >= 4 and sum(question.room for question in sheet) + drawn <= 21


def test_the_teacher_page_has_its_sections(slug):
    page = source(slug, "chapters/teach")
    wanted = ("nosearch: true", "45-minute", "In 15 minutes", "Questions to ask", "Exit question")
    assert [words for words in (*wanted, "misconception", "{preset}") if words not in page] == []
