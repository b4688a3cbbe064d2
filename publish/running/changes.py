"""Which pages an edit touches, so that a second build redoes only those."""

import functools
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from dicebook._runtime.catalogue import taught
from publish.paths import ROOT, chapter_slug, files_in
from publish.running import cache, sources

# These gather from the chapters as they are drawn: reading times, and where terms are taught.
_GATHERING = ("index", "chapters/glossary")


def register(app: Sphinx) -> None:
    code = [path for path in files_in(ROOT / "publish") if path.suffix == ".py"]
    # A change to the first reads every page again. A change to the second only redraws them.
    app.add_config_value("python_fingerprint", cache.digest(ROOT / "_config.yml", *code), "env")
    drawing = cache.digest(sources.web(), *files_in(ROOT / "publish" / "theme"))
    app.add_config_value("web_fingerprint", drawing, "html")
    app.connect("env-get-outdated", _outdated)
    app.connect("doctree-read", _note)
    app.connect("env-before-read-docs", _expect)
    app.connect("env-updated", _reshaped)
    app.connect("build-finished", lambda *_: cache.sweep())


def _made_from(page: str) -> str:
    if chapter_slug(page) or chapter_slug(page, "chapters/teach"):
        return sources.of_page(page)
    return cache.digest(sources.of_book(), _headings())  # It may show or name any chapter.


@functools.cache
def _headings() -> list[list[str]]:
    texts = (path.read_text("utf-8") for path in sorted((ROOT / "chapters").glob("*.md")))
    return [re.findall("^# .*", text, re.M)[:1] for text in texts]


def _note(app: Sphinx, _tree: object) -> None:
    made_from = _made_from(app.env.docname)
    app.env.metadata[app.env.docname]["made_from"] = made_from if cache.undisturbed() else ""


def _outdated(_app: Sphinx, env: BuildEnvironment, added: set[str], *_: object) -> Iterable[str]:
    known = env.found_docs - added
    return [page for page in known if env.metadata[page].get("made_from") != _made_from(page)]


def _expect(app: Sphinx, _env: object, pages: list[str]) -> None:
    if pages:
        _age(app, [*pages, *_GATHERING])


def _age(app: Sphinx, pages: Iterable[str]) -> None:
    """Sphinx redraws by dates, so a build that stops half-way must leave these looking old."""
    for page in pages:
        with suppress(FileNotFoundError):
            os.utime(Path(app.outdir, f"{page}.html"), (0, 0))


def _is_aged(app: Sphinx, page: str) -> bool:
    drawn = Path(app.outdir, f"{page}.html")
    return not drawn.exists() or not drawn.stat().st_mtime


def _reshaped(app: Sphinx, env: BuildEnvironment) -> Iterable[str]:
    """Every page shows the contents, so a new title or order redraws them all."""
    titles = {page: title.astext() for page, title in env.titles.items()}
    contents = cache.digest(app.config.external_site_map.as_json())
    now = {"made": sorted([*titles, *taught()]), "titles": titles, "contents": contents}
    note = Path(app.doctreedir, "shape.json")
    before = json.loads(note.read_bytes()) if note.exists() else {"made": []}
    if before == now:
        return [page for page in _GATHERING if page in titles and _is_aged(app, page)]
    if set(before["made"]) - set(now["made"]):
        # Sphinx leaves a removed page behind, and it has slides, worksheets and downloads too.
        for path in files_in(Path(app.outdir)):
            if path.suffix == ".html" or path.is_relative_to(Path(app.outdir, "downloads")):
                path.unlink()
    _age(app, titles)
    note.write_text(json.dumps(now), encoding="utf-8")
    return list(titles)
