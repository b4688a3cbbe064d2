"""A quiz in ipywidgets: plain questions only, since a notebook lays out no paper."""

from html import escape
from itertools import islice
from typing import Any

import ipywidgets as w

from dicebook._kit.bank.asked import Asked
from dicebook._kit.paper.maker import makers
from dicebook._roller import Roller
from dicebook._runtime.composing.composer import MOST, Quiz
from dicebook._runtime.composing.dealing import quizzes


def quiz(part: Quiz) -> Any:
    spec, page = part.spec(), w.HTML()
    options = [(title, slug) for slug, title in spec["titles"].items()]
    chosen = spec["defaults"]["chapters"].split(",")
    chapters = w.SelectMultiple(options=options, value=chosen, description="Chapters")
    length = w.BoundedIntText(5, min=1, max=MOST["questions"], description="Questions")
    versions = w.BoundedIntText(2, min=1, max=MOST["versions"], description="Versions")
    seed = w.BoundedIntText(Roller().die(10**6), min=0, max=10**9 - 1, description="Seed")

    def write(_: object = None) -> None:
        piles = {slug: [maker for maker in makers(slug) if not maker.at] for slug in chapters.value}
        if not piles:
            page.value = "Choose at least one chapter."
            return
        papers = list(islice(quizzes(piles, seed.value, length.value), versions.value))
        page.value = "".join(
            f"<h4>{title} {version}</h4><ol>"
            + "".join(f"<li>{escape(line(asked))}</li>" for asked in paper)
            + "</ol>"
            for title, line in (("Version", _question), ("Key to version", _key))
            for version, paper in enumerate(papers, 1)
        )

    for field in (chapters, length, versions, seed):
        field.observe(write, "value")
    write()
    return w.VBox([chapters, length, versions, seed, page])


def _question(asked: Asked) -> str:
    return "{text[text]} {precision}".format(**asked.spec()["parts"][0])


def _key(asked: Asked) -> str:
    return "{answer[text]}. {working[text]}".format(**asked.spec()["parts"][0]["key"])
