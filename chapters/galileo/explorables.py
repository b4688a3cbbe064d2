"""Open partitions into their orderings, and change the dice."""

from collections.abc import Iterator
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, percent, plural
from dicebook.puzzles import galileo

from .drawing import added
from .rules import BETS, DICE, SIDES

_COLUMN, _ROW, _PANEL = 66.4, 21, 212
_MOST_DICE, _MOST_SIDES = 6, 12


def opened(first: int, second: int) -> kit.View:
    shapes = [*_panel(first, 0), *_panel(second, _PANEL)]
    return [kit.Diagram(verdict(first, second), 400, 2 * _PANEL - 8, shapes)]


def verdict(first: int, second: int) -> str:
    if first == second:
        return f"Both sliders are on {first}. Move one to compare two totals."
    ways, counts = galileo.total_ways(), galileo.partition_counts()
    if ways[first] == ways[second]:
        return f"{first} and {second} are equally likely, at {plural(ways[first], 'outcome')} each."
    low, high = sorted((first, second), key=ways.__getitem__)
    lead = "The partitions tie, but " if counts[low] == counts[high] else ""
    return f"{lead}{high} has more outcomes than {low}: {ways[high]} against {ways[low]}."


def _panel(total: int, top: float) -> Iterator[kit.Shape]:
    """Each partition of `total`, with its orderings hanging below it, longest first."""
    found = sorted(galileo.partitions(total), key=lambda partition: -partition.ways)
    outcomes = plural(galileo.total_ways()[total], "outcome")
    sum_of_ways = added([partition.ways for partition in found])
    yield kit.Label(2, top + 11, f"Total {total}", anchor="start", size=16, bold=True)
    count = f"{sum_of_ways} = {outcomes}" if len(found) > 1 else outcomes
    yield kit.Label(398, top + 11, count, "exact", "end", 14, bold=True)
    for column, partition in enumerate(found):
        x = 34 + _COLUMN * column
        yield kit.Box(x - 31, top + 26, 62, 28, "faint", 6)
        yield from kit.roll_at(x, top + 40, partition.faces, 19, "plain")
        yield kit.Path([(x, top + 55), (x, top + 64)], "faint", 1.2, arrow=True)
        for row, roll in enumerate(galileo.orderings(partition.faces)):
            yield from kit.roll_at(x, top + 79 + _ROW * row, roll, 19, "exact")


def any_dice(dice: int, sides: int, total: int) -> kit.View:
    ways = galileo.total_ways(dice=dice, sides=sides)
    counts = galileo.partition_counts(dice=dice, sides=sides)
    outcomes, partitions = sum(ways.values()), sum(counts.values())
    exact = {made: Fraction(count, outcomes) for made, count in ways.items()}
    wrong = {made: Fraction(count, partitions) for made, count in counts.items()}
    shown = min(max(total, dice), dice * sides)
    stats = [
        kit.Stat(
            f"Chance of {shown}" + ("" if shown == total else f" (the nearest to {total})"),
            percent(exact[shown]),
            f"{ways[shown]:,} of {outcomes:,} outcomes",
            "exact",
        ),
        kit.Stat(
            "Counting partitions says",
            percent(wrong[shown]),
            f"{counts[shown]:,} of {partitions:,} partitions",
            "wrong",
        ),
    ]
    chart = kit.Chart(
        "With one die there is nothing to reorder, so counting partitions is right."
        if dice == 1
        else f"Counting partitions flatters the ends: it makes a total of {dice} look "
        f"{decimal(wrong[dice] / exact[dice], 1)} times as likely as it is.",
        kit.Axis("Total", (dice - 0.6, dice * sides + 0.6), whole=True),
        kit.Axis("Chance", percent=True),
        [
            kit.Bars(
                [bar for bar in exact.items() if bar[0] != shown], "exact", "Counting outcomes"
            ),
            kit.Bars([(shown, exact[shown])], "you", f"Total {shown}"),
            kit.Line(list(wrong.items()), "wrong", "Counting partitions", dots=len(wrong) < 25),
        ],
    )
    return [kit.Stats(stats), chart]


OPENED = kit.Explorable(
    "galileo-orderings",
    "Open up the partitions",
    [
        kit.Slider("first", "One total", BETS[0], DICE, DICE * SIDES),
        kit.Slider("second", "Another total", BETS[1], DICE, DICE * SIDES),
    ],
    opened,
    "Find a total that really is as likely as 10. Then find two small totals that tie on "
    "partitions, although one is three times as likely as the other.",
)

ANY_DICE = kit.Explorable(
    "galileo-any-dice",
    "Any dice, any total",
    [
        kit.Slider("dice", "Dice", DICE, 1, _MOST_DICE),
        kit.Slider("sides", "Sides", SIDES, 2, _MOST_SIDES),
        kit.Slider("total", "Total", BETS[1], 1, _MOST_DICE * _MOST_SIDES),
    ],
    any_dice,
    "When does counting partitions get every total right? And how far out is it for six ones, "
    "on six ordinary dice?",
)
