"""Tie the glossary to the text: a term carries its meaning, an entry where it is taught."""

import re
from typing import Any, NamedTuple

from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxRole

from dicebook._runtime.catalogue import slugs
from publish.paths import in_book_order

GLOSSARY = "chapters/glossary"
_MOST_PLACES = 3


class Use(NamedTuple):
    """A chapter's first use of a term."""

    page: str
    anchor: str
    title: str


class Ahead(SphinxRole):
    """A {term} that a later chapter teaches: {ahead}`mean <expected value>`."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        term = self.env.domains["std"].role("term")
        assert term
        made, messages = term(
            "std:term", self.rawtext, self.text, self.lineno, self.inliner, {}, []
        )
        for words in made[0].findall(nodes.inline):
            words["classes"].append("ahead")
        return made, messages


def register(app: Sphinx) -> None:
    app.add_role("ahead", Ahead())
    app.connect("doctree-read", _note_uses)
    app.connect("html-page-context", _tie, priority=200)


def uses(app: Sphinx, term: str) -> list[Use]:
    """The chapters that use a term, in the book's order. The first of them teaches it."""
    pages = (f"chapters/{slug}" for slug in in_book_order(slugs()))
    return [
        Use(page, anchor, app.env.titles[page].astext())
        for page in pages
        if page in app.env.found_docs
        and (anchor := app.env.metadata[page]["terms"].get(term.lower()))
    ]


def other_names(meaning: str) -> list[str]:
    """What an entry says that its term is "Also called"."""
    called = re.search(r"Also called ([^.]+)", " ".join(meaning.split()))
    return re.split(r",? or |, ", called[1]) if called else []


def _note_uses(app: Sphinx, tree: nodes.document) -> None:
    """Put an anchor round the first use of each term in the page's prose."""
    anchors = app.env.metadata[app.env.docname]["terms"] = {}
    links = [link for link in tree.findall(addnodes.pending_xref) if link["reftype"] == "term"]
    for link in filter(_is_taught_here, links):
        if (term := link["reftarget"].lower()) not in anchors:
            anchors[term] = nodes.make_id(f"about {term}")
            around = nodes.inline(ids=[anchors[term]], classes=["term-use"])
            link.parent.replace(link, around)
            around.append(link)
    if links:
        app.env.note_dependency(str(app.env.doc2path(GLOSSARY)))


def _is_taught_here(link: nodes.Element) -> bool:
    """Neither a look ahead, nor among a part's words, which may wait for an answer."""
    in_part = any("data-role" in raw.astext() for raw in link.parent.findall(nodes.raw))
    return not in_part and not any(
        "ahead" in each["classes"] for each in link.findall(nodes.inline)
    )


def _tie(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    if "body" not in context:
        return
    body = BeautifulSoup(context["body"], "html.parser")
    if page == GLOSSARY:
        for entry in body.select("dl.glossary > dt"):
            _say_where_taught(app, body, entry)
    elif links := body.select("a:has(> .std-term)"):
        meanings = {
            term["ids"][0]: " ".join(term.parent[-1].astext().split())
            for term in app.env.get_doctree(GLOSSARY).findall(nodes.term)
        }
        for link in links:
            later = " A later chapter teaches it." if link.select(".ahead") else ""
            link["data-meaning"] = meanings[str(link["href"]).partition("#")[2]] + later
    context["body"] = str(body)


def _say_where_taught(app: Sphinx, body: BeautifulSoup, entry: Tag) -> None:
    line = body.new_tag("p", attrs={"class": "taught"})
    for page, anchor, title in uses(app, entry.get_text().removesuffix("¶"))[:_MOST_PLACES]:
        href = f"{app.builder.get_relative_uri(GLOSSARY, page)}#{anchor}"
        link = body.new_tag("a", href=href, string=title)
        line.extend([" · " if line.contents else "Taught in: ", link])
    meaning = entry.find_next_sibling("dd")
    assert meaning
    meaning.append(line)
