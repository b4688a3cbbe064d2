"""The lists on the pages that survey the book. They are made from the chapters themselves."""

from collections.abc import Callable
from functools import cache
from pkgutil import iter_modules

import yaml
from docutils import nodes
from markdown_it.tree import SyntaxTreeNode
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from dicebook import puzzles
from dicebook._runtime.catalogue import slugs, taught
from dicebook._writing.pages import blocks
from dicebook._writing.source import tree
from dicebook.formats import listed
from publish.markup.live import Mistake
from publish.paths import ROOT, in_book_order

_FIELD_GUIDE = "chapters/field-guide.md"


class Survey(SphinxDirective):
    optional_arguments = 1

    def run(self) -> list[nodes.Node]:
        if self.name != "solvers":  # That needs only the titles, and is slow to read again.
            for path in (ROOT / "chapters").rglob("*.md"):
                self.env.note_dependency(str(path))
        return self.parse_text_to_nodes(_SURVEYS[self.name](*self.arguments))


def register(app: Sphinx) -> None:
    for name in _SURVEYS:
        app.add_directive(name, Survey)


def seen_in(kind: str) -> str:
    """The flaws that have this `:kind:`. A chapter's second is named by its own title."""
    links = []
    for slug in in_book_order(slugs()):
        own = [(part_id, title) for part_id, title, kinds in _flaws(slug) if kind in kinds]
        for number, (part_id, title) in enumerate(own):
            links.append(f"{{flaw}}`{f'its “{title}”' if number else _title(slug)} <{part_id}>`")
    return f"**Seen in** {listed(links)}." if links else ""


def sources() -> str:
    return "\n\n".join(
        f"[{_title(slug)}]({slug}.md)\n: " + node.content.strip().replace("\n", "\n  ")
        for slug in in_book_order(slugs())
        for node in _page(slug)
        if node.type == "colon_fence" and node.info.strip() == "{credit}"
    )


def lessons() -> str:
    """Each plan gives its `topics` in its front matter."""
    rows = ["| Lesson | Topics |", "| --- | --- |"]
    for slug in in_book_order(taught()):
        front = [n.content for n in _page(f"teach/{slug}") if n.type == "front_matter"]
        topics = yaml.safe_load(front[0]).get("topics", "") if front else ""
        rows.append(f"| [{_title(slug)}]({slug}.md) | {topics} |")
    return "\n".join(rows)


def solvers() -> str:
    """A solver belongs to the chapter whose slug ends with its name."""
    names = [each.name for each in iter_modules(puzzles.__path__) if each.name[0] != "_"]
    titles = {
        name: f"{_title(slug)}: "
        for slug in in_book_order(slugs())
        for name in names
        if f"_{slug}".replace("-", "_").endswith(f"_{name}")
    }
    return "\n\n".join(
        f":::{{fold}} {titles.get(name, '')}dicebook.puzzles.{name}\n```{{eval-rst}}\n"
        f".. automodule:: dicebook.puzzles.{name}\n   :ignore-module-all:\n```\n:::"
        for name in dict.fromkeys([*titles, *names])
    )


_SURVEYS: dict[str, Callable[..., str]] = {
    "seen-in": seen_in,
    "sources": sources,
    "lessons": lessons,
    "solvers": solvers,
}


def _text(name: str) -> str:
    path = ROOT / "chapters" / f"{name}.md"
    return path.read_text(encoding="utf-8") if path.exists() else ""


@cache
def _page(name: str) -> list[SyntaxTreeNode]:
    return tree(_text(name)).children


def _title(slug: str) -> str:
    return next((node[0].content for node in _page(slug) if node.type == "heading"), slug)


@cache
def _flaws(slug: str) -> list[tuple[str, str, list[str]]]:
    known = [n.info.split()[-1] for n in _page("field-guide") if n.type == "colon_fence"]
    found = []
    for block, _ in blocks(_text(slug)):
        if "kind" in block.options:
            kinds, line = block.options["kind"]
            for kind in set(kinds.split()) - set(known):
                cause = f"{_FIELD_GUIDE} has no {{seen-in}} {kind}"
                raise Mistake(f"chapters/{slug}.md", line, cause)
            found.append((block.text("id"), block.title, kinds.split()))
    return found
