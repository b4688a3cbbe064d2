"""What one part of a question may ask for: a number, a diagram, a choice, or a bad line."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import Literal

from dicebook._kit.activities.exercise import Exercise, Indistinct
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.activities.questions import Step
from dicebook._kit.views.figure import Figure, Written, number_of, text_of
from dicebook.formats import decimal, fraction

_EASY = 40  # A fraction with more below the line is often given as a decimal.


class Turn(str):
    """The words of a wrong turn, with the id of the `Flaw` that answers it."""

    flaw: str

    def __new__(cls, why: str, flaw: str = "") -> "Turn":
        turn = super().__new__(cls, why)
        turn.flaw = flaw
        return turn


@dataclass(frozen=True)
class Ask:
    """One number. An int is a count, and text such as "0.42" or "6/56" is shown as written.

    The `answer` and each trap may be a calculation and its result: "3/8 × 2/7 = 3/28".
    In the `working`, `{}` stands for the answer.
    """

    text: str
    answer: Written
    working: str = "{}."
    traps: Sequence[tuple[Written, str]] = ()
    _: KW_ONLY
    marks: int = 2
    asks: Literal["chance", "number", "count"] | None = None
    places: int = 3

    def exercise(self, stem: str) -> Exercise:
        """It is marked as a chapter's exercise is, in the units that it or its `stem` names."""
        written = [self.answer, *(value for value, _ in self.traps)]
        results = [text_of(value).rpartition(" = ")[2] for value in written]
        answer, *wrong = values = list(map(number_of, results))
        asks = self.asks or "chance"
        if results[0].isdecimal() and all(value.denominator == 1 for value in wrong):
            asks = "count"
        elif results[0].isdecimal():
            asks = "number"  # So that a wrong turn is known by its decimal.
        made = _AsWritten(
            self.text,
            "Practice",
            f"{stem} {self.text}".strip(),
            answer,
            "",
            self.working.replace("{}", text_of(self.answer)),
            [(value, why) for value, (_, why) in zip(wrong, self.traps, strict=True)],
            asks,
            self.places,
            dict(zip(values, [results[0], *map(text_of, written[1:])], strict=True)),
        )
        if any(made.confuses(*pair) for pair in combinations(wrong, 2)):
            raise Indistinct(f"{self.text}: two traps cannot be told apart")
        return made


@dataclass(frozen=True)
class _AsWritten(Exercise):
    shown: dict[Fraction, str] = field(default_factory=dict)

    def written(self, value: Fraction | int) -> str:
        return self.shown[Fraction(value)]

    @property
    def answer_text(self) -> str:
        """With the other forms that a teacher will meet in marking."""
        text, lowest = self.written(self.answer), fraction(self.answer)
        if "/" not in text:
            return text
        rounded = decimal(self.answer, self.places)
        sign = "=" if number_of(rounded) == self.answer else "≈"
        exact = " = ".join(dict.fromkeys([text, lowest]))
        return f"{exact} {sign} {rounded}" if self.answer.denominator > _EASY else exact


@dataclass(frozen=True)
class Complete:
    """A tree, Venn diagram, grid or table with `Blank`s to fill in."""

    text: str
    figure: Figure
    working: str
    _: KW_ONLY
    marks: int = 2

    def fill_in(self, stem: str) -> FillIn:
        return FillIn(self.text, f"{stem} {self.text}".strip(), self.figure, "", self.working)


@dataclass(frozen=True)
class Choose:
    """One of the `options` is the `answer`. Each of `traps` is another, and its wrong turn."""

    text: str
    options: Sequence[str]
    answer: str
    working: str
    traps: Sequence[tuple[str, str]] = ()
    _: KW_ONLY
    marks: int = 1

    def __post_init__(self) -> None:
        if len(set(self.options)) < len(self.options):
            raise Indistinct(f"{self.text}: two options are the same")
        if self.answer not in self.options:
            raise ValueError(f"{self.text}: {self.answer!r} is not one of the options")

    @property
    def right(self) -> int:
        return self.options.index(self.answer)

    @property
    def answer_text(self) -> str:
        return self.answer

    @property
    def turns(self) -> dict[int, tuple[str, str]]:
        """For each tempting option, its name on a key and its wrong turn."""
        return {self.options.index(o): (o, why) for o, why in self.traps if o != self.answer}

    def reply(self, option: int) -> str:
        if option in self.turns:
            return f"A wrong turn. {self.turns[option][1]}"
        return f"Right. {self.working}" if option == self.right else "Not this time."


@dataclass(frozen=True)
class BadLine:
    """Someone's working, in which one of the `steps` is flawed. Later ones follow on from it.

    The flawed step's reply is the wrong turn: whoever blames another line has let it pass.
    """

    steps: Sequence[Step]
    _: KW_ONLY
    text: str = "Here is their working. In which line is the mistake made?"
    marks: int = 1

    def __post_init__(self) -> None:
        if sum(step.flawed for step in self.steps) != 1:
            raise ValueError(f"{self.options} must have exactly one flawed step")

    @cached_property
    def options(self) -> list[str]:
        return [step.claim for step in self.steps]

    @property
    def right(self) -> int:
        return [step.flawed for step in self.steps].index(True)

    @property
    def answer_text(self) -> str:
        return f"Line {self.right + 1}"

    @property
    def working(self) -> str:
        return self.steps[self.right].reply

    @property
    def turns(self) -> dict[int, tuple[str, str]]:
        others = (at for at in range(len(self.steps)) if at != self.right)
        return dict.fromkeys(others, ("Any other line", self._missed))

    def reply(self, option: int) -> str:
        opening = "Right." if option == self.right else "Not that line."
        return f"{opening} {self.steps[option].reply}"

    @property
    def _missed(self) -> str:
        why = self.working
        return Turn(f"The mistake was missed. {why}", why.flaw if isinstance(why, Turn) else "")


Task = Ask | Complete | Choose | BadLine


@dataclass(frozen=True)
class Problem:
    """A question in parts. Its `text` and `figure` hold all that any one part needs."""

    text: str
    parts: Sequence[Task]
    hint: str
    figure: Figure | None = None

    def __post_init__(self) -> None:
        _ = self.markers  # Numbers that make a trap look like an answer are refused here.

    @cached_property
    def markers(self) -> list[Exercise | FillIn | Choose | BadLine]:
        """What marks each part."""
        return [_marker(part, self.text) for part in self.parts]


def _marker(part: Task, stem: str) -> Exercise | FillIn | Choose | BadLine:
    if isinstance(part, Ask):
        return part.exercise(stem)
    return part.fill_in(stem) if isinstance(part, Complete) else part
