"""Leave a place on the page for each part that is written as a directive."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from dicebook._writing.block import Block
from dicebook._writing.directives import PARTS
from dicebook._writing.source import tree
from dicebook._writing.words import roles
from publish.markup import surveys


class Written(SphinxDirective):
    """The package reads these for itself. Only their roles, such as {term}, need Sphinx."""

    optional_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def run(self) -> list[nodes.Node]:
        block = Block(self.name, "".join(self.arguments), "\n".join(self.content), self.lineno)
        resolved = nodes.paragraph()
        for role, line in (*roles(tree(block.title, self.lineno)), *roles(block.body)):
            made, _ = self.parse_inline(role, lineno=line)
            resolved += [_html(f'<span data-role="{escape(role)}">'), *made, _html("</span>")]
        place = f'data-show="{escape(block.text("id"))}"' if self.name in PARTS else "data-lesson"
        return [_html(f"<div {place}>"), resolved, _html("</div>")]


def register(app: Sphinx) -> None:
    for name in (*PARTS, "lesson"):
        app.add_directive(name, Written)
    surveys.register(app)


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")
