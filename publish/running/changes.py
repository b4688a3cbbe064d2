"""Which pages an edit touches, so that a second build redoes only those."""

from collections.abc import Iterable

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from publish.paths import ROOT, chapter_slug, files_in
from publish.running import cache, sources


def register(app: Sphinx) -> None:
    code = [path for path in files_in(ROOT / "publish") if path.suffix == ".py"]
    # A change to the first reads every page again. A change to the second only redraws them.
    app.add_config_value("python_fingerprint", cache.digest(*code), "env")
    drawing = cache.digest(sources.web(), *files_in(ROOT / "publish" / "theme"))
    app.add_config_value("web_fingerprint", drawing, "html")
    app.connect("env-get-outdated", _outdated)
    app.connect("doctree-read", _note)
    app.connect("build-finished", lambda *_: cache.sweep())


def _made_from(page: str) -> str:
    if chapter_slug(page) or chapter_slug(page, "chapters/teach"):
        return sources.of_page(page)
    # A page that belongs to no one chapter may quote any of them.
    return cache.digest(sources.of_book(), *sorted((ROOT / "chapters").glob("*.md")))


def _note(app: Sphinx, _tree: object) -> None:
    app.env.metadata[app.env.docname]["made_from"] = _made_from(app.env.docname)


def _outdated(_app: Sphinx, env: BuildEnvironment, added: set[str], *_: object) -> Iterable[str]:
    known = env.found_docs - added
    return [page for page in known if env.metadata[page].get("made_from") != _made_from(page)]
