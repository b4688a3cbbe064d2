"""The search page, and the text that it searches: each section, less whatever is a spoiler."""

import json
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from dicebook._kit.wire import Json
from dicebook._runtime.catalogue import find
from publish.paths import chapter_slug

_INDEX = "search-index.js"


def register(app: Sphinx) -> None:
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    app.connect("html-collect-pages", lambda _: [("search", {"title": "Search"}, "search.html")])
    app.connect("html-page-context", _note, priority=100)  # Before the parts are drawn.
    app.connect("build-finished", _write)


def _kept(app: Sphinx, page: str) -> Path:
    """A page that is not rebuilt keeps its text from the build before."""
    return Path(app.doctreedir, f"{page}.search.json")


def _note(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    if page in app.env.found_docs:
        hidden = "nosearch" in app.env.metadata[page]
        found = (
            [] if hidden else list(_sections(page, BeautifulSoup(context["body"], "html.parser")))
        )
        _kept(app, page).write_text(json.dumps(found), encoding="utf-8")


def _sections(page: str, body: BeautifulSoup) -> Iterator[Json]:
    for unwanted in body.select(".spoiler, .headerlink, .tag_hide-input, svg, style"):
        unwanted.decompose()
    for holder in body.select("[data-show]"):
        part = find(str(holder["data-show"])).part
        holder.string = getattr(part, "title", "") or getattr(part, "question", "")
    headings = body.select("section > :is(h1, h2, h3)")
    for heading in headings:
        assert heading.parent
        own = copy(heading.parent)
        for inner in own.find_all("section", recursive=False):
            inner.decompose()
        yield {
            "page": f"{page}.html",
            "anchor": own["id"],
            "title": _words(headings[0]),
            "heading": "" if heading.name == "h1" else _words(heading),
            "text": _words(own),
            "chapter": bool(chapter_slug(page)),
        }


def _words(tag: Tag) -> str:
    return " ".join(tag.get_text().split())


def _write(app: Sphinx, failure: Exception | None) -> None:
    if failure:
        return
    kept = (_kept(app, page).read_text(encoding="utf-8") for page in sorted(app.env.found_docs))
    sections = [section for text in kept for section in json.loads(text)]
    # A script, since a page opened from disk may not fetch.
    script = f"globalThis.wrongTurnsSections = {json.dumps(sections)};\n"
    Path(app.outdir, _INDEX).write_text(script, encoding="utf-8")
