"""The book's chapters and parts, found rather than listed, so that new ones are tested too."""

import re
from pathlib import Path

import pytest

from dicebook._runtime.catalogue import chapter, slugs

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_build" / "html"

every_chapter = pytest.mark.parametrize("slug", slugs())
# Shared machinery is tried on these chapters: a plain one, one with diagrams, and the heaviest.
IN_DEPTH = ("outfoxed", "either-or", "sticky-dice")
in_depth = pytest.mark.parametrize("slug", IN_DEPTH)

SCHOOL_LESSONS = [
    "horse-race",
    "galileo",
    "efron-dice",
    "de-mere",
    "either-or",
    "outfoxed",
    "same-colour",
    "birthdays",
    "chuck-a-luck",
    "overdue",
    "monty-hall",
    "at-least-one-six",
    "trick-die",
]

ON_THE_FRONT_PAGE = re.findall(r'show\("([\w-]+)', (ROOT / "index.md").read_text(encoding="utf-8"))


def parts(slug, kind=object):
    """Those of a chapter and its lesson. The front page's have tests of their own."""
    found = (part for part, _ in chapter(slug).values() if part.id not in ON_THE_FRONT_PAGE)
    return [part for part in found if isinstance(part, kind)]


def source(slug, folder="chapters"):
    return (ROOT / folder / f"{slug}.md").read_text(encoding="utf-8")


def shown(slug, folder="chapters"):
    """The ids that a page shows, in order."""
    wanted = r'(?:show\("|^:id: )([\w-]+)|^explore\(\s*(?:\w+\.)?(\w+)'
    calls = re.findall(wanted, source(slug, folder), re.M)
    return [part_id or f"{slug}-{name.replace('_', '-')}" for part_id, name in calls]
