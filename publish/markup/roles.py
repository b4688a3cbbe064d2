"""The roles and directives that chapters may use, beyond plain MyST."""

from ast import literal_eval
from html import escape
from typing import Any
from urllib.parse import urlencode

from docutils import nodes
from myst_nb.core.variables import RetrievalError
from myst_nb.ext.eval import retrieve_eval_data
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.docutils import ReferenceRole, SphinxDirective, SphinxRole
from sphinx.util.osutil import relative_uri

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.questions import Flaw
from dicebook._kit.activities.simulation import Simulation
from dicebook._kit.activities.stages import Stages
from dicebook._runtime.catalogue import find, slug_of, slugs
from publish.markup.lab_links import LabLink
from publish.paths import (
    NOTEBOOKS_ZIP,
    OFFLINE_ZIP,
    ROOT,
    STUDENTS_ZIP,
    WHEEL,
    book_parts,
    chapter_slug,
    in_book_order,
)

Inline = tuple[list[nodes.Node], list[nodes.system_message]]


class Eval(SphinxRole):
    """A value from the page's kernel, as text. It is kept for the notebook download too."""

    def run(self) -> Inline:
        try:
            (output,) = retrieve_eval_data(self.inliner.document, f"str({self.text})")
        except RetrievalError as error:
            raise ExtensionError(f"{self.get_location()}: {self.text}: {error}") from None
        value = literal_eval(output.data["text/plain"])
        values = self.env.metadata[self.env.docname].setdefault("values", {})
        if values.setdefault(" ".join(self.text.split()), value) != value:
            raise ExtensionError(f"{self.get_location()}: {self.text} has changed its value")
        return [nodes.Text(value.replace(" × 10", "\u00a0×\u00a010"))], []


class Preset(ReferenceRole):
    """A link to a part at given settings: {preset}`five dice <outfoxed-turn dice=5>`."""

    def run(self) -> Inline:
        try:
            part_id, *pairs = self.target.split()
            settings = dict(pair.split("=") for pair in pairs)
            part = find(part_id).part
            if isinstance(part, Explorable | Stages):
                part.view(settings)
            elif settings.keys() - ({"seed", "games"} if isinstance(part, Simulation) else set()):
                raise ValueError("it has no such setting")
        except ValueError as error:
            raise ExtensionError(f"{self.get_location()}: {self.target}: {error}") from None
        page = relative_uri(f"{self.env.docname}.html", f"chapters/{slug_of(part_id)}.html")
        query = urlencode({f"{part_id}.{name}": text for name, text in settings.items()}, safe=",")
        address = f"{page}{'?' if query else ''}{query}#{part_id}"
        return [nodes.reference("", self.title, refuri=address, classes=["preset"])], []


class FlawLink(ReferenceRole):
    """A link to a flaw's chapter, marked once it is caught: {flaw}`Galileo <galileo-flaw>`."""

    def run(self) -> Inline:
        try:
            part = find(self.target).part
            if not isinstance(part, Flaw):
                raise ValueError("it is not a flaw")
        except ValueError as error:
            raise ExtensionError(f"{self.get_location()}: {self.target}: {error}") from None
        page = relative_uri(f"{self.env.docname}.html", f"chapters/{slug_of(part.id)}.html")
        opening = f'<a href="{page}" data-flaw="{part.id}" data-bad="{part.bad}">'
        return [_html(opening), nodes.Text(self.title), _html("</a>")], []


class Offer(ReferenceRole):
    """A link to a download that the build writes: {offer}`the wheel <wheel>`, or `<offline>`."""

    def run(self) -> Inline:
        zips = {"offline": OFFLINE_ZIP, "students": STUDENTS_ZIP, "notebooks": NOTEBOOKS_ZIP}
        name = (zips | {"wheel": WHEEL})[self.target]
        address = relative_uri(f"{self.env.docname}.html", f"downloads/{name}")
        return [nodes.reference("", self.title, refuri=address)], []


class FirstChapter(SphinxRole):
    """A link to whichever chapter opens the book: {first}`Read the book`."""

    def run(self) -> Inline:
        first, *_ = in_book_order(slugs())
        page = relative_uri(f"{self.env.docname}.html", f"chapters/{first}.html")
        return [nodes.reference("", self.text, refuri=page)], []


class Fold(SphinxDirective):
    """Text behind a summary line. A `spoiler` stays shut on paper as well."""

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def run(self) -> list[nodes.Node]:
        title = escape(self.arguments[0].replace("'", "’"))
        opening = f'<details class="{self.name}"><summary>{title}</summary>'
        return [_html(opening), *self.parse_content_to_nodes(), _html("</details>")]


class Aside(SphinxDirective):
    """A `signpost` warns of what lies ahead, a `credit` names sources, a `lead` opens a page.

    `doors` and `summit` dress the front page.
    """

    has_content = True

    def run(self) -> list[nodes.Node]:
        return [nodes.container("", *self.parse_content_to_nodes(), classes=[self.name])]


class Cards(SphinxDirective):
    """Picture cards for the slugs that follow, or for the part that this heading names."""

    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        return [
            _html(f'<div data-cards="{escape("".join(self.arguments) or self._part())}"></div>')
        ]

    def _part(self) -> str:
        self.env.note_dependency(str(ROOT / "_toc.yml"))
        section = self.state_machine.node
        assert section is not None
        caption, parts = section[0].astext(), book_parts()
        if caption not in parts:
            raise ExtensionError(f"{self.get_location()}: _toc.yml has no part called {caption}")
        return " ".join(slug for slug in parts[caption] if chapter_slug(f"chapters/{slug}"))


def register(app: Sphinx) -> None:
    app.add_role("eval", Eval(), override=True)
    app.add_role("preset", Preset())
    app.add_role("flaw", FlawLink())
    app.add_role("lab", LabLink())
    app.add_role("first", FirstChapter())
    app.add_role("offer", Offer())
    app.add_directive("cards", Cards)
    for name in ("fold", "spoiler"):
        app.add_directive(name, Fold)
    for name in ("signpost", "credit", "lead", "doors", "summit"):
        app.add_directive(name, Aside)
    app.connect("autodoc-skip-member", is_field)
    app.add_html_math_renderer("katex", (_formula, None), (_formula, None))


def is_field(_app: Sphinx, _what: str, _name: str, member: object, *_: object) -> bool | None:
    """Leave a named tuple's fields out of the API reference: its signature lists them."""
    return (member.__doc__ or "").startswith("Alias for field") or None


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def _formula(writer: Any, node: nodes.Element) -> None:
    tag = "div" if isinstance(node, nodes.math_block) else "span"
    writer.body.append(f'<{tag} class="math" data-tex="{escape(node.astext())}"></{tag}>')
    raise nodes.SkipNode
