"""The notebook forms, driven as Jupyter drives them."""

from html import escape

import ipywidgets as w
import pytest
from dicebook._chapters.outfoxed import game, lesson, simulation

from book import every_chapter, parts
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.controls import Slider
from dicebook._runtime.catalogue import find
from dicebook._still.html import page
from dicebook._work import finish
from dicebook.notebook import show
from dicebook.notebook._widgets import widget


def inside(box, kind):
    found = [box] if isinstance(box, kind) else []
    return found + [each for child in getattr(box, "children", ()) for each in inside(child, kind)]


def text(box):
    return "".join(html.value for html in inside(box, w.HTML))


def press(box, label):
    next(button for button in inside(box, w.Button) if label in button.description).click()


@every_chapter
@pytest.mark.slow
def test_the_output_follows_a_slider(slug):
    for part in parts(slug, Explorable):
        box = widget(part)
        for control in [control for control in part.controls if isinstance(control, Slider)][:1]:
            sliders = inside(box, w.IntSlider | w.FloatSlider)
            slider = next(each for each in sliders if each.description == control.label)
            slider.value = float(control.near()[0])
            assert page(part.view({control.name: control.near()[0]})) in text(box)
            press(box, "Reset")
        assert page(part.view({})) in text(box)


def test_a_game_keeps_its_tally():
    box = widget(game.GAME)
    for _ in range(3):
        inside(box, w.Button)[-1].click()
    assert " in " in text(box) and "%)" in text(box)


def test_a_guess_reaches_its_reveal():
    guess, reveal = widget(find("outfoxed-guess").part), widget(find("outfoxed-reveal").part)
    inside(guess, w.IntSlider)[0].value = 41
    press(guess, "Lock in")
    assert "41%" in text(reveal) and "too low" in text(reveal)


def test_a_flaw_answers_each_step():
    box = widget(find("outfoxed-flaw-leaves").part)
    for number, step in enumerate(find("outfoxed-flaw-leaves").part.steps, 1):
        press(box, f"Step {number}")
        assert escape(step.reply) in text(box)


def test_a_simulation_plays_on():
    part, box = simulation.SIMULATION, widget(simulation.SIMULATION)
    inside(box, w.IntText)[0].value = 1
    press(box, "Play 10 ")
    press(box, "Play 100 ")
    assert page(part.view(finish(part.play(1, 110)), exact=False)) in text(box)
    inside(box, w.Checkbox)[0].value = True
    assert page(part.view(finish(part.play(1, 110)))) in text(box)


@pytest.mark.parametrize(("typed", "said"), [("15/16", "Right"), ("0.8", "A wrong turn")])
def test_an_exercise_is_marked(typed, said):
    box = widget(find("outfoxed-exercise-one-die").part)
    inside(box, w.Text)[0].value = typed
    press(box, "Check")
    assert said in text(box)
    inside(box, w.Text)[0].value = "1"
    assert said not in text(box)


def test_code_runs_and_its_output_stays_text():
    box = widget(find("outfoxed-code").part)
    inside(box, w.Textarea)[0].value = "print('<i>', 6 * 7)"
    press(box, "Run")
    assert "&lt;i&gt; 42" in text(box)


def test_group_names_stay_text():
    box = widget(lesson.POOL)
    inside(box, w.Textarea)[0].value += r"<u>$\x$,10,7"
    press(box, "Reveal")
    assert "&lt;u&gt;" in text(box) and "<u>" not in text(box)


def test_an_unknown_id_lists_the_known_ones():
    with pytest.raises(ValueError, match="outfoxed-turn"):
        show("outfoxed-tunr")
