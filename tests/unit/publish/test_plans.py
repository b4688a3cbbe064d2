"""A plan that cannot be made into slides says why."""

import pytest
from bs4 import BeautifulSoup

from publish.teaching.slides import deck


def plan(minutes, slide, rest=""):
    head = "<thead><tr><th>Minutes</th><th>Slide</th><th>What happens</th></tr></thead>"
    row = f"<tr><td><p>{minutes}</p></td><td><p>{slide}</p></td><td><p>A note.</p></td></tr>"
    return BeautifulSoup(f"<table>{head}<tbody>{row}</tbody></table>{rest}", "html.parser")


@pytest.mark.parametrize(
    ("page", "said"),
    [
        (plan("0–5", "The puzle"), "“The puzle” is not a slide"),
        (plan("", "The experiment"), "needs minutes"),
        (plan("", "The exit question", "<div id='exit-question'><p>Why?</p></div>"), "two paragr"),
        (
            BeautifulSoup("<table><tr><th>Minutes</th></tr></table>", "html.parser"),
            "Minutes, Slide",
        ),
    ],
)
def test_a_mistake_is_named(page, said):
    with pytest.raises(ValueError, match=said):
        deck("outfoxed", page)


def test_a_slide_has_its_words_and_neither_notes_nor_links():
    (slide,) = deck("outfoxed", plan("", "<strong>Hm.</strong> 1 &lt; <a href='x'>two</a>"))
    assert (slide.title, slide.words) == ("Hm", "<p>1 &lt; two</p>")
