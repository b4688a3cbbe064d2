"""Tie the glossary to the text: a term carries its meaning, an entry where it is taught."""

from typing import Any

from bs4 import BeautifulSoup, Tag
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from publish.paths import chapter_slug

GLOSSARY = "chapters/glossary"
_MOST_PLACES = 3


def register(app: Sphinx) -> None:
    app.connect("doctree-read", _note_uses)
    app.connect("html-page-context", _tie, priority=200)


def _note_uses(app: Sphinx, tree: nodes.document) -> None:
    """Keep the section in which the page first uses each term."""
    uses = app.env.metadata[app.env.docname]["terms"] = {}
    for link in tree.findall(addnodes.pending_xref):
        if link["reftype"] == "term":
            section = link.parent
            while not isinstance(section, nodes.section):
                section = section.parent
            uses.setdefault(link["reftarget"].lower(), section["ids"][0])
    if uses:
        app.env.note_dependency(str(app.env.doc2path(GLOSSARY)))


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
            link["data-meaning"] = meanings[str(link["href"]).partition("#")[2]]
    context["body"] = str(body)


def _say_where_taught(app: Sphinx, body: BeautifulSoup, entry: Tag) -> None:
    term = entry.get_text().removesuffix("¶").lower()
    pages = filter(chapter_slug, app.env.collect_relations())  # In the book's order.
    using = [page for page in pages if term in app.env.metadata[page]["terms"]]
    line = body.new_tag("p", attrs={"class": "taught"})
    for page in using[:_MOST_PLACES]:
        section = app.env.metadata[page]["terms"][term]
        href = f"{app.builder.get_relative_uri(GLOSSARY, page)}#{section}"
        link = body.new_tag("a", href=href, string=app.env.titles[page].astext())
        line.extend([" · " if line.contents else "Taught in: ", link])
    meaning = entry.find_next_sibling("dd")
    assert meaning
    meaning.append(line)
