"""A worksheet and a key for each version of each chapter. They are in no menu and no search."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from sphinx.application import Sphinx

from dicebook._kit.paper.lesson import VERSIONS
from dicebook._runtime.catalogue import lesson, taught
from publish.paths import worksheet_page


def register(app: Sphinx) -> None:
    app.connect("html-collect-pages", collect)


def collect(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    slugs = [slug for slug in taught() if f"chapters/{slug}" in app.env.found_docs]
    for slug, (number, version) in product(slugs, enumerate(VERSIONS)):
        plan = lesson(slug)
        sheet = {
            "slug": slug,
            "plan": plan,
            "version": version,
            "questions": plan.questions(number),
        }
        for key in (False, True):
            title = f"{plan.title}: {'key' if key else 'worksheet'} {version}"
            context = sheet | {"key": key, "title": title}
            yield worksheet_page(slug, version, key=key), context, "worksheet.html"
