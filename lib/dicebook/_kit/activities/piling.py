"""A simulation's games as piles of marks, and the order in which the marks fall."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

_MOST_PILES = 40
_MOST_UNMERGED = 80  # More are borne if each whole score then has a pile to itself.
MOST_FALLING = 1000


class Bins(NamedTuple):
    """Which pile a score falls on: `piles` of them, each `step` wide, rightwards from `edge`."""

    edge: float
    step: float
    piles: int

    def pile(self, score: float) -> int:
        return floor((score - self.edge) / self.step + 1e-6)

    def counts(self, tally: Mapping[float, int]) -> list[int]:
        counts = [0] * self.piles
        for score, games in tally.items():
            if games:
                counts[self.pile(score)] += games
        return counts


# A win scores 1, and its pile comes first.
WINS = Bins(1.5, -1, 2)


def bins_for(scores: Iterable[float], span: Iterable[float]) -> Bins:
    """Piles of a round width that hold every score, and reach across `span`."""
    seen = set(scores)
    low, high = min(seen.union(span)), max(seen.union(span))
    whole = all(score == int(score) for score in seen)
    steps = (digit * 10.0**power for power in count(0 if whole else -2) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step < _MOST_PILES)
    if whole and high - low < _MOST_UNMERGED:
        step = 1
    # A whole score stands in the middle of its pile, and never on an edge.
    offset = 0.5 if whole else 0
    edge = floor((low + offset) / step) * step - offset
    return Bins(edge, step, Bins(edge, step, 0).pile(high) + 1)


def falling(scores: Sequence[float], bins: Bins, most: int) -> dict[str, list[int]]:
    """What `scores` add to each pile, and the piles of `most` of them, spread evenly."""
    stride = ceil(len(scores) / most)
    return {
        "added": bins.counts(Counter(scores)),
        "order": [bins.pile(score) for score in scores[::stride]],
    }
