"""What a chapter gives the front page and the teacher: its card, worksheets and experiment."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicebook._kit.views.blocks import Diagram

VERSIONS = ("A", "B", "C")


class Question(NamedTuple):
    """A worksheet question, its worked answer for the key, and the lines of room that it needs.

    Any blanks in its `diagram` are empty on the worksheet, and filled in on the key.
    """

    text: str
    answer: str
    room: int = 3
    diagram: Diagram | None = None


@dataclass(frozen=True)
class Experiment:
    """The dice experiment that all versions share, so that the class's results pool.

    The tally table has these `columns`, and one row for each label in `rows`.
    `expect` is for the key: what a group and a whole class should see.
    A group plays so many `games` of each bet (a lone bet is named ""), and `needed` settle it.
    """

    steps: Sequence[str] = ()
    columns: Sequence[str] = ()
    rows: Sequence[str] = ()
    expect: str = ""
    games: Mapping[str, int] = field(default_factory=dict)
    needed: int = 0


def _blank_card() -> Diagram:
    return Diagram("This chapter has no picture.", 240, 130, [])


@dataclass(frozen=True)
class Lesson:
    """`hook` and `card` (a 240 by 130 diagram) invite a reader in, and give nothing away.

    `questions` takes the version, 0 to 2, and each has different numbers. The {lesson}
    directive in the plan gives the `hook`, the `rules` and the experiment's `steps`.
    """

    title: str
    hook: str = ""
    level: Literal["First steps", "Next steps", "A climb"] = "First steps"
    minutes: int = 0  # Released, and unused: the build computes reading times.
    card: Callable[[], Diagram] = _blank_card
    rules: str = ""
    experiment: Experiment = field(default_factory=Experiment)
    questions: Callable[[int], Sequence[Question]] = lambda _version: ()
