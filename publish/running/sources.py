"""Names for the code behind a page or a part, which change when that code does."""

import re
import sys
from functools import cache
from pathlib import Path

from dicebook._runtime.pages import page, slugs
from publish.paths import ROOT, chapter_slug, files_in
from publish.running.cache import digest

_PACKAGE = ROOT / "lib" / "dicebook"
BANK = ROOT / "chapters" / "_bank"


@cache
def shared() -> str:
    """The package, less its solvers."""
    solvers = {path for paths in _solvers().values() for path in paths}
    files = [path for path in files_in(_PACKAGE) if path not in solvers]
    return digest(sys.version, *ROOT.glob("requirements/build.txt"), *files)


@cache
def web() -> str:
    return digest(ROOT / "package-lock.json", *files_in(ROOT / "web"))


@cache
def scripts() -> str:
    """`web`, less its styles."""
    files = (path for path in files_in(ROOT / "web") if path.suffix != ".css")
    return digest(ROOT / "package-lock.json", *files)


def of_page(name: str) -> str:
    slug = chapter_slug(name) or chapter_slug(name, "chapters/teach")
    return _of_text((ROOT / f"{name}.md").read_text("utf-8"), slug) if slug else of_book()


def of_part(part_id: str) -> str:
    slug = max((slug for slug in slugs() if part_id.startswith(f"{slug}-")), key=len, default="")
    return of_chapter(slug) if slug else of_book()


@cache
def of_chapter(slug: str) -> str:
    return _of_text("", slug)


@cache
def of_book() -> str:
    solvers = (path for paths in _solvers().values() for path in paths)
    return digest(shared(), *map(_own, slugs()), *solvers, *files_in(BANK))


def _of_text(text: str, slug: str) -> str:
    """A chapter's own code, and that of each chapter and solver that it or `text` leads to."""
    chapters, solvers = {slug}, set[str]()
    unread = [text, _text(slug)]
    while unread:
        named, words = _names_in(unread.pop())
        unread += map(_text, named - chapters)
        unread += (_read(_solvers()[name]) for name in words - solvers)
        chapters |= named
        solvers |= words
    files = (path for name in sorted(solvers) for path in _solvers()[name])
    return digest(shared(), *map(_own, sorted(chapters)), *files)


@cache
def _names_in(text: str) -> tuple[set[str], set[str]]:
    """A chapter is named by a part's id, by its slug in quotes, or by its folder in an import."""
    quoted = set(re.findall(r"""(?:["'<]|_chapters\.|_chapters import )([\w-]+)""", text))
    starts = {f"{name}-".replace("_", "-") for name in quoted}
    chapters = {slug for slug in slugs() if any(name.startswith(f"{slug}-") for name in starts)}
    return chapters, set(re.findall(r"\w+", text)) & _solvers().keys()


@cache
def _own(slug: str) -> str:
    # A page's code is padded to keep its lines' numbers, which an edit to the prose moves.
    live, written, lesson = page(slug)
    directives = [code for _, code in (*written.values(), lesson or (0, ""))]
    return digest(slug, re.sub(r"\n{3,}", "\n\n", f"\n\n{live}"), *directives, *_scenery(slug))


@cache
def _text(slug: str) -> str:
    return _read([*(ROOT / "chapters").glob(f"{slug}.md"), *_scenery(slug)])


def _scenery(slug: str) -> list[Path]:
    return files_in(ROOT / "chapters" / slug.replace("-", "_"))


def _read(paths: list[Path]) -> str:
    return "".join(path.read_text("utf-8") for path in paths if path.suffix in (".md", ".py"))


@cache
def _solvers() -> dict[str, list[Path]]:
    return {path.stem: files_in(path) or [path] for path in sorted(_PACKAGE.glob("puzzles/[a-z]*"))}
