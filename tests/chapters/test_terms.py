"""The book climbs: no chapter leans on a term that a later one teaches."""

import re

import pytest

from book import every_chapter, source
from dicebook._runtime.catalogue import slugs
from publish.paths import in_book_order

# These have an everyday sense too, so only a {term} shows that the book's own is meant.
EVERYDAY = {"event", "outcome", "state", "power", "policy", "greedy", "fair game", "equally likely"}
EVERYDAY |= {"simulation", "distribution", "partition", "prior", "odds", "likelihood"}

TAUGHT_IN = {
    term.lower(): slug
    for term, slug in re.findall(r"^([^\s%#`:].*?)(?: : (.*))?$", source("glossary"), re.M)
}
ORDER = in_book_order(slugs())


def linked(text):
    roles = re.findall(r"\{term\}`(?:[^`<]*<)?([^`>]*)>?`", text)
    return {" ".join(term.lower().split()) for term in roles}


def too_early(text, later):
    """Those of the `later` terms that `text` links to, or says with no {ahead}."""
    unread = r"^```\{code-cell\}.*?^```|^:::\{credit\}.*|\{(?:ahead|eval|lab)\}`[^`]*`|\]\([^)]*\)"
    prose = re.sub(unread, " ", text, flags=re.S | re.M)
    prose = " ".join(prose.lower().replace("'", "’").split())
    said = {term for term in later - EVERYDAY if re.search(rf"\b{re.escape(term)}s?\b", prose)}
    return said | (linked(text) & later)


@pytest.mark.parametrize(
    ("text", "early"),
    [
        ("Its {term}`spread <variance>` grows.", {"variance"}),
        ("Variances add.", {"variance"}),
        ("Each {term}`state` counts.", {"state"}),
        ("Its {ahead}`variance` grows, as we state.", set()),
    ],
)
def test_a_term_is_noticed_unless_it_is_a_look_ahead(text, early):
    assert too_early(text, {"variance", "state"}) == early


def test_each_term_names_a_chapter_that_teaches_it():
    untaught = {
        term: slug
        for term, slug in TAUGHT_IN.items()
        if slug not in ORDER or term not in linked(source(slug))
    }
    assert untaught == {}, "In glossary.md write `term : slug`, and use {term} in that chapter."


@every_chapter
def test_no_term_is_used_before_its_chapter(slug):
    ahead = ORDER[ORDER.index(slug) + 1 :]
    later = {term for term, home in TAUGHT_IN.items() if home in ahead}
    assert too_early(source(slug), later) == set(), "Use plain words, or mark it with {ahead}."
