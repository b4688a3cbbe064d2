"""Answers on one chart, with the rolls that check them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil, floor, log10
from typing import Any, NamedTuple

from dicebook._kit.lab import figures
from dicebook._kit.views.blocks import Axis, Bars, Chart, Dots, Line, Mark, Number, Rule, Tone
from dicebook.lab.workbench import Answer, Kind, Run, ways_of, written

MEASURES = {"exactly": "Exactly", "at-least": "At least", "at-most": "At most"}
TONES: tuple[Tone, ...] = ("exact", "you", "plain", "faint")

_MOST_POINTS = 250
_FEW = 40
_ENOUGH_ROLLS = 20
_TAIL = 1e-5


class Asked(NamedTuple):
    """One question on the page. `name` is its letter, if it has rivals."""

    name: str
    answer: Answer
    run: Run

    @property
    def kind(self) -> Kind:
        return self.run.question.asked.kind

    @property
    def ways(self) -> Mapping[Any, int]:
        return ways_of(self.answer)

    @property
    def label(self) -> str:
        text = self.run.question.text
        return (
            f"{self.name}: {text if len(text) < 41 else text[:39] + '…'}" if self.name else "Exact"
        )


def chart(asked: Sequence[Asked], measure: str, hunch: Number | None) -> Chart:
    if asked[0].kind == "word":
        return _of_words(asked, hunch)
    if all(each.kind == "event" for each in asked):
        return _of_events(asked, hunch)
    return _of_numbers(asked, measure, hunch)


def measured(ways: Mapping[Any, int], outcomes: Sequence[Any], measure: str) -> list[int]:
    """For each of `outcomes`, which are in order and miss none, the ways that `measure` counts."""
    exactly = [ways.get(outcome, 0) for outcome in outcomes]
    if measure == "at-least":
        return list(accumulate(exactly[::-1]))[::-1]
    return list(accumulate(exactly)) if measure == "at-most" else exactly


def likely_span(asked: Sequence[Asked], tail: float = _TAIL) -> tuple[Any, Any]:
    """The lowest and highest outcomes worth drawing."""
    ends = []
    for each in asked:
        ways = each.ways
        total, outcomes = sum(ways.values()), list(ways)
        for order in (outcomes, outcomes[::-1]):
            so_far = zip(order, accumulate(ways[outcome] for outcome in order), strict=True)
            whole = len(ways) <= _FEW and not each.answer.left
            ends.append(next(at for at, count in so_far if whole or count / total >= tail))
    return min(ends), max(ends)


def _of_events(asked: Sequence[Asked], hunch: Number | None) -> Chart:
    if len(asked) == 1:
        (only,) = asked
        columns = [("Yes", only, True), ("No", only, False)]
        chance = only.answer.chances[True]
        often = f", or about one time in {round(1 / chance):,}" if 0.001 <= chance < 0.4 else ""
        summary = f"Its chance is {figures.chance(chance)}{often}."
        if 0.999 < chance < 1:
            summary += f" The chance that it fails is {figures.chance(1 - chance)}."
    else:
        columns = [(each.name, each, True) for each in asked]
        best = max(each.answer.mean for each in asked)
        leaders = [each.name for each in asked if each.answer.mean == best]
        summary = f"{' and '.join(leaders)} {'are' if leaders[1:] else 'is'} the most likely."
    marks: list[Mark] = []
    for each, tone in zip(asked, TONES, strict=False):
        points = [(x, e.answer.chances[at]) for x, (_, e, at) in enumerate(columns) if e is each]
        marks.append(Bars(points, tone, each.label, width=0.5))
    rolled = [
        (x, e.run.seen[at] / e.run.rolls) for x, (_, e, at) in enumerate(columns) if e.run.rolls
    ]
    x = _categories([name for name, _, _ in columns])
    return Chart(summary, x, Axis("Chance", (0, 1), percent=True), marks + _extras(rolled, hunch))


def _of_words(asked: Sequence[Asked], hunch: Number | None) -> Chart:
    every = {outcome for each in asked for outcome in each.answer.chances}
    likeliest = sorted(every, key=lambda o: (-max(e.answer.chances.get(o, 0) for e in asked), o))
    outcomes, width = sorted(likeliest[:_FEW]), 0.8 / len(asked)
    marks: list[Mark] = []
    rolled = []
    for place, (each, tone) in enumerate(zip(asked, TONES, strict=False)):
        shift, run = (place + 0.5) * width - 0.4, each.run
        points = [(x, each.answer.chances.get(outcome, 0)) for x, outcome in enumerate(outcomes)]
        marks.append(Bars(points, tone, each.label, width=width, shift=shift))
        rolled += [
            (x + shift, run.seen[o] / run.rolls) for x, o in enumerate(outcomes) if run.rolls
        ]
    summary = f"Nothing is more likely than “{likeliest[0]}”."
    summary += f" The chart has the {_FEW} likeliest outcomes." * (len(every) > _FEW)
    y = Axis("Chance", percent=True)
    return Chart(summary, _categories(outcomes), y, marks + _extras(rolled, hunch))


def _of_numbers(asked: Sequence[Asked], measure: str, hunch: Number | None) -> Chart:
    low, high = likely_span(asked)
    inside = sorted({o for each in asked for o in each.ways if low <= o <= high})
    group = _round_step((high - low) / _MOST_POINTS) if len(inside) > _MOST_POINTS else 0
    edge = ceil if measure == "at-most" else floor

    def points(ways: Mapping[Any, int]) -> list[tuple[Number, Number]]:
        grouped, total = Counter[Any](), sum(ways.values())
        for outcome, count in ways.items():
            grouped[edge(outcome / group) * group if group else outcome] += count
        outcomes = sorted(grouped)
        counts = zip(outcomes, measured(grouped, outcomes, measure), strict=True)
        return [(+at, count / total) for at, count in counts if low - group <= at <= high + group]

    gap = group or min((b - a for a, b in pairwise(inside)), default=1)
    width = float(max(0.8 * gap, (high - low) / 400))
    marks: list[Mark] = []
    for each, tone in zip(asked, TONES, strict=False):
        # A handful of rolls would tower over the chances, and flatten them.
        exact, rolled = points(each.ways), each.run.rolls >= _ENOUGH_ROLLS
        if each.name:
            marks.append(Line(exact, tone, each.label, dots=len(exact) <= _FEW and not rolled))
        else:
            marks.append(Bars(exact, tone, each.label, width=width))
        if rolled:
            look: tuple[Tone, str] = (
                (tone, f"{each.name}, rolled") if each.name else ("sim", "Rolled")
            )
            marks.append(Dots(points(each.run.seen), *look, 5 if len(inside) <= _FEW else 2.5))
    if len(asked) > 1:
        marks.append(Rule(0, "faint"))
    if hunch is not None:
        upright = asked[0].kind == "number"
        marks.append(Rule(hunch, "you", "Your hunch", upright=upright))
    margin = group + 0.75 * width
    whole = all(outcome.denominator == 1 for outcome in inside)
    x = Axis("Result", (float(low - margin), float(high + margin)), whole=whole)
    label = {"exactly": "Chance", "at-least": "Chance of at least", "at-most": "Chance of at most"}
    y = Axis(label[measure] + f", in groups of {group:,g}" * bool(group), percent=True)
    return Chart(_point(asked), x, y, marks)


def _point(asked: Sequence[Asked]) -> str:
    if len(asked) > 1:
        best = max(each.answer.mean for each in asked)
        leaders = [each.name for each in asked if each.answer.mean == best]
        return f"{' and '.join(leaders)} {'share' if leaders[1:] else 'has'} the highest mean."
    ways = asked[0].ways
    most, total = max(ways.values()), sum(ways.values())
    tops = [written(outcome) for outcome, count in ways.items() if count == most]
    chance = figures.chance(Fraction(most, total))
    if len(ways) == 1:
        return f"The result is always {tops[0]}."
    if len(tops) > 2:
        return f"The likeliest {len(tops):,} results have a chance of {chance} each."
    if len(tops) == 2:
        return f"The likeliest results are {tops[0]} and {tops[1]}, at {chance} each."
    return f"The likeliest result is {tops[0]}, at {chance}."


def _extras(rolled: Sequence[tuple[Number, Number]], hunch: Number | None) -> list[Mark]:
    marks: list[Mark] = [Dots(rolled, "sim", "Rolled", 6)] if rolled else []
    return marks if hunch is None else [*marks, Rule(hunch, "you", "Your hunch")]


def _categories(names: Sequence[str]) -> Axis:
    return Axis("", (-0.6, len(names) - 0.4), list(enumerate(names)))


def _round_step(least: Number) -> Number:
    """The first of 1, 2, 5, 10, 20... or their tenths, that is at least `least`."""
    unit: Number = 10 ** floor(log10(least))
    return next(times * unit for times in (1, 2, 5, 10) if times * unit >= least)
