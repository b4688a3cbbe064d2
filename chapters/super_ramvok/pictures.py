"""One game, solved from its end."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from dicebook import parts as kit
from dicebook.formats import decimal, plural
from dicebook.puzzles.ramvok import profits_by_turns, thresholds

from . import policies
from .faces import brief
from .rules import COST, FULL_DIE, SIDES

_PRIZES = profits_by_turns(FULL_DIE, 0, 3)


def backwards() -> Iterator[kit.Stage]:
    _, one, two, _ = _PRIZES
    last = f"On the last turn you take whatever comes, for an average of {brief(one)}."
    yield kit.Stage(_turns(last, 1))
    choice = f"With a turn in hand, you may swap any face for {brief(one)}. Which would you swap?"
    yield kit.Stage(_turns(choice, 1, waiting=True), "Add an earlier turn")
    raised = f"The right to refuse lifts the average to {brief(two)}."
    yield kit.Stage(_turns(raised, 2), "Swap the poor faces")
    again = f"Now rolling on is worth {brief(two)}. Which faces would you swap this time?"
    yield kit.Stage(_turns(again, 2, waiting=True), "Add another turn")
    summary = (
        "Under each face is what it is worth to you. Take the solid faces. For a pale one, roll "
        "on, and collect the average of the row above."
    )
    yield kit.Stage(_turns(summary, 3), "Swap the poor faces")


def _turns(summary: str, solved: int, *, waiting: bool = False) -> kit.View:
    """So many `solved` rows, and perhaps one more that is `waiting` for its choices."""
    shapes: list[kit.Shape] = []
    for row in range(solved + waiting):
        y, go_on, done = 22 + 96 * row, _PRIZES[row], row < solved
        shapes.append(kit.Label(6, y, plural(row + 1, "turn"), anchor="start", bold=True))
        for face in FULL_DIE:
            x, swap = 36 + 44 * face, done and face < go_on
            tone: kit.Tone = "faint" if swap else "exact" if done else "plain"
            # Each die comes out of the one above, and each swap out of the average above.
            shapes.append(kit.DieAt(x, y, kit.Die(face, tone), 34, key=f"{face}" + "/again" * row))
            if swap:
                shapes.append(
                    kit.Label(x, y + 30, brief(go_on), size=14, key=f"mean {row - 1}/{face}")
                )
            else:
                shapes.append(kit.Label(x, y + 30, str(face), tone, size=14))
        if row:
            route = [(364, y - 52), (364, y - 39), (124, y - 39), (124, y - 23)]
            shapes.append(kit.Path(route, "plain", 1.2, arrow=True))
        if done:
            mean = brief(_PRIZES[row + 1])
            shapes.append(kit.Label(364, y + 8, "average", "faint"))
            shapes.append(kit.Label(364, y + 30, mean, size=19, bold=True, key=f"mean {row}"))
    return [kit.Diagram(summary, 400, 258, shapes)]


def staircase() -> kit.View:
    bars = thresholds(FULL_DIE, len(policies.best(FULL_DIE, COST)))
    hasty = policies.above_average(FULL_DIE, COST)[0]
    shapes: list[kit.Shape] = [kit.Label(200, 9, "Turns still to come", "faint")]
    stairs: list[tuple[float, float]] = []
    for column, bar in enumerate(bars):
        x, lowest = 32 + 48 * column, max(1, ceil(bar))
        shapes.append(kit.Label(x, 30, str(len(bars) - 1 - column), size=15, bold=True))
        for face in FULL_DIE:
            tone: kit.Tone = "exact" if face >= lowest else "wrong" if face >= hasty else "faint"
            shapes.append(kit.DieAt(x, _level(face), kit.Die(face, tone), 32))
        stairs += [(x - 24, _level(lowest - 0.5)), (x + 24, _level(lowest - 0.5))]
        shapes.append(kit.Label(x, 316, decimal(bar), size=14, bold=True))
    shapes += [
        kit.Path(stairs, "plain", 2.5),
        kit.Label(200, 337, "What rolling on is worth", "faint"),
    ]
    summary = (
        "Take any face above the staircase: your standards fall as time runs out. The dashed "
        "faces are the ones that “above average” takes too soon."
    )
    return [kit.Diagram(summary, 400, 348, shapes)]


def _level(face: float) -> float:
    return 64 + 42 * (SIDES - face)


def gains() -> kit.View:
    best = len(policies.best(FULL_DIE, COST))
    prizes = profits_by_turns(FULL_DIE, 0, best + 2)
    added = {turn: more - less for turn, (less, more) in enumerate(pairwise(prizes), 1)}

    def bars(turns: range, tone: kit.Tone, label: str) -> kit.Bars:
        points = [(turn, added[turn]) for turn in turns]
        return kit.Bars(points, tone, label, [decimal(gain) for _, gain in points])

    chart = kit.Chart(
        f"The first turn adds {brief(added[1])}, which is off the chart. Turn {best} only just "
        f"pays for itself, adding {decimal(added[best], 4)}, and turn {best + 1} does not.",
        kit.Axis("Turn", (1.4, best + 2.6), [(turn, str(turn)) for turn in range(2, best + 3)]),
        kit.Axis("Added to the expected prize"),
        [
            kit.Rule(COST, "plain", f"Cost of a turn: {brief(COST)}"),
            bars(range(2, best + 1), "exact", "Worth buying"),
            bars(range(best + 1, best + 3), "faint", "Not worth it"),
        ],
    )
    return [chart]


BACKWARDS = kit.Stages("super-ramvok-backwards", "Work back from the last turn", backwards)
STAIRCASE = kit.Picture("super-ramvok-staircase", staircase)
GAINS = kit.Picture("super-ramvok-gains", gains)
