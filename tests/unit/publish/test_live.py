import pytest

from dicebook._runtime.live import run_cells
from dicebook._runtime.pages import read
from publish.markup.live import Mistake, check

OPENING = "# Title\n\n```{code-cell}\nimport numpy as np\nhelper = 1\n```\n\n"


def live_code(markdown):
    return read(markdown, "page.md").live


def page(code, options=":tags: [live]\n"):
    """`code` starts on line 11."""
    return f"{OPENING}```{{code-cell}}\n{options}from dicebook.notebook import explore, show\n{code}\n```\n"  # noqa: E501


@pytest.mark.parametrize(
    "options",
    [
        ":tags: [live]\n",
        ':tags: [hide-input, "live"]\n',
        "---\ntags: [live, fold]\n---\n",
        "---\ntags:\n  - fold\n  - live\n---\n",
    ],
)
def test_an_explored_function_is_named_for_its_page(options):
    code = live_code(page("def at_least(n=1): return n\nexplore(at_least, n=(1, 3))", options))
    assert "numpy" not in code
    assert [part.id for part in run_cells("my-puzzle", code).parts] == ["my-puzzle-at-least"]


@pytest.mark.parametrize("options", ["", ":tags: [alive]\n", ":tags: [fold]\n:alt: live\n"])
def test_other_cells_are_not_live(options):
    assert live_code(page("1", options)) == ""


def test_live_cells_are_the_ones_that_the_kernel_runs():
    cell = "{0}{{code-cell}}\n:tags: [live]\n{1} = 1\n{0}\n"
    code = live_code(f"<!--\n{cell.format('```', 'hidden')}-->\n\n{cell.format('~~~', 'tilde')}")
    assert code.split("\n") == [*[""] * 9, "tilde = 1", ""]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import numpy", ":11: numpy cannot be imported"),
        ("def f():\n    from pandas.io import x", ":12: pandas.io cannot be imported"),
        ("x = (", ":11: SyntaxError"),
        ("x = 1\nx / 0", ":12: ZeroDivisionError"),
        ("def f(n=1):\n    return helper if n > 2 else 0", ":12: helper is not defined in any"),
        ("def f(n=1):\n    return [][n]\nexplore(f, n=(1, 3))", ":12: IndexError"),
        ("def f(n=1):\n    pass\nexplore(f, n=(1, 3))", ":13: Undrawable: NoneType cannot be"),
        ("def f(n=1):\n    return n\nexplore(f, m=(1, 3))", ":13: TypeError: explore(f)"),
        ("from dicebook.parts import Picture\nshow(Picture('odd', list))", ":12: the id 'odd'"),
    ],
)
def test_a_mistake_names_the_page_the_line_and_the_cause(code, said):
    with pytest.raises(Mistake) as mistake:
        check("my-puzzle", page(code))
    assert str(mistake.value).startswith(f"chapters/my-puzzle.md{said}")
