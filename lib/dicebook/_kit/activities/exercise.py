"""A question with one number for an answer, marked as a kind teacher would mark it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from dicebook._kit.marking.answers import Answer, Unreadable
from dicebook._kit.marking.phrases import meanings
from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook.formats import decimal, fraction, percent, plural

Level = Literal["Warm-up", "Practice", "Stretch"]


class Marking(NamedTuple):
    verdict: Literal["right", "close", "wrong-turn", "wrong"]
    message: str


class Indistinct(ValueError):
    """A trap lies so near the answer that one typed number could be either."""


@dataclass(frozen=True)
class Exercise(Part):
    """`answer` comes from a solver. Each of `traps` is a wrong value and the turn that gives it.

    A decimal must be good to `places` (2 is a whole percent). So must a calculation that has
    a decimal in it. A fraction must be exact.
    """

    level: Level
    question: str
    answer: Fraction | int
    hint: str
    solution: str
    traps: Sequence[tuple[Fraction | int, str]] = ()
    asks: Literal["chance", "number", "count"] = "chance"
    places: int = 3

    def __post_init__(self) -> None:
        for value, _ in self.traps:
            if self.confuses(value, self.answer):
                raise Indistinct(f"{self.id}: the trap {value} cannot be told from the answer")

    def confuses(self, one: Fraction | int, other: Fraction | int) -> bool:
        """Whether one typed number could be taken for both."""
        return abs(Fraction(one) - other) <= 2 * self._reach

    @property
    def precision(self) -> str:
        if self.asks == "count":
            return "Give a whole number."
        wanted = f"Give a fraction, a calculation, or a decimal to {plural(self.places, 'place')}"
        if self.asks == "number":
            return f"{wanted}."
        return f"{wanted} (a percentage to the nearest {decimal(100 * self._unit, self._shown)}%)."

    @property
    def answer_text(self) -> str:
        return self.written(self.answer)

    def written(self, value: Fraction | int) -> str:
        """The answer, or a trap, as the book prints it."""
        if self.asks == "count":
            return decimal(value, 0)
        exact = fraction(value)
        if self.asks == "chance":
            rounded = percent(value, max(2, self._shown))
        else:
            rounded = exact if value == int(value) else decimal(value, self.places)
        return rounded if " " in exact or exact == rounded else f"{exact} ({rounded})"

    def mark(self, text: str) -> Marking:
        """Raises `ValueError`, with a sentence for the reader, if `text` cannot be read."""
        try:
            typed = meanings(text, self.question, whole=self.asks == "count")
        except Unreadable as refusal:
            raise Unreadable(f"{refusal} {_EXAMPLES[self.asks]}") from None
        if self.places < 3 and ",000" in text:  # Thousands, as three places were not asked for.
            typed = typed[:1]
        if any(self._matches(read, self.answer) for read in typed):
            return Marking("right", f"Right: {self.answer_text}.")
        for value, turn in self.traps:
            if any(self._matches(read, value) for read in typed):
                return _wrong_turn(turn)
        return next(filter(None, map(self._near_miss, typed)), None) or self._miss(typed[0])

    def spec(self) -> Json:
        texts = ("level", "question", "hint", "solution", "precision")
        return {name: getattr(self, name) for name in texts} | {"answer": self.answer_text}

    def reply(self, request: Json) -> Json:
        return self.mark(request["text"])._asdict()

    @property
    def _unit(self) -> Fraction:
        return Fraction(1, 10**self.places)

    @property
    def _reach(self) -> Fraction:
        return Fraction(0) if self.asks == "count" else self._unit / 2

    @property
    def _shown(self) -> int:
        return max(0, self.places - 2)

    def _matches(self, typed: Answer, value: Fraction | int) -> bool:
        return abs(typed.value - value) <= (self._reach if typed.step or typed.rounded else 0)

    def _cuts_short(self, typed: Answer, value: Fraction | int) -> bool:
        """Whether `typed` is the first two or more digits of `value`, as 66% is of 2/3."""
        if not typed.step or typed.step >= 1 or typed.value * value <= 0:
            return False
        size = abs(typed.value)
        return 10 * typed.step <= size < abs(Fraction(value)) < size + typed.step

    def _rounds(self, typed: Answer, value: Fraction | int) -> bool:
        """Whether `typed` is `value`, but not rounded as the question asks."""
        gap = abs(typed.value - value)
        if self.asks == "count":
            return gap < Fraction(1, 2)
        if typed.step is None or typed.value == 0 or (self.asks == "chance" and typed.step >= 1):
            return False
        return typed.step <= 1 and gap <= typed.step / 2

    def _near_miss(self, typed: Answer) -> Marking | None:
        """What to say to a reader who has the answer, or a trap, in some other form."""
        rounded = [trap for trap in self.traps if self._rounds(typed, trap[0])]
        gap = abs(typed.value - self.answer)
        if self._rounds(typed, self.answer):
            if self.asks == "count":
                return Marking("close", "Close: now round it to a whole number.")
            # A wrong turn that rounds alike has not been ruled out, so praise would mislead.
            opening = "It" if rounded else "Good so far, but it"
            return Marking("close", f"{opening} needs more digits. {self.precision}")
        if rounded:
            return _wrong_turn(min(rounded, key=lambda trap: abs(typed.value - trap[0]))[1])
        if self.asks != "chance" and self._matches(replace(typed, value=-typed.value), self.answer):
            return Marking("close", "The size is right. Check the sign.")
        if self.asks == "count":
            return None
        if typed.step is None:
            advice = "Close, but a fraction or a calculation has to be exact."
            if typed.rounded:
                advice = "Close: keep more digits in your working, and round at the end."
            return Marking("close", advice) if gap < self._unit * 5 else None
        if gap < self._unit * 3 / 2:
            return Marking("close", f"Very close: check your rounding. {self.precision}")
        if self._cuts_short(typed, self.answer):
            return Marking("close", f"Close, but it is cut short. {self.precision}")
        if cut := [turn for value, turn in self.traps if self._cuts_short(typed, value)]:
            return _wrong_turn(cut[0])
        return self._percent_slip(typed, typed.step) if self.asks == "chance" else None

    def _percent_slip(self, typed: Answer, step: Fraction) -> Marking | None:
        """The answer with a % sign that was left off, or put on."""
        scale = Fraction(100) if typed.percent else Fraction(1, 100)
        meant = Answer(typed.value * scale, step * scale)
        if not (self._matches(meant, self.answer) or self._rounds(meant, self.answer)):
            return None
        digits = meant if typed.percent else typed
        places = next(n for n in range(12, -1, -1) if not n or digits.value * 10**n % 10)
        shown = decimal(digits.value, places)
        if typed.percent:
            return Marking("close", f"Did you mean {shown}? If so, leave the % sign off.")
        return Marking("close", f"Did you mean {shown}%? If so, add the % sign.")

    def _miss(self, typed: Answer) -> Marking:
        if self.asks == "count" and typed.value.denominator != 1:
            return Marking("wrong", "Not this time. The answer is a whole number.")
        if self.asks == "chance" and not 0 <= typed.value <= 1:
            bare = typed.step is not None and not typed.percent and 1 < typed.value <= 100
            advice = " For a percentage, add the % sign." if bare else ""
            return Marking("wrong", f"A chance lies from 0 to 1.{advice}")
        return Marking("wrong", "Not this time. Try again, or open the hint.")


def _wrong_turn(turn: str) -> Marking:
    return Marking("wrong-turn", f"A wrong turn. {turn}")


_EXAMPLES = {
    "chance": "Try something like 3/8, 0.375 or 37.5%.",
    "number": "Try a number like 2.75 or 11/4.",
    "count": "Type a whole number, in digits.",
}
