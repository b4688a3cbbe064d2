"""The bank as a course site can mark it: each part of a question stands alone, with one answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.bank.asked import Asked, Piece
from dicebook._kit.bank.tasks import BadLine
from dicebook._kit.paper.maker import makers
from dicebook._kit.views.figure import Figure, text_of
from dicebook._runtime.bank import dealt
from dicebook._still.shapes import shapes
from dicebook.formats import plural

_VERSIONS = 20
_VERSIONS_IN_PARTS = 10  # Each part repeats its question's diagram, which is most of a bank's size.


@dataclass(frozen=True)
class Option:
    text: str
    right: bool
    reply: str


@dataclass(frozen=True)
class Item:
    """It `wants` a number, marked as that exercise is, or one of some options."""

    kind: str
    text: str
    ask: str
    wants: Exercise | Sequence[Option]
    working: str
    figures: Sequence[Figure] = ()
    lines: Sequence[str] = ()


@lru_cache(maxsize=1)  # Both formats are written from them in turn.
def groups(slug: str) -> list[list[Item]]:
    """The versions of each part of each of a chapter's questions."""
    found = []
    for maker in makers(slug):
        versions = list(islice(dealt(maker, "bank"), _VERSIONS_IN_PARTS if maker.at else _VERSIONS))
        parts = len(versions[0].parts)
        for at in range(parts):
            kind = f"{maker.id} ({chr(ord('a') + at)})" if parts > 1 else maker.id
            found.append([_item(kind, asked, asked.parts[at]) for asked in versions])
    return found


def svg(figure: Figure) -> str:
    """On white, since a course site's theme may be dark."""
    drawn = re.sub(r"(\.\d)\d+(?=[^<>]*>)|\.0\b(?=[^<>]*>)", r"\1", shapes(figure))
    drawn = re.sub(r' (stroke-dasharray="none"|font-weight="400"|stroke="white"[^>]*)', "", drawn)
    frame = f'viewBox="0 0 {figure.width:g} {figure.height:g}" font-family="sans-serif"'
    paper = '<rect width="100%" height="100%" fill="white"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{paper}{drawn}</svg>'


def _item(kind: str, asked: Asked, part: Piece) -> Item:
    figures, marker = [asked.figure] if asked.figure else [], part.marker
    if isinstance(marker, Exercise):
        working = f"{marker.answer_text}. {marker.solution}"
        return Item(kind, asked.text, f"{part.text} {_how(marker)}", marker, working, figures)
    if isinstance(marker, FillIn):
        gaps = marker.figure.gaps
        # The last box that has a wrong turn, or else the last, which takes the most working.
        at = max(range(len(gaps)), key=lambda box: (bool(gaps[box].blank.traps), box))
        marked = marker.figure.holding([("?" * (box == at), "you") for box in range(len(gaps))])
        ask = f"{part.text} Which number replaces the question mark? {_how(marker.exercises[at])}"
        working = f"{text_of(gaps[at].blank)}. {marker.solution}"
        return Item(kind, asked.text, ask, marker.exercises[at], working, [*figures, marked])
    options = [
        Option(text, at == marker.right, marker.reply(at)) for at, text in enumerate(marker.options)
    ]
    lines = marker.options if isinstance(marker, BadLine) else ()
    if lines:
        options = [replace(each, text=f"Line {at}") for at, each in enumerate(options, 1)]
    ask = part.text.removesuffix(" Show how you know.")
    working = f"{marker.answer_text}. {marker.working}"
    return Item(kind, asked.text, ask, options, working, figures, lines)


def _how(exercise: Exercise) -> str:
    places = plural(exercise.places, "place")
    return f"Give {'a whole number' if exercise.asks == 'count' else f'a decimal to {places}'}."
