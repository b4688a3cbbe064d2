"""One row of results."""

from dataclasses import dataclass, field
from fractions import Fraction


@dataclass(frozen=True)
class Result:
    """A group's `wins` out of its `games`, or the `score` of one of its games.

    `line` is where the row starts in the text it was read from. Comparisons ignore it.
    """

    group: str
    games: int
    wins: int | None = None
    score: Fraction | None = None
    bet: str | None = None
    line: int = field(default=0, compare=False)
