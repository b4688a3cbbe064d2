"""A lesson's slides, made from the table that is its plan. See docs/lessons.md."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import cast
from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.errors import ExtensionError

from dicebook._kit.activities.questions import Flaw
from dicebook._kit.activities.votes import votes
from dicebook._kit.part import Picture
from dicebook._kit.pools.pool import Pool
from dicebook._runtime.catalogue import chapter, find, lesson

COLUMNS = ["Minutes", "Slide", "What happens"]


@dataclass(frozen=True)
class Slide:
    """Words, or a part at its `settings`, which is at `home` on another page."""

    title: str
    words: Markup = field(default_factory=Markup)
    part: str = ""
    home: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    titled: bool = True
    timer: int = 0


def write(app: Sphinx, slug: str, page: BeautifulSoup) -> None:
    """Write the slides of the teacher's `page`."""
    try:
        slides = deck(slug, page)
    except ValueError as error:
        raise ExtensionError(f"chapters/teach/{slug}: {error}") from None
    _open_parts_alone(page)
    builder = cast(StandaloneHTMLBuilder, app.builder)
    for name, shown in (("slides", slides), ("votes", list(_every_vote(slug)))):
        given = {"slug": slug, "slides": shown, "planned": name == "slides"}
        body = builder.templates.render("slides.html", given)
        context = {"title": f"{lesson(slug).title}: {name}", "body": body, "slides": True}
        builder.handle_page(f"chapters/teach/{slug}-{name}", context)


def _every_vote(slug: str) -> Iterator[Slide]:
    """A lesson has time for only some of a chapter's questions, so all are in a deck apart."""
    for part in votes([part for part, _ in chapter(slug).values()]):
        yield Slide(part.question, part=part.id, home=f"{slug}-votes.html", titled=False)


def deck(slug: str, page: BeautifulSoup) -> list[Slide]:
    """The slides of a plan, whose rows become links to them."""
    table = next((t for t in page.select("table") if _texts(t, "th") == COLUMNS), None)
    if table is None:
        raise ValueError(f"the plan needs a table with the columns {', '.join(COLUMNS)}")
    table["data-plan"] = slug
    slides: list[Slide] = []
    for row in table.select("tbody tr"):
        _, cell, notes = (column.p or column for column in row.select("td"))
        made = _slides(slug, page, row, cell)
        row["data-slides"] = " ".join(str(len(slides) + n + 1) for n in range(len(made)))
        link = page.new_tag("a", href=f"{slug}-slides.html#{len(slides) + 1}", string=made[0].title)
        if name := cell.select_one("a.preset, strong"):
            name.replace_with(link)
        else:
            link.string = cell.get_text()
            cell.clear()
            cell.append(link)
        notes.append(_answer(made[0].part))
        slides += made
    return slides


def _open_parts_alone(page: BeautifulSoup) -> None:
    """A teacher projects these links, so each shows its part without the chapter round it."""
    for link in page.select("a.preset"):
        address = urlsplit(str(link["href"]))
        query = "&".join(filter(None, [f"only={address.fragment}", address.query]))
        link["href"] = f"{address.path}?{query}"


def _slides(slug: str, page: BeautifulSoup, row: Tag, cell: Tag) -> list[Slide]:
    plan = lesson(slug)
    if title := cell.select_one("strong"):
        words = copy(cell)
        words.select("strong")[0].decompose()
        return [Slide(title.get_text().rstrip("."), _paragraph(words))]
    if link := cell.select_one("a.preset"):
        address = urlsplit(str(link["href"]))
        part = find(address.fragment).part
        settings = {name.partition(".")[2]: value for name, value in parse_qsl(address.query)}
        own = page.select_one(f'[data-show="{part.id}"]')
        home = f"{slug}.html" if own else address.path
        titled = isinstance(part, Picture)  # The other kinds have titles of their own.
        return [Slide(link.get_text(), Markup(), part.id, home, settings, titled)]
    match cell.get_text():
        case "The puzzle":
            return [Slide(plan.title, Markup("<p>{}</p>").format(plan.rules))]
        case "The experiment":
            steps = Markup().join(Markup("<li>{}</li>").format(s) for s in plan.experiment.steps)
            return [Slide("The experiment", Markup("<ol>{}</ol>").format(steps), timer=_span(row))]
        case "The pool":
            (pool,) = (part for part, _ in chapter(slug).values() if isinstance(part, Pool))
            return [Slide("The pool", part=pool.id, home=f"{slug}.html", titled=False)]
        case "The exit question":
            paragraphs = page.select("#exit-question > p")
            if len(paragraphs) < 2:
                raise ValueError("“Exit question” needs two paragraphs: a question and its answer")
            question, answer = map(_paragraph, paragraphs[:2])
            return [Slide("Before you go", question), Slide("The answer", question + answer)]
    raise ValueError(
        f"“{cell.get_text()}” is not a slide. Write a {{preset}}, a **title** and its words, or "
        "one of: The puzzle, The experiment, The pool, The exit question"
    )


def _span(row: Tag) -> int:
    minutes = re.fullmatch(r"(\d+)–(\d+)", _texts(row, "td")[0])
    if not minutes:
        raise ValueError("the experiment's row needs minutes, such as 12–22, to set its timer")
    return int(minutes[2]) - int(minutes[1])


def _answer(part_id: str) -> str:
    """What the teacher needs to know before a class looks for a flaw."""
    if not part_id or not isinstance(flaw := find(part_id.removesuffix("-vote")).part, Flaw):
        return ""
    return next(f" The flaw is step {n}." for n, step in enumerate(flaw.steps, 1) if step.flawed)


def _paragraph(source: Tag) -> Markup:
    words = copy(source)
    for link in words.select("a"):
        link.unwrap()  # It would lead the class off the slides.
    return Markup("<p>{}</p>").format(Markup(words.decode_contents().strip()))


def _texts(parent: Tag, name: str) -> list[str]:
    return [cell.get_text().strip() for cell in parent.select(name)]
