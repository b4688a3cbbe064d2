"""The licences of the book and of everything that the site bundles."""

import json
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from sphinx.errors import ExtensionError

from publish import book
from publish.engine.bundles import BORROWED
from publish.paths import MODULES, ROOT

# Texts for packages that ship without one, and in `engine`, for what Pyodide compiles in.
_KEPT = Path(__file__).with_name("licences")
# Compiled into another package before it reaches our bundler.
_WITHIN = {"docx": ("fflate", "nanoid")}


def text(packages: Iterable[str]) -> str:
    own = f"Text and figures: {book.LICENCE['text']}. Code: {book.LICENCE['code']}."
    inside = sorted(_KEPT.glob("engine/*.txt"), key=lambda path: path.name.lower())
    sections = [
        (f"{book.TITLE}, by {book.AUTHOR}", f"{own}\n\n{book.LICENCE['terms'].strip()}"),
        ("The book's code", _read(ROOT / "LICENSE")),
        *(_bundled(name) for outer in packages for name in (outer, *_WITHIN.get(outer, ()))),
        *map(_borrowed, BORROWED),
        *((f"{path.stem.replace('_', ' ')}, inside Pyodide", _read(path)) for path in inside),
    ]
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{body}\n" for title, body in sections)


def _bundled(name: str) -> tuple[str, str]:
    about = json.loads(_read(MODULES / name / "package.json"))
    found = [*sorted((MODULES / name).glob("[Ll][Ii][Cc][Ee][Nn]*")), *_KEPT.glob(f"{name}.txt")]
    if not found:
        raise ExtensionError(f"{name} ships no licence. Add publish/engine/licences/{name}.txt")
    return f"{name} {about['version']} ({about['license']})", _read(found[0])


def _borrowed(name: str) -> tuple[str, str]:
    package = distribution(name)
    licence = next(file for file in package.files or () if file.name.startswith("LICENSE"))
    return f"{name} {package.version}", licence.read_text(encoding="utf-8").strip()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()
