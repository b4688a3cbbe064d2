"""What loose dice are worth: two of them roll by roll, and then what each further die adds."""

from collections.abc import Callable, Iterator
from itertools import product

from dicebook import parts as kit
from dicebook.formats import decimal
from dicebook.puzzles.sticky_dice import expected_score

from .policies import best_choice

_FACES = range(1, 7)
_ROLLS = list(product(_FACES, repeat=2))
_EDGE, _ACROSS, _DOWN = 38, 60, 40
_MOST, _FLOOR = 12, 250

Square = Callable[[int, int], list[kit.Shape]]


def two_dice() -> Iterator[kit.Stage]:
    lone = decimal(expected_score(1), 1)
    yield kit.Stage(_table("One die picks the row, and the other picks the column.", lambda *_: []))
    yield kit.Stage(
        _table(f"Here are all {len(_ROLLS)} rolls of two dice.", _rolled), "Roll every pair"
    )
    must = "You must freeze something, and the higher die is the one to keep."
    yield kit.Stage(_table(must, _higher_frozen), "Freeze the higher die")
    trade = f"A lower die of 4 or more stays. Any other goes back, to average {lone}."
    yield kit.Stage(_table(trade, _traded), "Keep or trade the other")
    total = sum(best_choice(roll).value for roll in _ROLLS)
    summary = (
        "In the bold corner you freeze both dice. Everywhere else you freeze the higher, and "
        f"expect {lone} from the other. The {len(_ROLLS)} squares add up to {decimal(total, 1)}."
    )
    yield kit.Stage(_table(summary, _added), "Add up each square")


def _centre(row: int, column: int) -> tuple[float, float]:
    return _EDGE + _ACROSS * (column - 0.5), _EDGE + _DOWN * (row - 0.5)


def _pair(
    row: int, column: int, tones: tuple[kit.Tone, kit.Tone], *, sort: bool = True
) -> list[kit.Shape]:
    """A square's two dice, which come out of the dice on the table's edges."""
    x, y = _centre(row, column)
    dice = [(row, f"row {row}/{column}"), (column, f"column {column}/{row}")]
    if sort and column > row:
        dice.reverse()
    return [
        kit.DieAt(x + shift, y, kit.Die(face, tone), 25, key=key)
        for (face, key), tone, shift in zip(dice, tones, (-13, 13), strict=True)
    ]


def _rolled(row: int, column: int) -> list[kit.Shape]:
    return _pair(row, column, ("plain", "plain"), sort=False)


def _higher_frozen(row: int, column: int) -> list[kit.Shape]:
    return _pair(row, column, ("exact", "plain"))


def _traded(row: int, column: int) -> list[kit.Shape]:
    dice, (x, y) = _pair(row, column, ("exact", "exact")), _centre(row, column)
    if not best_choice([row, column]).rerolled:
        return dice
    lone = decimal(expected_score(1), 1)
    return [dice[0], kit.Label(x + 13, y, lone, size=14, key=f"worth {row} {column}")]


def _added(row: int, column: int) -> list[kit.Shape]:
    best, (x, y) = best_choice([row, column]), _centre(row, column)
    if best.rerolled:
        return [kit.Label(x, y, decimal(best.value, 1), size=16, key=f"worth {row} {column}")]
    return [
        _frame(row, column, "exact"),
        kit.Label(x, y, str(best.value), "exact", size=16, bold=True),
    ]


def _frame(row: int, column: int, tone: kit.Tone) -> kit.Shape:
    x, y = _centre(row, column)
    return kit.Box(x - _ACROSS / 2 + 1.5, y - _DOWN / 2 + 1.5, _ACROSS - 3, _DOWN - 3, tone, 6)


def _table(summary: str, square: Square) -> kit.View:
    shapes = [_frame(row, column, "faint") for row, column in _ROLLS]
    for face in _FACES:
        x, y = _centre(face, face)
        shapes.append(kit.DieAt(x, 17, kit.Die(face), 32, key=f"column {face}"))
        shapes.append(kit.DieAt(17, y, kit.Die(face), 32, key=f"row {face}"))
    shapes += [shape for roll in _ROLLS for shape in square(*roll)]
    return [kit.Diagram(summary, 400, _EDGE + 6 * _DOWN + 2, shapes)]


def staircase() -> Iterator[kit.Stage]:
    scores = [expected_score(dice) for dice in range(_MOST + 1)]
    columns = {dice: 25 + 30 * dice for dice in range(1, _MOST + 1)}
    axis: list[kit.Shape] = [kit.Label(x, _FLOOR + 12, str(dice)) for dice, x in columns.items()]
    axis.append(kit.Label(220, _FLOOR + 32, "Dice being rolled", "faint"))
    whole, steps = list(axis), list(axis)
    point, pip = 228 / scores[-1], 38
    for face in _FACES:
        y = _FLOOR - pip * face
        steps.append(kit.Path([(36, y), (400, y)], "faint", 1.6 if face == 6 else 0.6))
        steps.append(kit.DieAt(17, y, kit.Die(face), 30))
    for dice, x in columns.items():
        before, step = scores[dice - 1], scores[dice] - scores[dice - 1]
        top, key = _FLOOR - point * scores[dice], f"step {dice}"
        whole += [
            kit.Box(x - 11, _FLOOR - point * before, 22, point * before, "faint"),
            kit.Box(x - 11, top, 22, point * step, "exact", solid=True, key=key),
            kit.Label(x, top - 10, decimal(scores[dice], 1)),
        ]
        steps.append(
            kit.Box(x - 11, _FLOOR - pip * step, 22, pip * step, "exact", solid=True, key=key)
        )
        steps.append(kit.Label(x, 9, decimal(step), "exact"))
    tips = "The expected score climbs with every die. The solid tip is what the last die added."
    yield kit.Stage([kit.Diagram(tips, 400, _FLOOR + 42, whole)])
    summary = (
        "Each bar is what the last die adds to the expected score. The bars soon pass a five, "
        "and then creep up towards a six."
    )
    yield kit.Stage([kit.Diagram(summary, 400, _FLOOR + 42, steps)], "Line up the tips")


TWO_DICE = kit.Stages("sticky-dice-two-dice", "What are two loose dice worth?", two_dice)
STAIRCASE = kit.Stages("sticky-dice-staircase", "What does each die add?", staircase)
