"""The licences of the book and of everything that the site bundles."""

import json
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from sphinx.errors import ExtensionError

from publish.engine.bundles import BORROWED
from publish.paths import MODULES, ROOT

# Texts for packages that ship without one, and for what Pyodide compiles in.
_KEPT = Path(__file__).with_name("licences")


def text(packages: Iterable[str]) -> str:
    sections = [
        ("Wrong Turns: text and figures", _read(ROOT / "LICENSE-CONTENT")),
        ("Wrong Turns: code", _read(ROOT / "LICENSE")),
        *map(_bundled, packages),
        *map(_borrowed, BORROWED),
        ("Python, inside Pyodide", _read(_KEPT / "python.txt")),
        ("Emscripten, inside Pyodide", _read(_KEPT / "emscripten.txt")),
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
