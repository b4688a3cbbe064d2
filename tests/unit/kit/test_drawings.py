"""Stages refuse what could not be followed, and a chart's lines never differ by colour alone."""

import pytest

from dicebook.parts import Axis, Box, Chart, Diagram, Line, Rule, Stage, Stages, roll_at


def picture(*shapes):
    return [Diagram("A box or two here.", 400, 100, shapes)]


@pytest.mark.parametrize(
    "stages, complaint",
    [
        ([Stage(picture())], "two or more stages"),
        ([Stage(picture()), Stage(picture())], "an act"),
        ([Stage(picture()), Stage(picture(*[Box(0, 0, 9, 9, key="a")] * 2), "Go")], "'a' to more"),
    ],
)
def test_stages_name_what_is_wrong_with_them(stages, complaint):
    with pytest.raises(ValueError, match=complaint):
        Stages("x", "Title", lambda: stages).spec()


def test_a_die_keeps_its_key_when_its_roll_is_reordered():
    first, second = (roll_at(0, 0, roll, 10, key="k") for roll in ((1, 4, 4), (4, 1, 4)))
    assert len({die.key for die in first}) == 3
    assert {die.key: die.die.face for die in first} == {die.key: die.die.face for die in second}


def test_lines_that_would_look_alike_get_patterns_and_the_exact_one_stays_solid():
    marks = [Rule(1, "you", "Yours"), Rule(2, "exact", "Best"), Rule(3, "plain", "Evens")]
    marks += [Line([], tone, "A run") for tone in ("wrong", "sim", "sim")]
    chart = Chart("Six lines to tell apart.", Axis("x"), Axis("y"), marks)
    yours, best, evens, wrong, first, second = (mark.pattern for mark in chart.marks)
    assert best == wrong == first == ()
    assert len({(), yours, evens, second}) == 4
