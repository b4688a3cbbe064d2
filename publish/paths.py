"""Where things are, in the checkout and on the site."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import yaml

from dicebook import __version__
from dicebook._runtime.catalogue import slugs
from publish.book import STEM

ROOT = Path(__file__).parent.parent
MODULES = ROOT / "node_modules"
CACHE = ROOT / "_build" / "cache"

ASSETS = "_static/book"
WHEEL = f"dicebook-{__version__}-py3-none-any.whl"
OFFLINE_ZIP = f"{STEM}-offline.zip"
STUDENTS_ZIP = f"{STEM}-students.zip"
NOTEBOOKS_ZIP = f"{STEM}-notebooks.zip"


def files_in(folder: Path) -> list[Path]:
    paths = folder.rglob("*")
    return sorted(path for path in paths if path.is_file() and "__pycache__" not in path.parts)


def chapter_slug(page: str, folder: str = "chapters") -> str | None:
    """The chapter that `page` is, or with another `folder`, that it belongs to."""
    return next((slug for slug in slugs() if page == f"{folder}/{slug}"), None)


def book_parts() -> dict[str, list[str]]:
    """Each part's caption and the slugs of its pages. Nothing else reads the book's order."""
    return _parts_in((ROOT / "_toc.yml").read_text(encoding="utf-8"))


@cache
def _parts_in(contents: str) -> dict[str, list[str]]:
    toc = yaml.safe_load(contents)
    return {
        part.get("caption", ""): [Path(page["file"]).stem for page in part["chapters"]]
        for part in toc.get("parts", [toc])
    }


def in_book_order(chapters: Iterable[str]) -> list[str]:
    order = [slug for part in book_parts().values() for slug in part]
    return sorted(chapters, key=lambda slug: order.index(slug) if slug in order else len(order))


def worksheet_page(slug: str, version: str, *, key: bool = False) -> str:
    return f"chapters/teach/worksheets/{slug}-{version.lower()}{'-key' if key else ''}"
