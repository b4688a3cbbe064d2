"""One change to a rule, the very big games, and dice with two sides."""

from math import comb, ulp

from dicebook import parts as kit
from dicebook.formats import decimal, scientific
from dicebook.puzzles import sticky_dice

from . import steps
from .drawing import split_roll
from .policies import best_choice


def one_change() -> kit.View:
    roll = (6, 6, 4, 1)
    rows: list[tuple[str, int, kit.Tone]] = [
        ("Follow the rule", 3, "wrong"),
        ("Break it", 2, "exact"),
    ]
    shapes: list[kit.Shape] = []
    values = []
    for row, (name, count, tone) in enumerate(rows):
        y, kept = 28 + 58 * row, sum(roll[:count])
        rest = sticky_dice.above_average_score(len(roll) - count)
        values.append(kept + rest)
        shapes += split_roll(10, y, roll[:count], roll[count:], "you", 44)
        shapes.append(kit.Label(222, y - 11, name, tone, "start", 14))
        working = f"{kept} + {decimal(rest)} = {decimal(kept + rest)}"
        shapes.append(kit.Label(222, y + 10, working, tone, "start", 19, True))
    summary = (
        "The filled dice are frozen, and the pale ones go round again. Throwing back the 4 gains "
        f"{decimal(values[1] - values[0])} on average."
    )
    return [kit.Diagram(summary, 400, 114, shapes)]


def rungs() -> kit.View:
    alarm = sticky_dice.first_float_alarm()
    assert alarm is not None
    near = range(alarm - 6, alarm + 11)
    rung = ulp(float(sticky_dice.freeze_sixes_score(alarm)))
    floats, exact = (
        [(n, found(near[-1], 6, "freeze sixes")[n] / rung) for n in near]
        for found in (steps.float_steps, steps.exact_steps)
    )
    levels = range(-10, 6)
    ticks = [(level, "" if level % 2 else f"{level:+}".replace("-", "−")) for level in levels]
    chart = kit.Chart(
        f"Floats can land only on the rungs, {scientific(rung, 1)} apart, and they miss by "
        "several. The exact steps pass smoothly between the rungs, and all are below 6.",
        kit.Axis("Dice, N", (near[0] - 0.5, near[-1] + 0.5), whole=True),
        kit.Axis(
            "The step, in rungs from 6",
            (levels[0], levels[-1]),
            [(level, name if level else "0") for level, name in ticks],
        ),
        [
            kit.Rule(0),
            kit.Line(exact, "exact", "Exact", dots=True),
            kit.Dots(floats, "wrong", "Floats"),
            kit.Note(*floats[near.index(alarm)], "the alarm", "wrong"),
        ],
        height=320,
    )
    return [chart]


def crossing() -> kit.View:
    exact = steps.exact_steps(steps.MOST_DICE, 6, "best")
    floats = steps.float_steps(steps.MOST_DICE, 6, "freeze sixes")
    summary = (
        f"Floats cry paradox at N = {steps.first_above_zero(floats)}. The real one is at "
        f"N = {steps.first_above_zero(exact)}, and is far smaller than their noise."
    )
    return [steps.step_chart(summary, 6, exact, floats, "Best play, exact")]


def big_roll() -> kit.View:
    paradox = sticky_dice.first_paradox()
    assert paradox is not None
    roller, columns, size = kit.Roller(paradox), 20, 20
    roll = [roller.die(5) for _ in range(paradox)]
    best = best_choice([6, 6, *roll])
    shapes: list[kit.Shape] = [
        kit.DieAt(150, 26, kit.Die(6, "exact"), 48),
        kit.Label(118, 26, "Freeze this six", "exact", "end", 15, True),
        kit.DieAt(210, 26, kit.Die(6), 48),
        kit.Label(242, 17, "Roll this one again,", "plain", "start", 15, True),
        kit.Label(242, 36, "with all of these", "plain", "start", 15, True),
    ]
    for place, face in enumerate(roll):
        row, column = divmod(place, columns)
        shapes.append(kit.DieAt(size * (column + 0.5), 72 + size * row, kit.Die(face), size - 2))
    summary = (
        f"A roll of {len(roll) + 2} dice with only two sixes. Best play freezes "
        f"{len(best.frozen)} die and rolls {len(best.rerolled)}."
    )
    return [kit.Diagram(summary, 400, 84 + size * ((len(roll) - 1) // columns), shapes)]


def two_sides() -> kit.View:
    dice, row_height = 3, 40
    columns = {"Ways": 170, "Lost now": 245, "Lost later": 330}
    shapes: list[kit.Shape] = [kit.Label(x, 10, name, "faint") for name, x in columns.items()]
    for ones in range(dice + 1):
        y = 42 + row_height * ones
        roll = [2] * (dice - ones) + [1] * ones
        best = best_choice(roll, sides=2)
        later = sticky_dice.deficit(len(best.rerolled), sides=2)
        shapes += split_roll(25, y, best.frozen, best.rerolled, "exact", 32)
        cells = (comb(dice, ones), best.frozen.count(1), later)
        for x, cell in zip(columns.values(), cells, strict=True):
            shapes.append(kit.Label(x, y, str(cell), size=16))
    summary = (
        f"Three two-sided dice fall in {2**dice} ways. Add each row’s two losses, multiply by its "
        f"ways, and share the total among the {2**dice}: the deficit is "
        f"{sticky_dice.deficit(dice, sides=2)}."
    )
    return [kit.Diagram(summary, 400, 60 + row_height * dice, shapes)]


ONE_CHANGE = kit.Picture("sticky-dice-one-change", one_change)
RUNGS = kit.Picture("sticky-dice-rungs", rungs)
CROSSING = kit.Picture("sticky-dice-crossing", crossing)
BIG_ROLL = kit.Picture("sticky-dice-big-roll", big_roll)
TWO_SIDES = kit.Picture("sticky-dice-two-sides", two_sides)
