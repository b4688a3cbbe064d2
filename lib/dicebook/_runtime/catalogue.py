"""Find chapters and their parts. Nothing is registered.

A part is a directive on a chapter's page, or any `Part` at the top level of its live cells or of a
module in its folder.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import NamedTuple

from dicebook._kit.activities.votes import votes
from dicebook._kit.paper.lesson import Lesson
from dicebook._kit.part import Part
from dicebook._runtime.live import Ran, run_cells
from dicebook._runtime.pages import package, page
from dicebook._runtime.pages import slugs as slugs
from dicebook._runtime.written import written_lesson, written_part

_TOOLS = "dicebook._runtime.tools"


class Entry(NamedTuple):
    """A part, and where `parts_in` finds it."""

    part: Part
    module: str


def taught() -> list[str]:
    """The chapters that have a lesson."""
    return [slug for slug in slugs() if f"{package(slug)}.lesson" in modules(slug)]


def modules(slug: str) -> list[str]:
    """The modules of a chapter's scenery."""
    found = find_spec(package(slug))
    folders = found.submodule_search_locations if found else None
    names = (each.name for each in iter_modules(folders or [], f"{package(slug)}."))
    return [name for name in names if name != _on_page(slug)]


@cache
def chapter(slug: str) -> dict[str, Entry]:
    """Every part of a chapter, by id."""
    entries: dict[str, Entry] = {}
    written = (_on_page(slug, part_id) for part_id in page(slug).written)
    for module in (*written, *modules(slug), _on_page(slug)):
        for part in parts_in(module):
            if not part.id.startswith(f"{slug}-"):
                raise ValueError(f"the id {part.id!r} must start with '{slug}-'")
            if entries.setdefault(part.id, Entry(part, module)).part is not part:
                raise ValueError(f"two parts have the id {part.id!r}")
    return entries


@cache
def parts_in(module: str) -> list[Part]:
    """Each directive is a place of its own, so that a browser works out only what it needs."""
    place, _, part_id = module.partition(":")
    if not place.endswith("._page"):
        return [value for value in vars(import_module(module)).values() if isinstance(value, Part)]
    slug = next(slug for slug in slugs() if _on_page(slug) == place)
    if part_id:
        return [written_part(slug, page(slug), part_id, _ran(slug).names)]
    return _ran(slug).parts


def slug_of(part_id: str) -> str:
    fitting = [slug for slug in slugs() if part_id.startswith(f"{slug}-")]
    if not fitting:
        raise ValueError(f"{part_id!r} must start with a chapter's name: {', '.join(slugs())}")
    return max(fitting, key=len)


def find(part_id: str) -> Entry:
    if part_id.isidentifier() and find_spec(module := f"{_TOOLS}.{part_id}"):
        return Entry(next(part for part in parts_in(module) if part.id == part_id), module)
    slug = slug_of(part_id)
    for module in (_on_page(slug, part_id),) if part_id in page(slug).written else modules(slug):
        for part in parts_in(module):
            if part.id == part_id:
                return Entry(part, module)
    entries = chapter(slug)
    if part_id in entries:
        return entries[part_id]
    for vote in votes([entry.part for entry in entries.values()]):
        if vote.id == part_id:
            return Entry(vote, entries[vote.about.id].module)
    raise ValueError(f"there is no {part_id!r}. This chapter has: {', '.join(entries)}")


@cache
def lesson(slug: str) -> Lesson:
    """A chapter's card, class experiment and worksheets."""
    if f"{package(slug)}.lesson" not in modules(slug):
        raise ValueError(f"slug must be a chapter with a lesson: {', '.join(taught())}")
    names, written = vars(import_module(f"{package(slug)}.lesson")), page(slug).lesson
    found: Lesson = written_lesson(slug, written, names) if written else names["LESSON"]
    return found


def _on_page(slug: str, part_id: str = "") -> str:
    return f"{package(slug)}._page" + (part_id and f":{part_id}")


@cache
def _ran(slug: str) -> Ran:
    return run_cells(slug, page(slug).live)
