"""A show of hands on a guess or a flaw. Each has three, which no chapter needs to declare."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise
from typing import NamedTuple

from dicebook._kit.activities.questions import Flaw, Guess, Reveal
from dicebook._kit.controls import Choice, Slider
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import Tone
from dicebook._kit.wire import Json, plain

_STAGES = {"vote": "first", "vote-again": "second", "vote-result": "result"}
_MOST_OPTIONS = 13


class Option(NamedTuple):
    """Something to vote for. Its hands are saved under `key`. `tags` name its answers."""

    key: str
    words: str
    tags: Sequence[tuple[str, Tone]] = ()


@dataclass(frozen=True)
class Vote(Part):
    """The "first" vote, the "second" after discussion, or the "result" beside the answers."""

    about: Guess | Flaw
    reveal: Reveal | None
    stage: str

    @property
    def question(self) -> str:
        if isinstance(self.about, Guess):
            return self.about.question
        return f"{self.about.title}{'.' * self.about.title[-1].isalnum()} Which step is bad?"

    def options(self) -> list[Option]:
        if isinstance(self.about, Flaw):
            return [
                Option(str(n), f"{n + 1}. {step.claim}", [("The flaw", "wrong")] * step.flawed)
                for n, step in enumerate(self.about.steps)
            ]
        control, answers = self.about.control, self._answers()
        if isinstance(control, Choice):
            return [
                Option(key, words, [tag for value, tag in answers if value == key])
                for key, words in control.options.items()
            ]
        # Hands are quickest to count in a few bands, if those can tell right from wrong.
        cuts = [_bands(control, answers, most) for most in (5, 10, _MOST_OPTIONS)]
        apart = (c for c in cuts if all(len({tone for _, tone in o.tags}) < 2 for o in c))
        # A cut made to part two close answers would show the class where they are.
        return next(apart, cuts[-1])

    def spec(self) -> Json:
        told = self.stage == "result"
        why = self.about.steps[self.about.bad].reply if isinstance(self.about, Flaw) else ""
        return {
            "record": f"{self.about.id}-vote",
            "stage": self.stage,
            "question": self.question,
            "options": [o._replace(tags=o.tags if told else ())._asdict() for o in self.options()],
            "answers": plain(self.reveal.answers) if told and self.reveal else [],
            "why": why if told else "",
        }

    def _answers(self) -> list[tuple[object, tuple[str, Tone]]]:
        if not (self.reveal and self.reveal.guesses):
            return []
        tones: tuple[Tone, ...] = ("wrong", "exact")
        return [(x, (name, tone)) for tone in tones for x, name in self.reveal._agreeing(tone)]


def votes(parts: Sequence[Part]) -> Iterator[Vote]:
    """The votes on every guess and flaw among a chapter's `parts`."""
    reveals = {part.guess.id: part for part in parts if isinstance(part, Reveal)}
    for part in parts:
        if isinstance(part, Guess | Flaw):
            for ending, stage in _STAGES.items():
                yield Vote(f"{part.id}-{ending}", part, reveals.get(part.id), stage)


def _bands(
    slider: Slider,
    answers: Sequence[tuple[object, tuple[str, Tone]]],
    most: int,
) -> list[Option]:
    """A slider cut at round numbers into about `most` equal stretches."""
    low, high, step = (Fraction(str(x)) for x in (slider.low, slider.high, slider.step))
    widths = (step * n * 10**power for power in count() for n in (1, 2, 5))
    width = next(width for width in widths if width * most >= high - low)
    cuts = [n * width for n in range(low // width + 1, -(-high // width) + (width == step))]
    values = [(Fraction(str(x)), tag) for x, tag in answers]

    def text(value: Fraction) -> str:
        return f"{float(value):g}{slider.unit}".replace("-", "−")

    if width == step:
        names = [text(value) for value in (low, *cuts)]
    else:
        ends = (dict.fromkeys(map(text, (start, end - step))) for start, end in pairwise(cuts))
        middle = map(" to ".join, ends)
        names = [f"Under {text(cuts[0])}", *middle, f"{text(cuts[-1])} or more"]
    # Where each setting has its own row, an answer belongs with the nearest.
    nudge = step / 2 if width == step else 0
    places = [(bisect_right(cuts, value + nudge), tag) for value, tag in values]
    return [
        Option(name, name, list(dict.fromkeys(tag for place, tag in places if place == i)))
        for i, name in enumerate(names)
    ]
