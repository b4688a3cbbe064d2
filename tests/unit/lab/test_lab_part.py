"""What the lab shows, on its page and in a notebook."""

import csv
import re
from fractions import Fraction

import pytest

from book import source
from dicebook._kit.lab.figures import band
from dicebook._kit.lab.part import LAB
from dicebook._runtime.starting import starting
from dicebook._work import finish
from dicebook.lab._rolling import Trial
from dicebook.lab.workbench import Budget, read
from dicebook.notebook._lab import LabForm
from dicebook.notebook._widgets import widget
from dicebook.parts import Chart, Stats, Table, Text
from publish.downloads.notebooks import plain_markdown
from scripted import Scripted


def look(question, **more):
    return finish(LAB.look({"question": question, **more}))


def blocks(found, kind):
    return [block for block in found.view if isinstance(block, kind)]


def test_one_question_gets_its_figures_and_its_table():
    found = look("2d6", chart="at-least")
    assert [stat.value for stat in blocks(found, Stats)[0].items] == ["7.00", "7", "2.42"]
    assert blocks(found, Table)[0].rows[8] == (
        "10",
        "8.33%",
        "16.67%",
        "91.67%",
        "1/12",
    )
    assert blocks(found, Chart)[0].marks[0].points[8] == (10, 6 / 36)


def test_rivals_share_a_chart_and_say_who_beats_whom():
    found = look("d4 vs d2")
    assert blocks(found, Table)[0].rows == [["A against B", "62.50%", "25.00%", "12.50%"]]
    assert [mark.label for mark in blocks(found, Chart)[0].marks[:2]] == ["A: d4", "B: d2"]


def test_a_wide_answer_is_grouped_and_the_csv_keeps_it_whole():
    (bars,) = blocks(look("d1000"), Chart)[0].marks
    assert len(bars.points) < 251 and sum(y for _, y in bars.points) == pytest.approx(1)
    rows = list(
        csv.DictReader(finish(LAB.reply({"question": "-d1000", "csv": 1}))["csv"].split("\n"))
    )
    assert [int(row["result"]) for row in rows] == list(range(-1000, 0))
    assert Fraction(int(rows[0]["ways"]), int(rows[0]["out of"])) == Fraction(1, 1000)
    assert (rows[9]["question"], rows[9]["at most"]) == ("A: -d1000", "0.01")


def test_the_answer_waits_for_a_hunch():
    assert look("2d6 > 7", veiled=True).view is None
    assert "add %" in str(look("2d6 > 7", veiled=True, hunch="40").fault)
    found = look("2d6 > 7", veiled=True, hunch="1/2")
    assert found.view[0].text == "Your hunch, 50.00%, was too high: the answer is 41.67%."


def test_a_tiny_chance_is_not_rounded_away():
    found = look("all(10d6 = 6)", hunch="1/25000")
    assert "about 2,400 times too high: the answer is 1 in 60,466,176" in found.view[0].text
    assert blocks(found, Stats)[0].items[0].value == "1 in 60,466,176"


def test_a_band_shows_how_it_misses():
    said = band(2.05, 2.096, Fraction(21, 10), is_chance=False)
    assert said.startswith("2.050 to 2.096, misses the exact answer, 2.100")


def test_the_box_and_the_csv_follow_a_slider():
    request = {"question": "n = 5; x = nd6; x", "letters": {"n": "7"}}
    assert finish(LAB.reply(request))["text"] == "n = 7; x = nd6; x"
    assert "A: n = 7; x = nd6; x," in finish(LAB.reply(request | {"csv": 1}))["csv"]


def test_other_tools_and_endless_dice_are_mentioned():
    assert "Roll20" in look("2d6ro<2").offers[0].why
    assert look("5d10>7").offers[1].headline == "Mean 2.00"
    assert look("5d10>7", veiled=True).offers[1].headline == ""
    assert "one chance in a million" in blocks(look("d6!"), Text)[0].text


def test_a_slider_stays_when_its_setting_is_too_much():
    found = look("nd1000", letters={"n": "999"})
    assert "too much work" in str(found.fault) and found.sliders[0].default == 999


def test_a_trial_throws_the_questions_own_dice():
    trial = Trial(Scripted(1, 6, 2, 4))
    assert trial.result(read("2d6ro1!kh2", {}, Budget()).questions[0].asked) == 10
    (thrown,) = trial.table.values()
    assert [(die.face, die.fate) for die in thrown] == [
        (1, "rerolled"),
        (6, ""),
        (2, "dropped"),
        (4, ""),
    ]


def test_a_run_replays_and_stops_at_its_limit(monkeypatch):
    at_once = look("3d6", seed=5, rolls=200).view
    assert look("3d6", seed=5, rolls=100).view != at_once == look("3d6", seed=5, rolls=200).view
    monkeypatch.setattr("dicebook.lab._rolling.MOST_THROWS", 1000)
    assert "the limit for one run" in blocks(look("d6 given 20d6 = 120", rolls=1), Text)[0].text


def test_every_example_on_the_page_draws_and_rolls():
    examples = re.findall(r"\{lab\}`(?:[^`<]* <([^`]*)>|([^`]*))`", source("lab"))
    assert len(examples) > 40
    for titled, bare in examples:
        found = look(titled or bare, rolls=3)
        assert not found.fault and "After 3 rolls" in str(blocks(found, Text)), titled or bare


def test_it_works_in_a_notebook():
    assert widget(starting("lab", {})).children[1].children[0].value == LAB.question
    form = LabForm(starting("lab", {"question": "nd6", "n": 2}))
    assert "7.00" in form.canvas.value
    form.sliders.children[0].value = 10
    assert "35.00" in form.canvas.value
    form.veil.value = True
    assert "35.00" not in form.canvas.value
    form.guess.value = "30"
    form.asking.children[1].click()
    assert "too low" in form.canvas.value
    form.question.value = "<b>"
    assert "&lt;b&gt;" in form.canvas.value


def test_a_link_becomes_a_call_in_a_downloaded_notebook():
    text = plain_markdown("{lab}`Try it <d6 <= 4 vs\nd8 > 4>`.", {})
    assert text == 'Try it (run `show("lab", question="d6 <= 4 vs d8 > 4")`).'
