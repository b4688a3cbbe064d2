"""What one more die adds, less a top face, on a scale that can show 1 beside 10⁻²⁰."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, copysign, log10
from typing import Literal

from dicebook import parts as kit
from dicebook.formats import power
from dicebook.puzzles import sticky_dice

MOST_DICE = 240
_LEAST_DEPTH = 24


@lru_cache(maxsize=64)
def points(dice: int, sides: int, policy: sticky_dice.Policy) -> list[sticky_dice.Point]:
    """The exact curve, one die past `dice`, so that it holds the step from there."""
    return sticky_dice.curve(dice + 1, sides=sides, policy=policy)


def exact_steps(dice: int, sides: int, policy: sticky_dice.Policy) -> list[float]:
    """S(N + 1) − S(N) − `sides` for N from 0 to `dice`, rounded only after the subtraction."""
    return [point.step_up for point in points(dice, sides, policy)[1:]]


@lru_cache(maxsize=64)
def float_steps(dice: int, sides: int, policy: sticky_dice.Policy) -> list[float]:
    """The same from scores held as floats. For best play, they are the exact scores rounded."""
    if policy == "best":
        scores = [point.score for point in points(dice, sides, policy)]
    else:
        scores = sticky_dice.float_freeze_sixes_scores(dice + 1, sides=sides)
    return [more - fewer - sides for fewer, more in pairwise(scores)]


def first_above_zero(steps: Sequence[float]) -> int | None:
    return next((dice for dice, step in enumerate(steps) if step > 0), None)


def height(step: float, depth: int) -> float:
    """A signed log scale: how many powers of ten `step` is above 10 to the minus `depth`."""
    return copysign(depth + log10(abs(step)), step) if step else 0.0


def step_chart(
    summary: str, sides: int, exact: Sequence[float], floats: Sequence[float], exact_name: str
) -> kit.Chart:
    """Either list may be empty. The first step above zero in each is labelled."""
    smallest = min(abs(step) for step in (*exact, *floats) if step)
    depth = max(_LEAST_DEPTH, 12 * ceil(-log10(smallest) / 12))
    top = max(2 * depth / 3 + 2, height(max([*exact, *floats]), depth) + depth / 6)
    ticks = [(0, "0")]
    for level in range(depth // 3, depth + 1, depth // 3):
        size = power(10, level - depth) if level < depth else "1"
        ticks += [(-level, f"−{size}")] + [(level, f"+{size}")] * (level <= top)
    marks: list[kit.Mark] = [
        kit.Band([(0, 0, top), (MOST_DICE, 0, top)], "faint", "Worth more than a top face"),
        kit.Rule(0, "faint"),
    ]
    rounded, true = ([(n, height(s, depth)) for n, s in enumerate(f)] for f in (floats, exact))
    if floats:
        marks.append(kit.Dots(rounded, "wrong", "Floats", radius=2))
    if exact:
        marks.append(kit.Line(true, "exact", exact_name))
    alarm, paradox = first_above_zero(floats), first_above_zero(exact)
    if alarm is not None and alarm != paradox:
        marks.append(kit.Note(*rounded[alarm], f"N = {alarm}", "wrong", _anchor(alarm)))
    if paradox is not None:
        marks.append(kit.Dots([true[paradox]], "exact"))
        marks.append(kit.Note(*true[paradox], f"N = {paradox}", "exact", _anchor(paradox)))
    y = kit.Axis(f"The step from N dice, minus {sides}", (-depth - 2, top), sorted(ticks))
    return kit.Chart(summary, kit.Axis("Dice, N", (0, MOST_DICE)), y, marks, height=360)


def _anchor(dice: int) -> Literal["start", "middle"]:
    """Keep a label near the left edge clear of the axis."""
    return "start" if dice < MOST_DICE / 8 else "middle"
