"""The exact answer to one question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import lcm, sqrt
from typing import Any

from dicebook.lab._exact import exact, order_ways
from dicebook.lab._limits import MOST_OUTCOMES, Budget
from dicebook.lab._operations import tidy
from dicebook.lab._question import Question


@dataclass(frozen=True, repr=False)
class Answer:
    """`words` say the question back. Check them: they are what was answered.

    `left` is 0 unless dice explode. Then it is under one in a million, and bounds every error.
    `notes` tell what else the question may mean, and anything in it that was passed over.
    """

    words: str
    left: Fraction
    _ways: Mapping[Any, int] = field(hash=False)
    notes: tuple[str, ...] = ()

    @cached_property
    def chances(self) -> dict[Any, Fraction]:
        """Each outcome, lowest first, and its chance. An event has both False and True."""
        total = sum(self._ways.values())
        return {outcome: Fraction(ways, total) for outcome, ways in self._ways.items()}

    @cached_property
    def mean(self) -> Fraction:
        """The expected value. For an event, it is the chance."""
        return self._moment(1)

    @cached_property
    def spread(self) -> float:
        """The standard deviation."""
        return sqrt(self._moment(2) - self.mean**2)

    @cached_property
    def median(self) -> int | Fraction:
        """The middle outcome, or halfway between two that split the chances evenly."""
        outcomes, so_far = list(self._numbers()), list(accumulate(self._ways.values()))
        low = next(at for at, ways in enumerate(so_far) if 2 * ways >= so_far[-1])
        high = low + (2 * so_far[low] == so_far[-1])
        return tidy(Fraction(outcomes[low] + outcomes[high], 2))

    def beats(self, other: "Answer") -> Fraction:
        """The chance that this comes out higher than `other`, when each is rolled on its own."""
        ways = order_ways(self._numbers(), other._numbers())
        return Fraction(ways[2], sum(ways))

    def __repr__(self) -> str:
        return f"<Answer: {self.words}>"

    def _numbers(self) -> dict[Any, int]:
        if isinstance(next(iter(self._ways)), str):
            raise ValueError("Named faces are not numbers. Count them, with count( ).")
        return dict(self._ways)

    def _moment(self, power: int) -> Fraction:
        numbers = self._numbers()
        below = lcm(*(outcome.denominator for outcome in numbers))
        total = sum(int(outcome * below) ** power * ways for outcome, ways in numbers.items())
        return Fraction(total, below**power * sum(numbers.values()))


def ways_of(found: Answer) -> Mapping[Any, int]:
    """Each outcome, lowest first, and the ways to get it. They are quicker than fractions."""
    return found._ways


def answer(question: Question, budget: Budget) -> Answer:
    """It has no words or notes yet: those come from the whole text."""
    ways, left = exact(question, budget)
    if len(ways) > MOST_OUTCOMES:
        raise ValueError(f"That has too many outcomes: the limit is {MOST_OUTCOMES:,}.")
    budget.spend(len(ways) * (3 + (sum(ways.values()).bit_length() / 350) ** 2))
    if question.asked.kind == "event":
        return Answer("", left, {truth: ways.get(truth, 0) for truth in (False, True)})
    if question.asked.kind == "number":
        below = lcm(*(outcome.denominator for outcome in ways))
        budget.spend(len(ways) * 30 * (below > 1), 4 * below.bit_length())
        ways = {tidy(outcome): count for outcome, count in ways.items()}
    return Answer("", left, dict(sorted(ways.items())))
