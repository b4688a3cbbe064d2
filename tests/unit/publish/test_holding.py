"""What the build makes of a chapter's questions, and what each chapter owes the reader."""

import re

import pytest
from bs4 import BeautifulSoup

from book import every_chapter, parts, source
from dicebook.parts import Flaw, Reveal
from publish.markup.surveys import seen_in
from publish.pages.holding import arrange


@pytest.mark.parametrize(
    ("order", "early"),
    [
        ("guess simulation reveal", True),
        ("simulation flaw-tries", True),
        ("guess flaw-tries reveal simulation flaw-leaves", False),
        ("simulation guess reveal", False),
    ],
)
def test_a_simulation_is_veiled_only_before_the_fix(order, early):
    holders = "".join(f'<div data-show="outfoxed-{name}"></div>' for name in order.split())
    body = BeautifulSoup(holders, "html.parser")
    arrange("index", body, render=None)
    assert bool(body.select("[data-veiled][data-show=outfoxed-simulation]")) == early


@every_chapter
def test_every_reveal_speaks_and_every_flaw_is_in_the_field_guide(slug):
    guide = " ".join(map(seen_in, re.findall(r"{seen-in} (\S+)", source("field-guide"))))
    assert [reveal.id for reveal in parts(slug, Reveal) if not reveal.guesses] == []
    assert [flaw.id for flaw in parts(slug, Flaw) if f"<{flaw.id}>" not in guide] == []
