"""All that the lab shows for a text: the hunch, the exact answer, and the rolls that check it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from dicebook._kit.activities.estimates import chance_estimate, mean_estimate
from dicebook._kit.lab.chart import TONES, Asked, chart
from dicebook._kit.lab.tables import table
from dicebook._kit.marking.answers import Unreadable, readings
from dicebook._kit.views.blocks import (
    Block,
    Button,
    Buttons,
    Dice,
    Die,
    Material,
    Stat,
    Stats,
    Table,
    Text,
    Tone,
    View,
)
from dicebook.formats import decimal, percent, plural
from dicebook.lab._limits import MOST_THROWS
from dicebook.lab._rolling import Thrown
from dicebook.lab._words import plain_dice, written

BATCHES = (1, 100, 10_000)

_MOST_DICE_SHOWN = 24
_MOST_ROLLS_SHOWN = 4
_MOST_FACES_MARKED = 20
_MATERIALS: dict[int, Material] = {
    2: "gold",
    4: "red",
    8: "blue",
    10: "gold",
    12: "violet",
    20: "red",
}
_EXPLODES = (
    "An exploding die has no last outcome. These are followed until less than one chance in a "
    "million is left, so no chance here is out by more than that."
)


def report(asked: Sequence[Asked], measure: str, hunch: Fraction | None) -> View:
    stats = _summary(asked[0]) if len(asked) == 1 else list(map(_headline, asked, TONES))
    view: list[Block] = [] if hunch is None else [_hunch(asked[0], hunch)]
    view += [Stats(stats), chart(asked, measure, hunch)]
    if any(each.answer.left for each in asked):
        view.append(Text(_EXPLODES, "faint"))
    if len(asked) > 1 and any(each.kind == "number" for each in asked):
        view += _contests(asked)
    labels = ("Roll it once" if n == 1 else f"{n:,} times" for n in BATCHES)
    view.append(
        Buttons([Button(text, str(n), True) for text, n in zip(labels, BATCHES, strict=True)])
    )
    for each in asked:
        view += _rolled(each)
    return [*view, *table(asked, measure)]


def hunch_prompt(asked: Asked) -> str:
    whose = f" of {asked.name}" if asked.name else ""
    if asked.kind == "number":
        return f"Your hunch for the mean{whose}"
    face = f" of “{_watched(asked)}”" if asked.kind == "word" else whose
    return f"Your hunch for the chance{face}, such as 30% or 1/3"


def read_hunch(asked: Asked, typed: str) -> Fraction:
    try:
        value, *others = (each.value for each in readings(typed[:100]))
    except Unreadable as error:
        raise ValueError(str(error)) from None
    if others:
        raise ValueError("That hunch can be read two ways. Write it with no commas.")
    if asked.kind != "number" and not 0 <= value <= 1:
        raise ValueError("A chance is from 0 to 1. For a percentage, add %.")
    return value


def _watched(asked: Asked) -> bool | str:
    """The outcome whose chance stands for a question that has no mean."""
    return True if asked.kind == "event" else next(iter(asked.answer.chances))


def _target(asked: Asked) -> Fraction:
    return asked.answer.mean if asked.kind == "number" else asked.answer.chances[_watched(asked)]


def _figure(asked: Asked, value: Fraction | float) -> str:
    return decimal(value) if asked.kind == "number" else percent(value)


def _headline(asked: Asked, tone: Tone) -> Stat:
    what = {"number": "Mean", "event": "Chance"}.get(asked.kind) or f"Chance of {_watched(asked)}"
    make = Stat.number if asked.kind == "number" else Stat.chance
    stat = make(f"{asked.name}: {what.lower()}" if asked.name else what, _target(asked), tone)
    return replace(stat, note="with explosions cut short") if asked.answer.left else stat


def _summary(asked: Asked) -> list[Stat]:
    if asked.kind != "number":
        return [_headline(asked, "exact")]
    median = Stat("Median", written(asked.answer.median), "the middle result")
    spread = Stat("Spread", decimal(asked.answer.spread), "standard deviation")
    return [_headline(asked, "exact"), median, spread]


def _hunch(asked: Asked, hunch: Fraction) -> Text:
    yours, truth = _figure(asked, hunch), _figure(asked, _target(asked))
    verdict = "too high" if hunch > _target(asked) else "too low"
    verdict = "spot on" if yours == truth else f"{verdict}: the answer is {truth}"
    return Text(f"Your hunch, {yours}, was {verdict}.", "you")


def _contests(asked: Sequence[Asked]) -> list[Block]:
    sizes = [[e.name, written(e.answer.median), decimal(e.answer.spread)] for e in asked]
    rows = []
    for first, second in combinations(asked, 2):
        wins, loses = first.answer.beats(second.answer), second.answer.beats(first.answer)
        chances = map(percent, (wins, 1 - wins - loses, loses))
        rows.append([f"{first.name} against {second.name}", *chances])
    return [
        Table(["Each rolled on its own", "Beats it", "Ties", "Loses"], rows),
        Table(["Question", "Median", "Spread"], sizes),
    ]


def _rolled(asked: Asked) -> list[Block]:
    run, name = asked.run, f"{asked.name}: " if asked.name else ""
    said = f"{name}{_verdict(asked)}" if run.rolls else ""
    if run.discarded:
        said += f" {plural(run.discarded, 'other roll')} failed the “given”, and did not count."
    if run.spent:
        said += f" That is {MOST_THROWS:,} dice thrown, the limit for one run."
    blocks: list[Block] = []
    if run.last:
        for dice, thrown in list(run.last[0].table.items())[:_MOST_ROLLS_SHOWN]:
            more = f", the first {_MOST_DICE_SHOWN} throws" * (len(thrown) > _MOST_DICE_SHOWN)
            shown = [_die(die, dice.faces) for die in thrown[:_MOST_DICE_SHOWN]]
            blocks.append(Dice(shown, f"{name}{plain_dice(dice)}{more}"))
    return [*blocks, Text(said.strip(), "sim")] if said else []


def _die(die: Thrown, faces: Sequence[int]) -> Die:
    spread = faces[:: -(-len(faces) // _MOST_FACES_MARKED)]
    pips = faces == (1, 2, 3, 4, 5, 6)
    return Die(
        die.face if pips else written(die.face),
        "faint" if die.fate else "plain",
        die.fate or "exploded" * die.exploded,
        rolled=True,
        material=_MATERIALS.get(len(faces), "bone"),
        sides=len(faces),
        faces=() if faces == tuple(range(1, len(faces) + 1)) else [written(n) for n in spread],
    )


def _verdict(asked: Asked) -> str:
    run = asked.run
    assert run.last
    result = run.last[1]
    last = f"The last roll gave {written(result + 0 if asked.kind == 'number' else result)}."
    if run.rolls == 1:
        return last
    if asked.kind == "number":
        total, squares = (sum(float(o) ** p * n for o, n in run.seen.items()) for p in (1, 2))
        estimate, found = mean_estimate(total, squares, run.rolls), "the average is"
    else:
        estimate = chance_estimate(run.seen[_watched(asked)], run.rolls)
        found = f"the share of “{written(_watched(asked))}” is"
    said = f"{last} After {plural(run.rolls, 'roll')} {found} {_figure(asked, estimate.value)}."
    if not estimate.interval:
        return said
    low, high = estimate.interval
    check = "holds the exact answer"
    if not low <= _target(asked) <= high:
        check = "misses the exact answer, as such a band does one time in twenty"
    return f"{said} Its 95% band, {_figure(asked, low)} to {_figure(asked, high)}, {check}."
