"""`explore` and `show`, as a notebook calls them."""

from fractions import Fraction

import ipywidgets as w
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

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


def test_it_decorates_with_or_without_controls_and_the_function_still_works(displayed):
    bare, given = explore(at_least_one), explore(rolls=(1, 10))(at_least_one)
    assert bare(1) == given(rolls=1) == Fraction(1, 6)
    explore(at_least_one, rolls=(1, 10), sides=w.fixed(2))
    ranges = [[(s.min, s.value, s.max) for s in inside(box, w.IntSlider)] for box in displayed]
    theirs = w.interactive(at_least_one).kwargs_widgets
    assert ranges == [[(s.min, s.value, s.max) for s in theirs], [(1, 4, 10)], [(1, 4, 10)]]
    assert "15/16" in text(displayed[2])


@pytest.mark.parametrize(
    ("form", "default", "step", "shown"),
    [
        ((0.0, 0.05), 0.01, 0.001, 0.01),
        ((0.0, 1.0), 1 / 6, 0.001, 0.167),
        ((0, 1), Fraction(1, 6), 0.001, 0.167),
        ((0.0, 1e-5), 3e-7, 1e-7, 3e-7),
        ((0.0, 5000.0), 300.0, 100, 300),
        (1 / 6, 1 / 6, 0.001, 0.167),
    ],
)
def test_a_slider_suits_its_range_and_starts_at_the_default(displayed, form, default, step, shown):
    explore(lambda p=default: repr(p), p=form)
    (slider,) = inside(displayed[0], w.FloatSlider)
    assert (slider.step, slider.value) == (step, shown) and repr(default) in text(displayed[0])
    assert float(format(slider.value, slider.readout_format)) == shown


def test_values_from_numpy_and_pandas_and_lists_are_drawn():
    assert as_view(np.float64(1) > 0) == [Stats([Stat("Result", "Yes")])]
    for chances in ([0.25, 0.75], np.array([0.25, 0.75]), pd.Series([0.25, 0.75], [0, 1])):
        assert list(as_view(chances)[0].marks[0].points) == [(0, 0.25), (1, 0.75)]
    assert "at miss" in as_view(pd.Series({"hit": 0.25, "miss": 0.75}))[0].summary


def test_in_a_kernel_a_function_may_plot_print_or_return_a_table():
    cells = [
        "import matplotlib.pyplot as plt, pandas as pd\nfrom dicebook.notebook import explore",
        "@explore\ndef plot(n=3):\n    print('plotting')\n    return plt.plot(range(n))",
        "explore(lambda n=3: pd.DataFrame({'n': [n]}))",
    ]
    notebook = new_notebook(cells=[new_code_cell(source) for source in cells])
    NotebookClient(notebook).execute()
    assert [len(cell.outputs) for cell in notebook.cells] == [0, 1, 1]
    (state,) = notebook.metadata.widgets.values()
    plot, table = (
        m["state"]["outputs"] for m in state["state"].values() if "outputs" in m["state"]
    )
    assert len(plot) == 2 and plot[0]["text"] == "plotting\n" and "image/png" in plot[1]["data"]
    assert "dataframe" in table[0]["data"]["text/html"]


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
        (lambda: show(None), "NoneType cannot be drawn"),
        (lambda: explore(at_least_one()), "the function itself"),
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
