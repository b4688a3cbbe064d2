"""Questions that need no solver once the page is built: a guess, its reveal, and a flaw."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from dicebook._kit.controls import Choice, Slider
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import Stat, Tone
from dicebook._kit.wire import Json, plain

Agreeing = str | float | Fraction

# How near a guess must come, as a share of its slider.
_CLOSE, _ON_A_TURN = Fraction(1, 20), Fraction(1, 50)
_WORDS = {
    "right": "Spot on. You had it before any of the working.",
    "close": "Close. Your feel for the game was good.",
    "too high": "Your guess was too high.",
    "too low": "Your guess was too low.",
    "wrong turn": "You took the same wrong turn as we did: “{}”. It is a tempting one.",
    "tempting": "That is a tempting wrong turn: “{}”.",
    "wrong": "Not this time.",
}


@dataclass(frozen=True)
class Guess(Part):
    """The reader commits to an answer. A slider's default must not hint at the truth."""

    question: str
    control: Slider | Choice

    def spec(self) -> Json:
        return {"question": self.question, "control": plain(self.control)}


class Remark(NamedTuple):
    """What a reveal says to one guess. `turn` names the wrong turn that leads there, if any."""

    verdict: Literal["right", "close", "too high", "too low", "wrong turn", "wrong"]
    turn: str = ""
    taken: bool = True

    @property
    def words(self) -> str:
        return _WORDS[self.verdict if self.taken else "tempting"].format(self.turn)


@dataclass(frozen=True)
class Reveal(Part):
    """The reader's `guess`, beside the wrong and the true `answers`.

    `guesses` lets it speak to the reader. For each answer in turn, give the guess that agrees
    with it: a number on the slider's scale (`100 * chance` for a percentage), the key of a
    choice, a set of either, or None. The answer's tone says whether it is "exact" or "wrong".
    `untaken` has the labels of any wrong answers that the chapter itself never argued for.
    """

    guess: Guess
    answers: Sequence[Stat]
    guesses: Sequence[Agreeing | Set[Agreeing] | None] = ()
    untaken: Sequence[str] = ()

    def __post_init__(self) -> None:
        if not self.guesses:
            return
        if len(self.guesses) != len(self.answers):
            raise ValueError(f"{self.id} needs one of `guesses` for each of its `answers`")
        if not self._agreeing("exact"):
            raise ValueError(f"{self.id} needs a guess that agrees with an exact answer")
        control = self.guess.control
        for value, _ in self._agreeing("exact") + self._agreeing("wrong"):
            if value not in control.options if isinstance(control, Choice) else type(value) is str:
                raise ValueError(f"{self.id}: nobody can guess {value!r}")

    def remark(self, setting: str) -> Remark | None:
        """What to say to the reader who guessed `setting`."""
        if not self.guesses:
            return None
        control = self.guess.control
        if isinstance(control, Slider):
            return self._remark_on_number(Fraction(setting), control)
        if any(key == setting for key, _ in self._agreeing("exact")):
            return Remark("right")
        turns = [turn for key, turn in self._agreeing("wrong") if key == setting]
        return self._wrong_turn(turns[0]) if turns else Remark("wrong")

    def spec(self) -> Json:
        told = {"guess": self.guess.id, "answers": plain(self.answers), "remarks": self._remarks()}
        return self.guess.spec() | told

    def _agreeing(self, tone: Tone) -> list[tuple[Agreeing, str]]:
        return [
            (value, answer.label)
            for answer, given in zip(self.answers, self.guesses, strict=True)
            for value in (given if isinstance(given, Set) else [given])
            if answer.tone == tone and value is not None
        ]

    def _wrong_turn(self, label: str) -> Remark:
        return Remark("wrong turn", label, label not in self.untaken)

    def _remark_on_number(self, guess: Fraction, slider: Slider) -> Remark:
        truths = [Fraction(value) for value, _ in self._agreeing("exact")]
        gap = min(abs(guess - truth) for truth in truths)
        notch, span = Fraction(slider.step) / 2, Fraction(slider.high - slider.low)
        if gap <= notch:
            return Remark("right")
        turns = [(abs(guess - Fraction(value)), turn) for value, turn in self._agreeing("wrong")]
        if turns and min(turns)[0] < gap and min(turns)[0] <= max(notch, span * _ON_A_TURN):
            return self._wrong_turn(min(turns)[1])
        if len(truths) > 1:
            return Remark("wrong")
        if gap <= span * _CLOSE:
            return Remark("close")
        return Remark("too high" if guess > truths[0] else "too low")

    def _remarks(self) -> list[Json]:
        """A remark for each choice, or for each stretch of a slider, `at` its lowest setting."""
        control = self.guess.control
        if isinstance(control, Choice):
            said = [(key, self.remark(key)) for key in control.options]
        else:
            notches = range(int((control.high - control.low) / control.step) + 1)
            settings = (f"{float(control.low + n * control.step):.12g}" for n in notches)
            said = [(next(run), remark) for remark, run in groupby(settings, self.remark)]
        return [
            {"at": at, "words": r.words, "verdict": r.verdict, "turn": r.turn}
            for at, r in said
            if r
        ]


@dataclass(frozen=True)
class Step:
    """One step of an argument, and the reply to a reader who blames it."""

    claim: str
    reply: str
    flawed: bool = False


@dataclass(frozen=True)
class Flaw(Part):
    """An argument in steps, exactly one of them bad."""

    title: str
    steps: Sequence[Step]

    def __post_init__(self) -> None:
        if sum(step.flawed for step in self.steps) != 1:
            raise ValueError(f"{self.id} must have exactly one flawed step")

    @property
    def bad(self) -> int:
        """The flawed step, counted from 0."""
        return [step.flawed for step in self.steps].index(True)

    def spec(self) -> Json:
        steps = {"steps": plain(self.steps), "length": len(self.steps), "bad": self.bad}
        return {"title": self.title} | steps
