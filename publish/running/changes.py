"""What each page is made from, so that an edit rebuilds only the pages that it touches."""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from sphinx.application import Sphinx

from dicebook._runtime.catalogue import slugs
from publish.paths import ROOT, chapter_slug, files_in

_PUZZLES = ROOT / "lib" / "dicebook" / "puzzles"


def register(app: Sphinx) -> None:
    solvers = {path for paths in _solvers().values() for path in paths}
    shared = [path for path in files_in(ROOT / "lib" / "dicebook") if path not in solvers]
    # A change to the first runs every page again. A change to the second only redraws them.
    app.add_config_value("python_fingerprint", _digest(shared + files_in(ROOT / "publish")), "env")
    drawing = [ROOT / "package-lock.json", *files_in(ROOT / "web")]
    app.add_config_value("web_fingerprint", _digest(drawing), "html")
    app.connect("source-read", _note_sources)


def _note_sources(app: Sphinx, page: str, source: list[str]) -> None:
    slug = chapter_slug(page) or chapter_slug(page, "chapters/teach")
    # A page that belongs to no one chapter may draw on all of them.
    for each in [slug] if slug else slugs():
        paths = [ROOT / "chapters" / f"{each}.md"]
        paths += files_in(ROOT / "chapters" / each.replace("-", "_"))
        paths = [path for path in paths if path.is_file()]
        words = set(re.findall(r"\w+", source[0] + "".join(p.read_text("utf-8") for p in paths)))
        paths += [path for name, files in _solvers().items() if name in words for path in files]
        for path in paths:
            app.env.note_dependency(str(path))


def _solvers() -> dict[str, list[Path]]:
    return {path.stem: files_in(path) or [path] for path in _PUZZLES.glob("[a-z]*")}


def _digest(paths: Iterable[Path]) -> str:
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
