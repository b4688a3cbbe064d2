"""One roll's pairs, and the count for each sum."""

from collections.abc import Iterator
from itertools import combinations
from math import cos, pi, sin

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.puzzles.four_numbers import sum_counts

from . import rules
from .showing import EXAMPLE

_ARC_STEPS = 24


def paired(roll: rules.Roll, middle: float, y: float, size: float) -> Iterator[kit.Shape]:
    """A roll, with an arc from each die to each other, labelled with their sum."""
    gap = 1.5 * size
    left = middle - gap * (len(roll) - 1) / 2
    for place, face in enumerate(roll):
        yield kit.DieAt(left + gap * place, y, kit.Die(face), size)
    for first, second in combinations(range(len(roll)), 2):
        apart = second - first
        # Neighbours are joined below, and the rest above, so that few arcs cross.
        way, rise = (1, 0.25 * size) if apart == 1 else (-1, 0.6 * size * (apart - 1.2))
        x, base = left + gap * (first + second) / 2, y + way * 0.52 * size
        reach = gap * apart / 2 + 0.15 * size * (1 if apart == 3 else -1)
        turns = (pi * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        yield kit.Path([(x + reach * cos(t), base + way * rise * sin(t)) for t in turns], "faint")
        total, top, disc = roll[first] + roll[second], base + way * rise, 0.48 * size
        yield kit.Box(x - disc / 2, top - disc / 2, disc, disc, "you", disc)
        yield kit.Label(x, top, str(total), "you", size=max(13, 0.3 * size), bold=True)


def pairs(last: int) -> kit.View:
    roll = (*EXAMPLE[:-1], last)
    made = listed(sorted(rules.sums(roll)), "or")
    summary = f"Four dice make six pairs. This roll wins if you named {made}."
    return [kit.Diagram(summary, 400, 170, list(paired(roll, 200, 108, 56)))]


def favourites() -> kit.View:
    counts = sum_counts()
    top = max(counts, key=counts.__getitem__)
    return [
        kit.Chart(
            f"{top} is made by the most outcomes, and the counts fall away evenly on either side.",
            kit.Axis("Number", (1.4, 12.6), [(number, str(number)) for number in counts]),
            kit.Axis("Outcomes in which some pair makes it"),
            [kit.Bars(list(counts.items()), texts=[str(count) for count in counts.values()])],
        )
    ]


PAIRS = kit.Explorable(
    "four-numbers-pairs",
    "One roll, six sums",
    [kit.Slider("last", "The last die", EXAMPLE[-1], 1, rules.SIDES)],
    pairs,
    "Turn the last die. Can two pairs make the same number?",
)
FAVOURITES = kit.Picture("four-numbers-counts", favourites)
