"""The racecourse: a grandstand, twelve lanes, and the horses in their colours."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from dicebook.parts import Group, Paint, Patch, Shape, Spot, props

from .rules import HORSES, TRACK, Roll

HEIGHT = 262
INFIELD = 362  # The middle of the grass beyond the finish, where the dice land.
STRIDE = 0.11  # Seconds for each roll of a gallop.
_RAIL, _LANE, _HOOVES, _GATE, _SQUARE = 58, 17, 15, 46, 42
_START, _FINISH = _GATE + _SQUARE // 2, _GATE + _SQUARE * TRACK - _SQUARE // 2
_END = _FINISH + _SQUARE + 4
_SILKS: tuple[Paint, ...] = ("red", "chalk", "blue", "orange", "teal", "pink", "violet")
_COATS: tuple[tuple[Paint, Paint], ...] = (
    ("brown", "soot"),
    ("chalk", "steel"),
    ("soot", "slate"),
    ("wood", "walnut"),
    ("walnut", "soot"),
)
_STANDING = "M-8-10l-1.5 5v5M-5-9l-.5 9M5-9v9M8-10l.5 10"
_GALLOPING = "M-8-10l-5 4l-5 2M-5-9l-4 5l-4 3M5-9l6 3l1 5M8-11l7 1l5 4"
_BODY = props.oval(0, -12.5, 11.5, 5.5)
_HEAD = "M4-16L11-25L12.5-29L14.5-25L21.5-19.5Q22.5-16 19-16.5L14.5-18.5L11-10z"


def silk(horse: int) -> Paint:
    return _SILKS[(horse - 1) % len(_SILKS)]


@cache
def mount(horse: int, *, running: bool = False) -> tuple[Patch, ...]:
    """A horse and its jockey, 40 long and 30 tall, facing right with their feet on (0, 0)."""
    coat, mane = _COATS[(horse - 1) % len(_COATS)]
    tail = "M-10-15q-6-5-12 0q6 3 12 3z" if running else "M-10-16q-8 0-7 11q5-2 7-7z"
    return (
        Patch(props.oval(0, 0, 14, 2), "shade", opacity=0.18),
        Patch(tail, mane),
        Patch(_GALLOPING if running else _STANDING, edge=coat, width=2.4),
        Patch(_BODY + _HEAD, coat),
        Patch("M4.5-17.5L11-25.5", edge=mane, width=2.2),
        Patch(props.oval(15, -22, 0.9), "soot" if coat in ("chalk", "wood") else "chalk"),
        Patch("M-5.5-18h9v8h-9z", silk(horse), "shade", 0.3),
        Patch("M-2-20l1.5 6", edge="chalk", width=2.2),
        Patch("M-3-21l5-3.5", edge=silk(horse), width=5),
        Patch(props.oval(5, -27, 2.7), "peach"),
        Patch("M2-27.5a3 3.4 0 0 1 6-.6l2 .6z", silk(horse)),
    )


def _top(horse: int) -> int:
    return _RAIL + _LANE * (horse - 1)


def _grandstand() -> list[Shape]:
    seats = [
        (x + 6 * (row % 2), 26 + 9 * row) for row in range(3) for x in range(14, _END - 14, 12)
    ]
    skins: tuple[Paint, ...] = ("peach", "brown", "tan")
    return [
        Patch(props.rect(4, 14, _END - 10, _RAIL - 14), "slate"),
        *(
            Patch(props.stamped("m0 6v2", seats[n :: len(_SILKS)]), edge=paint, width=8)
            for n, paint in enumerate(_SILKS)
        ),
        *(
            Patch(props.stamped("h0", seats[n :: len(skins)]), edge=skin, width=6)
            for n, skin in enumerate(skins)
        ),
        *(
            Patch(props.stamped("h20v11a10 6 0 0 1-20 0z", [(x, 3) for x in xs]), paint)
            for xs, paint in zip(
                (range(0, _END - 10, 40), range(20, _END - 10, 40)), _SILKS[:2], strict=True
            )
        ),
        Patch(props.rect(0, _RAIL - 7, _END, 7), "leaf"),
    ]


def _lanes() -> list[Shape]:
    depth, check = _LANE * len(HORSES), _LANE / 2
    stripes = [(0, _top(horse)) for horse in HORSES[1::2]]
    marks = [(x, _RAIL) for x in range(_START, _FINISH, _SQUARE)]
    checks = [(_FINISH + n % 2 * check, _RAIL + n * check) for n in range(2 * len(HORSES))]
    return [
        Patch(props.rect(0, _RAIL, _END, depth), "sand"),
        Patch(props.stamped(f"h{_END}v{_LANE}h-{_END}z", stripes), "shade", opacity=0.07),
        Patch(props.stamped(f"v{depth}", marks), edge="chalk", opacity=0.8),
        Patch(props.rect(_FINISH, _RAIL, _LANE, depth), "chalk"),
        Patch(props.stamped(f"h{check}v{check}h-{check}z", checks), "soot", opacity=0.8),
        Patch(f"M0 {_RAIL}H{_END}v{depth}", edge="chalk", width=2),
    ]


def number(x: float, y: float, horse: int, height: float = _LANE) -> Group:
    """The plate at the start of a lane."""
    return Group(
        [
            Patch(props.rect(-11, -height / 2, 22, height), "soot", "slate", 1),
            props.words(0, 0, str(horse), size=13),
        ],
        x,
        y,
    )


COURSE = Group(
    [
        props.sky(_RAIL),
        props.turf(_RAIL - 2, HEIGHT),
        *_grandstand(),
        *_lanes(),
        *(number(11, _top(horse) + _LANE / 2, horse) for horse in HORSES),
    ]
)

# In front of the reader, who leans on it.
FENCE = Group(
    [
        Patch(props.rect(_END + 2, 72, 80, 12, 5), "leaf"),
        Patch(
            f"M{_END + 2} 73h80" + props.stamped("v12", [(x, 73) for x in range(332, 400, 20)]),
            edge="chalk",
            width=3,
        ),
    ]
)


def _card() -> Group:
    shapes: list[Shape] = [
        Patch(props.rect(88, 78, 172, 172, 8), "shade", opacity=0.25),
        Patch(props.rect(86, 74, 172, 172, 8), "felt", "walnut", 4),
        props.words(172, 94, "Back a horse", size=18),
    ]
    for horse in HORSES:
        row, column = divmod(horse - 1, 4)
        x, y = 112 + 40 * column, 131 + 43 * row
        shapes.append(props.counter(x, y, silk(horse), str(horse), scale=1.45))
        shapes.append(Spot(x, y, 39, 42, f"Back horse {horse}", str(horse)))
    return Group(shapes, fleeting=True, key="card")


CARD = _card()


@cache
def backed_lane(horse: int) -> Group:
    """The reader's lane, picked out in gold."""
    shapes: list[Shape] = [
        Patch(props.rect(0, 0, _END, _LANE), "gold", opacity=0.6),
        Patch(props.rect(0, 0, 22, _LANE), "gold"),
        props.words(11, _LANE / 2, str(horse), "soot", 13),
    ]
    return Group(shapes, 0, _top(horse), key="yours")


def field(rolls: Sequence[Roll], fresh: int) -> list[Group]:
    """Every horse in its place. After several `fresh` rolls, each runs them again in order."""
    return [_runner(horse, tuple(sum(roll) == horse for roll in rolls), fresh) for horse in HORSES]


def _runner(horse: int, moves: Sequence[bool], fresh: int) -> Group:
    before = len(moves) - fresh
    if fresh < 2 or not any(moves[before:]):
        return _placed(horse, sum(moves), fresh > 0 and moves[-1])
    via = [
        (_along(horse, sum(moves[: n + 1])), _top(horse) + _HOOVES, -8 * moves[n])
        for n in range(before, len(moves) - 1)
    ]
    there = _placed(horse, sum(moves), True)
    return replace(there, motion="glide", seconds=STRIDE * fresh, via=via)


def _along(horse: int, square: int) -> int:
    """Neighbours stand a little apart in their squares, so that neither hides the other."""
    return _GATE + _SQUARE * square + (5 if horse % 2 else -6)


@cache
def _placed(horse: int, square: int, running: bool) -> Group:
    pose = (_along(horse, square), _top(horse) + _HOOVES, 0.84)
    shapes = mount(horse, running=running)
    return Group(shapes, *pose, motion="hop" if square else "glide", key=f"horse {horse}")


_ROSETTE = (
    Patch("M-4 2l-2 8l4-2l2-4l2 4l4 2l-2-8z", "red"),
    Patch(props.star(0, 0, 7, 10, 0.8), "red"),
    Patch(props.oval(0, 0, 3.6), "gold"),
)


def rosettes(winners: Sequence[int]) -> list[Group]:
    """One for each race of a run, in its winner's lane."""
    won: Counter[int] = Counter()
    shapes = []
    for race, horse in enumerate(winners):
        x, y = _START + 10 + 14 * won[horse], _top(horse) + 7
        won[horse] += 1
        key = f"rosette {race} {horse} {won[horse]}"
        shapes.append(Group(_ROSETTE, x, y, motion="pop", wait=race / 20, fleeting=True, key=key))
    return shapes
