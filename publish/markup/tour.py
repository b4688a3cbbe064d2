"""The tour's directives: a stop, made of a chapter's own parts, and the score at the end."""

from html import escape

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from dicebook._runtime.catalogue import find, lesson
from publish.paths import ROOT


class Stop(SphinxDirective):
    """A chapter's guess, something to `see`, and its reveal. The content is the line of why."""

    required_arguments = 1
    has_content = True
    option_spec = dict.fromkeys(("guess", "see", "reveal"), directives.unchanged_required)

    def run(self) -> list[nodes.Node]:
        (slug,) = self.arguments
        ids = {"guess": f"{slug}-guess", "see": f"{slug}-game", "reveal": f"{slug}-reveal"}
        try:
            guess, see, reveal = (
                f'<div data-show="{find(each).part.id}"></div>'
                for each in (ids | self.options).values()
            )
            title = escape(lesson(slug).title)
        except ValueError as error:
            raise ExtensionError(f"{self.get_location()}: {error}") from None
        page = relative_uri(f"{self.env.docname}.html", f"chapters/{slug}.html")
        answer = '<details class="spoiler answer"><summary>Was I right?</summary>'
        way_in = f'<p class="way-in">The whole story is in <a href="{page}">{title}</a>.</p>'
        return [
            _html(f'<div class="stop">{guess}{see}{answer}{reveal}'),
            *self.parse_content_to_nodes(),
            _html(f"{way_in}</details></div>"),
        ]


class Score(SphinxDirective):
    """How many of the stops fooled the reader, and ways to send that on."""

    def run(self) -> list[nodes.Node]:
        markup = ROOT / "publish" / "theme" / "score.html"
        self.env.note_dependency(str(markup))
        return [_html(markup.read_text(encoding="utf-8"))]


def register(app: Sphinx) -> None:
    app.add_directive("stop", Stop)
    app.add_directive("score", Score)


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")
