"""Find chapters and their parts. Nothing is registered.

A chapter is a page with live cells, a folder of scenery, or both. A part is any `Part` at the top
level of either.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from dicebook._kit.activities.votes import votes
from dicebook._kit.paper.lesson import Lesson
from dicebook._kit.part import Part
from dicebook._runtime.live import live_code, run_cells

_CHAPTERS = "dicebook._chapters"
_PAGE = "page:"
_TOOLS = "dicebook._runtime.tools"


class Entry(NamedTuple):
    """A part, and where `parts_in` finds it."""

    part: Part
    module: str


@cache
def pages() -> dict[str, str]:
    """Each chapter's slug, and the code of its live cells."""
    if sys.platform == "emscripten":  # The browser has no Markdown, so the build writes this down.
        return dict(import_module("dicebook._built").PAGES)
    folder = Path(import_module(_CHAPTERS).__path__[0])
    code = {page.stem: live_code(page.read_text(encoding="utf-8")) for page in folder.glob("*.md")}
    scenery = [found.name.replace("_", "-") for found in iter_modules([str(folder)]) if found.ispkg]
    return {slug: code.get(slug, "") for slug in sorted({*scenery, *filter(code.get, code)})}


def slugs() -> list[str]:
    return list(pages())


def taught() -> list[str]:
    """The chapters that have a lesson."""
    return [slug for slug in slugs() if f"{_package(slug)}.lesson" in modules(slug)]


def modules(slug: str) -> list[str]:
    """The modules of a chapter's scenery."""
    found = find_spec(_package(slug))
    folders = found.submodule_search_locations if found else None
    return [each.name for each in iter_modules(folders or [], f"{_package(slug)}.")]


@cache
def chapter(slug: str) -> dict[str, Entry]:
    """Every part of a chapter, by id."""
    entries: dict[str, Entry] = {}
    for module in (*modules(slug), _PAGE + slug):
        for part in parts_in(module):
            if not part.id.startswith(f"{slug}-"):
                raise ValueError(f"the id {part.id!r} must start with '{slug}-'")
            if entries.setdefault(part.id, Entry(part, module)).part is not part:
                raise ValueError(f"two parts have the id {part.id!r}")
    return entries


@cache
def parts_in(module: str) -> list[Part]:
    if module.startswith(_PAGE):
        slug = module.removeprefix(_PAGE)
        return run_cells(slug, pages()[slug])
    return [value for value in vars(import_module(module)).values() if isinstance(value, Part)]


def slug_of(part_id: str) -> str:
    fitting = [slug for slug in slugs() if part_id.startswith(f"{slug}-")]
    if not fitting:
        raise ValueError(f"{part_id!r} must start with a chapter's name: {', '.join(slugs())}")
    return max(fitting, key=len)


def find(part_id: str) -> Entry:
    if part_id.isidentifier() and find_spec(module := f"{_TOOLS}.{part_id}"):
        return Entry(next(part for part in parts_in(module) if part.id == part_id), module)
    entries = chapter(slug_of(part_id))
    if part_id in entries:
        return entries[part_id]
    for vote in votes([entry.part for entry in entries.values()]):
        if vote.id == part_id:
            return Entry(vote, entries[vote.about.id].module)
    raise ValueError(f"there is no {part_id!r}. This chapter has: {', '.join(entries)}")


def lesson(slug: str) -> Lesson:
    """A chapter's card, class experiment and worksheets."""
    if f"{_package(slug)}.lesson" not in modules(slug):
        raise ValueError(f"slug must be a chapter with a lesson: {', '.join(taught())}")
    found: Lesson = import_module(f"{_package(slug)}.lesson").LESSON
    return found


def _package(slug: str) -> str:
    return f"{_CHAPTERS}.{slug.replace('-', '_')}"
