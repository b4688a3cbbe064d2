import pytest
from bs4 import BeautifulSoup

from publish.downloads.notebooks import plain_markdown
from publish.pages.finish import unfit


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<img src="plot.png" alt="plot.png">', "needs alt text"),
        ('<span data-tex="x = {eval}`y`"></span>', "printed instead of run"),
        ('<img src="a.png" alt="The chance is about {eval}`y`">', "printed instead of run"),
        ('<section id="a-b"></section><div data-show="a-b"></div>', "used twice"),
    ],
)
def test_the_build_refuses_an_unfit_page(html, fault):
    assert fault in unfit(BeautifulSoup(html, "html.parser"))


def test_the_build_accepts_a_fit_page():
    html = '<img src="a.png" alt="Seven overlaps its neighbours most"><div data-show="a"></div>'
    assert unfit(BeautifulSoup(html, "html.parser")) == ""


def test_a_notebook_gets_plain_markdown():
    source = (
        "A {term}`mean <expected value>` of {eval}`f(1,\n2)`, as in [Outfoxed](outfoxed.md) and "
        "[the glossary](glossary.md).\n\n:::{fold} More\nHidden\n:::\n\n:::{credit}\nBy\nus\n:::"
    )
    assert plain_markdown(source, {"f(1, 2)": "7/2"}) == (
        "A mean of 7/2, as in [Outfoxed](outfoxed.ipynb) and the glossary.\n\n"
        "<details><summary>More</summary>\n\nHidden\n\n</details>\n\n> By\n> us"
    )
