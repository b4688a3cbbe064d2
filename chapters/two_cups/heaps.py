"""Distributions drawn so that area is chance, which lets cups of any size share an axis."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, exp, gcd, pi, sqrt

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles import two_cups

WIDTH = 400
_FLOORS, _TALLEST = (104, 228), 100
_THINNEST = 0.1  # A lower bar would not be seen.
_REACH = 3.5  # Standard deviations on each side of a bell.


def cups(
    summary: str, sizes: Sequence[int], *, averaged: bool = True, target: Fraction | None = None
) -> kit.Diagram:
    """Two cups, one above the other. Given a `target`, the throws that reach it are coloured."""
    low, high = (0.5, 6.5) if averaged else (-2, 6 * max(sizes) + 2)
    unit = WIDTH / (high - low)
    rows = [two_cups.total_chances(dice) for dice in sizes]
    widths = [unit / dice if averaged else unit for dice in sizes]
    area = _TALLEST / max(float(max(r.values())) / w for r, w in zip(rows, widths, strict=True))
    if averaged and min(sizes) == 1:
        area = min(area, 6 * 62 * unit)  # One die's flat heap stays under its labels.
    shapes: list[kit.Shape] = []
    for floor, dice, chances, width in zip(_FLOORS, sizes, rows, widths, strict=True):
        needed = None if target is None else ceil(target * dice)
        for total, chance in chances.items():
            tone: kit.Tone = "plain" if needed is None else "exact" if total >= needed else "faint"
            height, x = area * float(chance) / width, total * width - low * unit
            if height > _THINNEST:
                shapes.append(_bar(x, floor, width, height, tone, f"{floor}:{total}"))
        shapes.append(kit.Path([(0, floor), (WIDTH, floor)], "faint", 1))
        name = plural(dice, "die", "dice")
        shapes.append(kit.Label(WIDTH, floor - 94, name, anchor="end", size=15, bold=True))
        if target is not None:
            wins = percent(two_cups.win_chance(dice, target=target))
            shapes.append(
                kit.Label(WIDTH, floor - 75, f"wins {wins}", "exact", "end", 15, bold=True)
            )
    ticks = range(1, 7) if averaged else range(0, int(high), 12)
    shapes += [kit.Label((tick - low) * unit, 241, str(tick), "faint") for tick in ticks]
    shapes.append(kit.Label(WIDTH / 2, 259, "Average" if averaged else "Total", "faint"))
    return kit.Diagram(summary, WIDTH, 268, shapes)


def rescaled(
    faces: Sequence[int], dice: int, floor: float, tall: float, *, bell: bool
) -> Iterator[kit.Shape]:
    """The totals, centred on their mean and measured in standard deviations, at most `tall`."""
    middle, spread = float(two_cups.mean(dice, faces=faces)), two_cups.spread(dice, faces=faces)
    step = gcd(*(face - min(faces) for face in faces)) / spread
    chances = two_cups.total_chances(dice, faces=faces)
    # Bars lower than the bell leave it the same size, so that it holds still as they settle.
    scale = tall / max(0.5, float(max(chances.values())) / step)
    for total, chance in chances.items():
        away, height = (total - middle) / spread, scale * float(chance) / step
        left, right = _across(max(away - step / 2, -_REACH)), _across(min(away + step / 2, _REACH))
        if left < right and height > _THINNEST:
            key = f"{floor}:{total - int(middle)}"
            yield _bar((left + right) / 2, floor, right - left, height, "exact", key)
    yield kit.Path([(0, floor), (WIDTH, floor)], "faint", 1)
    if bell:
        aways = [_REACH * n / 35 for n in range(-35, 36)]
        curve = [(_across(z), floor - scale * exp(-z * z / 2) / sqrt(2 * pi)) for z in aways]
        yield kit.Path(curve, "plain", 2)


def deviations(floor: float) -> list[kit.Label]:
    """The axis under `rescaled`."""
    ticks = [
        kit.Label(_across(z), floor + 13, str(z).replace("-", "−"), "faint") for z in range(-3, 4)
    ]
    return [*ticks, kit.Label(WIDTH / 2, floor + 31, "Standard deviations from the mean", "faint")]


def _across(away: float) -> float:
    return WIDTH * (1 + away / _REACH) / 2


def _bar(x: float, floor: float, width: float, height: float, tone: kit.Tone, key: str) -> kit.Box:
    return kit.Box(x - width / 2, floor - height, width, height, tone, 0, solid=True, key=key)
