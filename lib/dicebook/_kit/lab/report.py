"""All that the lab shows for a text: the hunch, the exact answer, and the rolls that check it."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from dicebook._kit.activities.estimates import chance_estimate, mean_estimate
from dicebook._kit.lab import figures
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
from dicebook.formats import decimal, exactly, percent, plural
from dicebook.lab.workbench import MOST_THROWS, Answer, Kind, Thrown, plain_dice, written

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
    face = f" of “{_watched(asked.answer, asked.kind)}”" if asked.kind == "word" else whose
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


def headline(answer: Answer, kind: Kind, tone: Tone = "plain") -> Stat:
    if kind == "number":
        stat = Stat.number("Mean", answer.mean, tone)
    else:
        watched = _watched(answer, kind)
        chance, label = answer.chances[watched], f"Chance of {watched}" * (kind == "word")
        stat = Stat(label or "Chance", figures.chance(chance), exactly(chance), tone)
    return replace(stat, note="with explosions cut short") if answer.left else stat


def _watched(answer: Answer, kind: Kind) -> bool | str:
    """The outcome whose chance stands for a question that has no mean."""
    return True if kind == "event" else next(iter(answer.chances))


def _target(asked: Asked) -> Fraction:
    answer = asked.answer
    return answer.mean if asked.kind == "number" else answer.chances[_watched(answer, asked.kind)]


def _headline(asked: Asked, tone: Tone) -> Stat:
    stat = headline(asked.answer, asked.kind, tone)
    label = f"{asked.name}: {stat.label[0].lower()}{stat.label[1:]}"
    return replace(stat, label=label) if asked.name else stat


def _summary(asked: Asked) -> list[Stat]:
    if asked.kind != "number":
        return [_headline(asked, "exact")]
    median = Stat("Median", written(asked.answer.median), "the middle result")
    spread = Stat("Spread", decimal(asked.answer.spread), "standard deviation")
    return [_headline(asked, "exact"), median, spread]


def _hunch(asked: Asked, hunch: Fraction) -> Text:
    said = figures.hunch_verdict(hunch, _target(asked), is_chance=asked.kind != "number")
    return Text(said, "you")


def _contests(asked: Sequence[Asked]) -> list[Block]:
    sizes = [[e.name, written(e.answer.median), decimal(e.answer.spread)] for e in asked]
    rows = []
    for first, second in combinations(asked, 2):
        wins, loses = first.answer.beats(second.answer), second.answer.beats(first.answer)
        chances = map(figures.chance, (wins, 1 - wins - loses, loses))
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
            if dice.dealt:  # What comes out of a bag is laid down, and not thrown.
                shown = [replace(die, rolled=False, material="", faces=()) for die in shown]
            blocks.append(Dice(shown, f"{name}{plain_dice(dice)}{more}"))
    return [*blocks, Text(said.strip(), "sim")] if said else []


def _die(die: Thrown, faces: Sequence[int | str]) -> Die:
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
        estimate = mean_estimate(total, squares, run.rolls)
        found = f"the average is {decimal(estimate.value)}"
    else:
        watched = _watched(asked.answer, asked.kind)
        estimate = chance_estimate(run.seen[watched], run.rolls)
        found = f"the share of “{written(watched)}” is {percent(estimate.value)}"
    said = f"{last} After {plural(run.rolls, 'roll')} {found}."
    if not estimate.interval:
        return said
    band = figures.band(*estimate.interval, _target(asked), is_chance=asked.kind != "number")
    return f"{said} Its 95% band, {band}."
