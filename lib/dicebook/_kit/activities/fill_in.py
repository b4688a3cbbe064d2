"""A diagram with blanks, each marked as an exercise is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.part import Part
from dicebook._kit.views.figure import Figure, Gap, number_of, text_of
from dicebook._kit.wire import Json, plain


class Marks(NamedTuple):
    """A verdict for each blank ("" if it is empty), and what to say: the score, and then advice."""

    verdicts: list[str]
    lines: list[str]


@dataclass(frozen=True)
class FillIn(Part):
    """A `tree`, `frequency_tree`, `venn` or `two_way` whose blanks the reader fills in.

    The figure's summary is on show from the start, so it must give no answer away. The `solution`
    comes with the answers, and when every blank is right.
    """

    question: str
    figure: Figure
    hint: str
    solution: str

    def __post_init__(self) -> None:
        if not self.exercises:
            raise ValueError(f"{self.id} needs a figure with at least one Blank")

    @cached_property
    def exercises(self) -> list[Exercise]:
        return list(map(self._exercise, self.figure.gaps))

    @property
    def precision(self) -> str:
        chances = [exercise for exercise in self.exercises if exercise.asks != "count"]
        return chances[0].precision if chances else "Give a whole number in each box."

    @property
    def answers(self) -> Figure:
        return replace(self.figure.filled(), summary=self.solution)

    def mark(self, texts: Sequence[str]) -> Marks:
        verdicts = []
        advice: dict[str, list[str]] = {}
        for gap, exercise, text in zip(self.figure.gaps, self.exercises, texts, strict=True):
            try:
                verdict, message = exercise.mark(text) if text.strip() else ("", "")
            except ValueError as refusal:
                verdict, message = "unread", str(refusal)
            verdicts.append(verdict)
            if verdict not in ("", "right"):
                advice.setdefault(message, []).append(gap.name)
        lines = [f"{_some(names)}: {message}" for message, names in advice.items()]
        return Marks(verdicts, [self._score(verdicts), *lines])

    @property
    def gaps(self) -> list[Json]:
        return [
            {"x": gap.x, "y": gap.y, "width": gap.width, "name": gap.name, "asks": exercise.asks}
            for gap, exercise in zip(self.figure.gaps, self.exercises, strict=True)
        ]

    def spec(self) -> Json:
        texts = {name: getattr(self, name) for name in ("question", "hint", "precision")}
        figures = {"figure": replace(self.figure, gaps=()), "answers": self.answers}
        drawn = {name: plain(figure) for name, figure in figures.items()}
        return texts | drawn | {"gaps": self.gaps}

    def reply(self, request: Json) -> Json:
        return self.mark(request["texts"])._asdict()

    def _exercise(self, gap: Gap) -> Exercise:
        answer = number_of(gap.blank)
        traps = [(number_of(value), turn) for value, turn in gap.blank.traps]
        # A whole tree's traps are often made at once, and some branches of a wrong tree are right.
        traps = [(value, turn) for value, turn in traps if value != answer]
        counted = isinstance(gap.blank.answer, int | str) and text_of(gap.blank).isdecimal()
        return Exercise(
            f"{self.id} ({gap.name})",
            "Practice",
            f"{'How many' if counted else 'What chance'}? {self.question}",
            answer,
            self.hint,
            self.solution,
            traps,
            "count" if counted else "chance" if 0 <= answer <= 1 else "number",
        )

    def _score(self, verdicts: Sequence[str]) -> str:
        right, empty = verdicts.count("right"), verdicts.count("")
        if right == len(verdicts):
            return f"{'Every box is right' if right > 1 else 'Right'}. {self.solution}"
        if empty == len(verdicts):
            return "Fill in a box, and then check it."
        left = f", with {empty} to fill in" if empty else ""
        return f"{right} of {len(verdicts)} right{left}."


def _some(names: Sequence[str]) -> str:
    more = len(names) - 2
    return "; ".join(names) if more < 2 else f"{names[0]}; {names[1]}; and {more} more"
