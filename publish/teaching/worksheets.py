"""A worksheet and a key for each version of each chapter. They are in no menu and no search."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from markupsafe import Markup
from sphinx.application import Sphinx

from dicebook._kit.bank.maths import typeset
from dicebook._kit.paper.lesson import VERSIONS, Question
from dicebook._kit.views.figure import Figure
from dicebook._kit.wire import plain
from dicebook._runtime.catalogue import lesson, taught
from publish import node
from publish.paths import worksheet_page


def register(app: Sphinx) -> None:
    app.connect("html-collect-pages", collect)


def collect(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    slugs = [slug for slug in taught() if f"chapters/{slug}" in app.env.found_docs]
    due = [slug for slug in slugs if _is_due(app, slug)]
    for slug, (number, version) in product(due, enumerate(VERSIONS)):
        plan = lesson(slug)
        sheet: dict[str, Any] = {
            "slug": slug,
            "plan": plan,
            "version": version,
            "typeset": typeset,  # For the equations in its Word file.
            "questions": plan.questions(number),
        }
        for key in (False, True):
            title = f"{plan.title}: {'key' if key else 'worksheet'} {version}"
            drawn = _drawn(sheet["questions"], key=key)
            context = sheet | {"key": key, "title": title, "diagrams": drawn}
            yield worksheet_page(slug, version, key=key), context, "worksheet.html"


def _is_due(app: Sphinx, slug: str) -> bool:
    """Whatever would change a chapter's worksheets redraws the chapter first."""
    chapter = Path(app.outdir, f"chapters/{slug}.html")
    last = Path(app.outdir, f"{worksheet_page(slug, VERSIONS[-1], key=True)}.html")
    return not last.exists() or last.stat().st_mtime_ns < chapter.stat().st_mtime_ns


def _drawn(questions: Sequence[Question], *, key: bool) -> list[Markup]:
    """Each question's diagram, if it has one: blank on the sheet, and filled in on the key."""
    drawn = []
    for question in questions:
        diagram = question.diagram
        if key and isinstance(diagram, Figure):
            diagram = diagram.filled()
        html = Markup().join(map(Markup, node.prerender([plain(diagram)] if diagram else [])))
        if isinstance(diagram, Figure):
            html += Markup('<span class="unseen">{}</span>').format(diagram.reading)
        drawn.append(html)
    return drawn
