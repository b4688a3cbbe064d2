"""The search page, and the text that it searches: each section, less whatever is a spoiler."""

import json
import re
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx

from dicebook._kit.wire import Json
from dicebook._runtime.catalogue import find
from publish.markup.terms import GLOSSARY, other_names, uses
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
        found = []
        if "nosearch" not in app.env.metadata[page]:
            body = _as_read(context["body"])
            found = [*(_terms(app, body) if page == GLOSSARY else ()), *_sections(page, body)]
        _kept(app, page).write_text(json.dumps(found), encoding="utf-8")


def _as_read(html: str) -> BeautifulSoup:
    """Only the words that a result can lead to. `web/page/arriving.js` marks the same ones."""
    body = BeautifulSoup(html, "html.parser")
    for unwanted in body.select(".spoiler, .headerlink, .tag_hide-input, svg, style"):
        unwanted.decompose()
    for source in body.select(".cell_input"):
        if re.match(r"\s*(show|listing)\(", source.get_text()):
            source.decompose()
    for holder in body.select("[data-show]"):
        part = find(str(holder["data-show"])).part
        holder.string = getattr(part, "title", "") or getattr(part, "question", "")
    for block in body.select("p, div, li, dt, dd, th, td, h1, h2, h3, summary"):
        block.append(" ")
    return body


def _terms(app: Sphinx, glossary: BeautifulSoup) -> Iterator[Json]:
    """Take each entry out of the glossary, and give it and the place that teaches it."""
    for entry in glossary.select("dl.glossary > dt"):
        meaning = entry.find_next_sibling("dd")
        assert meaning
        term, text = _words(entry), _words(meaning)
        named = {"heading": term, "names": [term, *other_names(text)]}
        for page, anchor, title in uses(app, term)[:1]:
            yield _place(page, anchor, title, text="") | named | {"weight": 2}
        yield _place(GLOSSARY, str(entry["id"]), "Glossary", text=text) | named
    for entries in glossary.select("dl.glossary"):
        entries.decompose()


def _sections(page: str, body: BeautifulSoup) -> Iterator[Json]:
    headings = body.select("section > :is(h1, h2, h3)")
    for heading in headings:
        assert heading.parent
        own = copy(heading.parent)
        for inner in own.find_all("section", recursive=False):
            inner.decompose()
        place = _place(page, str(own["id"]), _words(headings[0]), text=_words(own))
        if heading.name == "h1":
            yield place | {"heading": "", "names": [_words(heading)]}
        else:
            yield place | {"heading": _words(heading), "names": []}


def _place(page: str, anchor: str, title: str, *, text: str) -> Json:
    weight = 3 if chapter_slug(page) else 1
    return {
        "page": f"{page}.html",
        "anchor": anchor,
        "title": title,
        "text": text,
        "weight": weight,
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
