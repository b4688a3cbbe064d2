"""The favourites, the greedy pick and the best, side by side for any dice."""

from collections.abc import Iterator
from typing import NamedTuple

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles.four_numbers import (
    Picks,
    best_picks,
    greedy_picks,
    most_frequent_picks,
    win_chance,
)

from . import rules
from .showing import named

FAVOURITES = most_frequent_picks()[0]
GREEDY = greedy_picks().picks[0]
BEST = best_picks().picks[0]

# With more dice than this, more sides than this would take seconds to search.
_QUICK_DICE, _QUICK_SIDES = 6, 10
_ROW = 54


class Method(NamedTuple):
    name: str
    found: Picks
    tone: kit.Tone


def methods(dice: int, sides: int, count: int) -> list[Method]:
    """What each method finds. A short cut that reaches the best chance is not marked wrong."""
    best = best_picks(count, dice=dice, sides=sides)
    frequent = most_frequent_picks(count, dice=dice, sides=sides)
    short_cuts = {
        # Tied favourites are mirror images, so they share one chance.
        "Favourites": Picks(win_chance(frequent[0], dice=dice, sides=sides), frequent),
        "Greedy": greedy_picks(count, dice=dice, sides=sides),
    }
    tried = [
        Method(name, found, "wrong" if found.chance < best.chance else "plain")
        for name, found in short_cuts.items()
    ]
    return [*tried, Method("Best", best, "exact")]


def side_by_side(dice: int, sides: int, count: int) -> kit.View:
    searched = min(sides, _QUICK_SIDES) if dice > _QUICK_DICE else sides
    tried, outcomes = methods(dice, searched, count), searched**dice
    stats = [
        kit.Stat(name, percent(found.chance), f"loses {int((1 - found.chance) * outcomes):,}", tone)
        for name, found, tone in tried
    ]
    summary = f"Over all {outcomes:,} outcomes, {verdict(tried)}."
    if searched < sides:
        summary += f" (To keep the search quick, {dice} dice stop at {searched} sides.)"
    strips = [s for row, method in enumerate(tried) for s in _strip(method, searched, _ROW * row)]
    # Spaces that cannot break keep each pick on one line.
    ties = [
        [name, " or ".join(f"({named(pick)})".replace(" ", "\u00a0") for pick in found.picks)]
        for name, found, _ in tried
    ]
    return [
        kit.Stats(stats),
        kit.Diagram(summary, 400, _ROW * len(tried), strips),
        kit.Table(["Method", "Its pick, with every tie"], ties),
    ]


def verdict(tried: list[Method]) -> str:
    right = [method.name for method in tried if method.tone == "plain"]
    if len(right) == 1:
        return f"“{right[0]}” finds a best pick, but the other short cut does not"
    return "both short cuts find a best pick" if right else "neither short cut finds a best pick"


def _strip(method: Method, sides: int, top: float) -> Iterator[kit.Shape]:
    """Every number that could be named, with those of the method's first pick boxed."""
    numbers, picks = range(2, 2 * sides + 1), method.found.picks
    width = 396 / len(numbers)
    size = 15 if width > 24 else 13
    yield kit.Label(2, top + 9, method.name, method.tone, "start", bold=True)
    if len(picks) > 1:
        yield kit.Label(398, top + 9, f"one of {plural(len(picks), 'tied pick')}", "faint", "end")
    for place, number in enumerate(numbers):
        x, taken = 2 + width * place, number in picks[0]
        if taken:
            yield kit.Box(x + 0.5, top + 20, width - 1, 26, method.tone, 5)
        tone = method.tone if taken else "faint"
        yield kit.Label(x + width / 2, top + 33, str(number), tone, size=size, bold=taken)


SIDE_BY_SIDE = kit.Explorable(
    "four-numbers-methods",
    "Three ways to choose",
    [
        kit.Slider("dice", "Dice", rules.DICE, 2, 8),
        kit.Slider("sides", "Sides", rules.SIDES, 4, 12),
        kit.Slider("count", "Numbers to name", rules.PICKS, 1, 6),
    ],
    side_by_side,
    "Name one number, then two, then more. When does 7 drop out of the best pick? Then go back "
    "to four numbers and add dice. Does the best pick ever change?",
)
