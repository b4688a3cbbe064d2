"""The front page's cards, and how long each chapter takes."""

import re
from typing import Any

from bs4 import BeautifulSoup
from sphinx.application import Sphinx

from dicebook._runtime.catalogue import find, lesson, taught
from dicebook._writing.directives import PARTS
from dicebook._writing.source import tree
from dicebook.parts import Diagram, Game, Group, Place
from publish.paths import ROOT, chapter_slug

_WORDS_A_MINUTE = 200
_MINUTES_A_PART = 0.5
_CARD_SHAPE = 5 / 8


def register(app: Sphinx) -> None:
    app.connect("html-page-context", _fill, priority=300)  # Before the cards' pictures are drawn.


def reading_time(markdown: str) -> int:
    """Minutes to read a page's words, skipping its code, and to pause at each of its parts."""
    words = parts = 0
    for token in tree(markdown).to_tokens():
        directive = token.info.partition("}")[0].removeprefix("{")
        if directive == "code-cell":
            parts += len(re.findall(r"^(?:show\(|@?explore\b)", token.content, re.M))
        elif directive or token.type == "inline":
            parts += directive in PARTS
            words += len(re.sub(r"^:\w+:.*|\{eval\}`[^`]*", "", token.content, flags=re.M).split())
    return max(1, round(words / _WORDS_A_MINUTE + parts * _MINUTES_A_PART))


def card_picture(slug: str) -> Diagram:
    """Where the chapter's game is played, cropped to a card. Failing that, its lesson's picture."""
    try:
        game = find(f"{slug}-game").part
    except ValueError:
        game = None
    view = game.view(game.start) if isinstance(game, Game) else ()
    place = next((block for block in view if isinstance(block, Place)), None)
    if not place:
        return lesson(slug).card()
    height = place.width * _CARD_SHAPE
    scale = max(1, height / place.height)
    left, top = place.width * (1 - scale) / 2, (height - place.height * scale) / 2
    summary = f"The game in {lesson(slug).title}, ready to play."
    return Place(summary, place.width, height, [Group(place.shapes, left, top, scale)])


def _minutes(slug: str) -> int:
    return reading_time((ROOT / "chapters" / f"{slug}.md").read_text(encoding="utf-8"))


def _fill(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    if slug := chapter_slug(page):
        context["minutes"] = _minutes(slug)
    if "data-cards" not in context.get("body", ""):
        return
    body = BeautifulSoup(context["body"], "html.parser")
    for holder in body.select("[data-cards]"):
        cards = [_card(app, slug) for slug in str(holder["data-cards"]).split()]
        html = app.builder.templates.render("cards.html", context | {"cards": cards})
        holder.replace_with(BeautifulSoup(html, "html.parser"))
    context["body"] = str(body)


def _card(app: Sphinx, slug: str) -> dict[str, object]:
    """A chapter with no lesson has no picture or hook, and still has a card."""
    plan = lesson(slug) if slug in taught() else None
    heading = app.env.titles.get(f"chapters/{slug}")
    title = plan.title if plan else heading.astext() if heading else slug
    return {"slug": slug, "title": title, "plan": plan, "minutes": _minutes(slug)}
