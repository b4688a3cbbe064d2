"""`explore` and `show`, as a notebook calls them."""

from fractions import Fraction

import ipywidgets as w
import numpy as np
import pytest

from dicebook._kit.activities.explored import as_view, explorable
from dicebook.notebook import explore, show
from dicebook.parts import Chart, Numbers, Stat, Stats, Table, Text


def at_least_one(rolls=4, sides=6):
    """At least one six.

    When is it an even bet?
    """
    return 1 - Fraction(sides - 1, sides) ** rolls


@pytest.fixture
def displayed(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", shown.append)
    return shown


def inside(box, kind):
    found = [box] if isinstance(box, kind) else []
    return found + [each for child in getattr(box, "children", ()) for each in inside(child, kind)]


def text(box):
    return "".join(html.value for html in inside(box, w.HTML))


def test_a_function_becomes_sliders_and_a_headline(displayed):
    explore(at_least_one, rolls=(1, 50), sides=(2, 20))
    (box,) = displayed
    rolls, sides = inside(box, w.IntSlider)
    assert (rolls.value, rolls.max, sides.value) == (4, 50, 6)
    for words in ("At least one six", "51.77%", "671/1296", "When is it an even bet?"):
        assert words in text(box)
    rolls.value = 2
    assert "11/36" in text(box)


def test_show_starts_at_settings_and_takes_parts_and_views(displayed):
    show("de-mere-bet", rolls=25)
    show(explorable("", at_least_one, {"rolls": (1, 9)}), rolls=1)
    show([Text("<plain>")])
    bet, mine, view = displayed
    assert "50.55%" in text(bet) and 25 in [slider.value for slider in inside(bet, w.IntSlider)]
    assert "exactly 1/6" in text(mine) and "&lt;plain&gt;" in text(view)


@pytest.mark.parametrize(
    ("form", "setting", "argument"),
    [
        ((0.0, 1.0, 0.05), "0.35", 0.35),
        ((0, 1, Fraction(1, 20)), "0.35", Fraction(7, 20)),
        ((0, 10, 5), "10", 10),
        (4, "12", 12),
        (True, "No", False),
        ([4, 6, 20], "20", 20),
        ([(1, 2), (3, 4)], "(3-4)", (3, 4)),
        ([("A fair die", 6), ("A coin", 2)], "A-coin", 2),
        ({"One in six": Fraction(1, 6)}, "One-in-six", Fraction(1, 6)),
        (Numbers("faces", "Faces", (1, 2), 0, 9, 1, 6), "3,4,4", (3, 4, 4)),
    ],
)
def test_each_form_of_control_gives_its_own_kind_of_value(form, setting, argument):
    part = explorable("", lambda x: repr(x), {"x": form})
    assert part.view({"x": setting}) == [Text(repr(argument))]


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: explore(at_least_one, roll=(1, 5)), "'roll'"),
        (lambda: explore(lambda n, m: n, n=(1, 5)), "'m'"),
        (lambda: explore(at_least_one, rolls=(5, 1)), "rolls must be"),
        (lambda: explore(at_least_one, rolls="many"), "rolls must be"),
        (lambda: explore(at_least_one, rolls=(0, 1, Fraction(1, 6))), "give a list"),
        (lambda: explore(lambda n: None, n=(1, 5)), "NoneType cannot be drawn"),
        (lambda: show("de-mere-bet", rols=25), "no control called rols"),
        (lambda: show("de-mere-bet", rolls=0), "Rolls must be from 1"),
        (lambda: show("de-mere-game", rolls=3), "rolls is not a setting"),
    ],
)
def test_a_mistake_is_named(displayed, call, said):
    with pytest.raises((TypeError, ValueError), match=said):
        call()


def test_what_a_function_returns_decides_the_drawing():
    assert as_view(Fraction(7, 2), "Mean") == [Stats([Stat("Mean", "3.50", "exactly 7/2")])]
    assert as_view(np.int64(1296), "Ways") == [Stats([Stat("Ways", "1,296")])]
    for chances in ({2: Fraction(1, 4), 3: Fraction(3, 4)}, {"hit": 0.25, "miss": 0.75}):
        (chart,) = as_view(chances)
        assert isinstance(chart, Chart) and "75.00%" in chart.summary
        assert [height for _, height in chart.marks[0].points] == [0.25, 0.75]
    (stats,) = as_view({"Wrong": Fraction(2, 3), "Right": Fraction(1, 2)})
    assert [(s.label, s.value) for s in stats.items] == [("Wrong", "66.67%"), ("Right", "50.00%")]
    assert isinstance(as_view(dict.fromkeys("abcde", 7))[0], Table)


def test_headlines_stay_headlines_where_they_happen_to_add_up_to_1():
    part = explorable("", lambda n=1: {"Wrong": Fraction(n, 6), "Right": 0.5}, {"n": (1, 6)})
    assert isinstance(part.view({"n": "3"})[0], Stats)
