"""A lesson's sheet at a level, by rule: an example, one like it, others, and a wrong turn."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from dicebook._kit.bank.asked import Asked
from dicebook._kit.bank.tasks import BadLine
from dicebook._kit.paper.maker import LEVELS, makers
from dicebook._kit.wire import Json
from dicebook._runtime.bank import dealt

# At an exam's pace of a mark a minute, this is the time that a plan must leave.
MOST_MARKS = 14

# In millimetres, as web/teach/paper/composer.css sets them: Letter's height, and A4's width.
_SIDE, _TITLE, _LINE, _FRACTIONS, _ROOM, _GAP, _UNIT = 228, 20, 5.5, 4, 7.5, 3, 0.225
_WIDTH, _LEAST_BESIDE, _LETTER = 160, 68, 1.7


class Sheet(NamedTuple):
    example: Asked
    questions: list[Asked]


def levels(slug: str) -> list[str]:
    """The levels at which a lesson has a sheet."""
    return [level for level in LEVELS if any(maker.level == level for maker in makers(slug))]


def sheet(slug: str, level: str) -> Sheet:
    """As much as two sides and `MOST_MARKS` allow, taken in the order that it matters."""
    wanted = LEVELS.index(level)
    packs = [list(islice(dealt(maker, level), 3)) for maker in makers(slug)]
    # The nearest level first, the easier of two, and those that are written for paper.
    packs.sort(key=lambda p: (abs(_rank(p[0]) - wanted), _rank(p[0]), not p[0].maker.at))
    lines = [pack for pack in packs if _has_bad_line(pack[0])]
    (example, like_it, another), *rest = [pack for pack in packs if pack not in lines] or lines
    same = [pack for pack in rest if _rank(pack[0]) == wanted]
    near = [pack[0] for pack in rest if abs(_rank(pack[0]) - wanted) == 1]
    again = [another, *(pack[1] for pack in same)]
    wishes = [
        *(pack[-1] for pack in lines[:1] if abs(_rank(pack[0]) - wanted) < 2),
        *(pack[0] for pack in same),
        # Support repeats itself sooner than get harder.
        *(near + again if wanted else again + near),
    ]
    tall = {asked.name: _height(asked.spec()) for asked in (like_it, *wishes)}
    opening = _TITLE + _height(example.spec(), worked=True)

    def fits(questions: Sequence[Asked]) -> bool:
        sides = _sides([opening, *(tall[asked.name] for asked in questions)])
        return sides <= 2 and sum(asked.marks for asked in questions) <= MOST_MARKS

    def by_level(asked: Asked) -> tuple[bool, bool, int, int]:
        return _has_bad_line(asked), asked.maker is not example.maker, _rank(asked), asked.marks

    def by_length(asked: Asked) -> tuple[bool, float]:
        """A short question may fill the space under a long example."""
        return _has_bad_line(asked), tall[asked.name]

    chosen = [like_it]
    for wish in wishes:
        if wish not in chosen:
            tries = (sorted([*chosen, wish], key=order) for order in (by_level, by_length))
            chosen = next(filter(fits, tries), chosen)
    return Sheet(example, chosen)


def _rank(asked: Asked) -> int:
    return LEVELS.index(asked.maker.level)


def _has_bad_line(asked: Asked) -> bool:
    return any(isinstance(part.marker, BadLine) for part in asked.parts)


def _sides(heights: Iterable[float]) -> int:
    """No question is split between sides."""
    sides, left = 1, float(_SIDE)
    for height in heights:
        if height > left:
            sides, left = sides + 1, _SIDE
        left -= height
    return sides


def _height(question: Json, *, worked: bool = False) -> float:
    def parts(width: float) -> float:
        return sum(_part(part, width, worked=worked) for part in question["parts"])

    return _GAP + _written([question["text"]], _WIDTH) + _beside(question["figure"], parts, _WIDTH)


def _part(part: Json, width: float, *, worked: bool) -> float:
    asked = _GAP + _written([part["text"], *part["options"]], width) + 2 * len(part["options"])
    if worked:
        key = [part["key"]["working"]]
        return asked + _beside(part["figure"], lambda left: _written(key, left), width)
    drawn = part["figure"]["height"] * _UNIT + _GAP if part["figure"] else 0
    return float(asked + drawn + part["room"] * _ROOM)


def _beside(figure: Json | None, said: Callable[[float], float], width: float) -> float:
    """The height of a figure and of what is `said` in the width that it leaves."""
    if not figure:
        return said(width)
    tall, left = figure["height"] * _UNIT + _GAP, width - figure["width"] * _UNIT
    return float(max(tall, said(left)) if left >= _LEAST_BESIDE else tall + said(width))


def _written(words: Iterable[Json], width: float) -> float:
    return sum(
        ceil(len(each["text"]) * _LETTER / width)
        * (_LINE + _FRACTIONS * ("<mfrac" in each["html"]))
        for each in words
    )
