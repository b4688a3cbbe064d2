"""What a chapter's Markdown holds for Python: read in a checkout, and shipped everywhere else."""

import json
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple
from zlib import crc32

CHAPTERS = "dicebook._chapters"
_SHIPPED = f"{CHAPTERS}._slugs"

Written = tuple[int, str]


class Page(NamedTuple):
    """Its `live` cells as one program, and an expression for each directive, with its line."""

    live: str
    written: dict[str, Written]
    lesson: Written | None


def package(slug: str) -> str:
    return f"{CHAPTERS}.{slug.replace('-', '_')}"


def file_name(slug: str, *, plan: bool = False) -> str:
    return f"chapters/{'teach/' * plan}{slug}.md"


@cache
def slugs() -> list[str]:
    """A chapter is a page with live cells or directives, a folder of scenery, or both."""
    if find_spec(_SHIPPED):
        return list(import_module(_SHIPPED).SLUGS)
    packages = (each.name for each in iter_modules([str(_folder())]) if each.ispkg)
    folders = {name.replace("_", "-") for name in packages if not name.startswith("_")}
    others = {path.stem for path in _folder().glob("*.md")} - folders
    return sorted(folders | {slug for slug in others if any(page(slug))})


@cache
def page(slug: str) -> Page:
    if find_spec(_SHIPPED):
        return Page(*import_module(f"{package(slug)}._page").PAGE)
    return _read(file_name(slug))._replace(lesson=_read(file_name(slug, plan=True)).lesson)


def shipped() -> dict[str, str]:
    """The modules that take the Markdown's place, by their paths in the chapters' package."""
    files = {"_slugs.py": f"SLUGS = {slugs()!r}\n"}
    for slug in slugs():
        folder = slug.replace("-", "_")
        files[f"{folder}/_page.py"] = f"PAGE = {tuple(page(slug))!r}\n"
        if not (_folder() / folder / "__init__.py").exists():
            files[f"{folder}/__init__.py"] = ""
    return files


def read(markdown: str, file: str) -> Page:
    """A mistake is a `SyntaxError` that has the `file` and the line."""
    try:
        return Page(**import_module("dicebook._writing.pages").read(markdown))
    except SyntaxError as slip:
        slip.filename = file
        raise


def _folder() -> Path:
    return Path(import_module(CHAPTERS).__path__[0])


def _read(file: str) -> Page:
    """MyST-NB takes a second to import, so what it found is kept beside Python's bytecode."""
    path = _folder() / file.removeprefix("chapters/")
    if not path.exists():
        return Page("", {}, None)
    markdown, kept = path.read_text("utf-8"), path.parent / "__pycache__" / f"{path.stem}.json"
    stamp = crc32(markdown.encode(), _reader_stamp())
    with suppress(OSError, ValueError):
        found, *fields = json.loads(kept.read_text("utf-8"))
        if found == stamp:
            return Page(*fields)
    text = json.dumps([stamp, *read(markdown, file)])
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(text, "utf-8")
    return Page(*json.loads(text)[1:])


@cache
def _reader_stamp() -> int:
    sources = sorted(Path(__file__).parents[1].glob("_writing/*.py"))
    return crc32(b"".join(path.read_bytes() for path in sources))
