"""A courtroom, seen from the bench: a die in the dock, and its rolls chalked on a board."""

from collections.abc import Iterator, Sequence

from dicebook import parts as kit
from dicebook.parts import props

from .rules import FACES, Counts

HEIGHT = 256
_DOCK, _FLOOR, _TALLEST = 72, 122, 78


def _column(face: int) -> int:
    return 148 + 35 * face


_PANELS = [(x, y) for x in range(8, 400, 49) for y in (10, 88)]
ROOM = kit.Group(
    [
        kit.Patch(props.rect(0, 0, props.WIDTH, 170), "wood"),
        kit.Patch(props.stamped("h40v68h-40z", _PANELS), "walnut", opacity=0.35),
        kit.Patch(props.rect(156, 14, 229, 140, 4), "slate", "pine", 5),
        kit.Patch(f"M165 {_FLOOR}h211", edge="chalk"),
        *(props.words(_column(f), 138, f"{f}s", size=15) for f in FACES),
        props.table(166, HEIGHT),
    ]
)
_RAIL = kit.Group(
    [
        kit.Patch(
            props.stamped("v32", [(x, 132) for x in range(24, 124, 16)]), edge="pine", width=6
        ),
        kit.Patch(
            props.rect(12, 124, 120, 10, 3) + props.rect(12, 158, 120, 8), "walnut", "pine", 1
        ),
    ]
)
_BARS = [
    kit.Patch(
        props.stamped("v112", [(x, 0) for x in (-56, -38, -20, 20, 38, 56)])
        + "M-56 0h112M-56 112h112",
        edge="soot",
        width=4,
    )
]
_WEIGHT: list[kit.Shape] = [
    kit.Patch(props.oval(0, -15, 5), edge="soot", width=3),
    kit.Patch("M-12-11h24l7 24h-38z", "soot", "steel", 1),
    props.words(0, 2, "lead", size=13),
]
_GAVEL = [
    kit.Patch("M0 0h-44", edge="pine", width=5),
    kit.Patch(props.rect(-58, -14, 18, 28, 4), "wood", "walnut"),
    kit.Patch("M-58-7h18M-58 7h18", edge="brass", width=2),
]


def dock(*, on_trial: bool, accused: bool | None, loaded: bool) -> Iterator[kit.Group]:
    """The accused. A verdict brings the bars down or not, and shows what it was hiding."""
    mood: props.Mood = "shocked" if on_trial else "calm"
    if accused is not None:
        mood = ("cross" if loaded else "sad") if accused else ("sly" if loaded else "glad")
    pips = props.stamped("h0", [(x, y) for x in (-24, 24) for y in (-24, 24)])
    body: list[kit.Shape] = [
        kit.Patch(props.rect(-32, -39, 72, 72, 13), "stone"),
        kit.Patch(props.rect(-36, -36, 72, 72, 13), "chalk"),
        kit.Patch(pips, edge="soot", width=10),
        props.face(0, -2, mood, 1.8),
    ]
    yield kit.Group(body, _DOCK, 92, motion="pop", key="accused")
    if accused:
        yield kit.Group(_BARS, _DOCK, 14, via=[(_DOCK, -118)], fleeting=True, key="bars")
    yield _RAIL
    if loaded:
        yield kit.Group(_WEIGHT, _DOCK, 148, 1.15, via=[(_DOCK, 100)], fleeting=True, key="lead")
    elif accused is not None:
        halo = kit.Patch(props.oval(0, 0, 24, 6), edge="gold", width=4)
        yield kit.Group([halo], _DOCK + 2, 40, motion="pop", fleeting=True, key="halo")


def gavel(*, struck: bool) -> kit.Group:
    return kit.Group(_GAVEL, 388, 228, turn=0 if struck else 24, seconds=0.15, key="gavel")


def board(counts: Counts) -> Iterator[kit.Group]:
    """A bar for each face, with the tallest in gold."""
    for face, count in zip(FACES, counts, strict=True):
        height = round(_TALLEST * count / max(10, *counts))
        paint: kit.Paint = "gold" if count == max(counts) > 0 else "chalk"
        bar = kit.Patch(props.rect(-11, -height, 22, height), paint)
        shapes: list[kit.Shape] = [bar, props.words(0, -height - 10, str(count), paint)]
        yield kit.Group(shapes, _column(face), _FLOOR, motion="pop", key=f"bar{face}")


def exhibits(faces: Sequence[int], *, thrown: bool) -> Iterator[kit.DieAt]:
    """The latest rolls."""
    for n, face in enumerate(faces):
        x, y = (34 + 25 * n, 196 + 30 * (n % 2)) if thrown else (30 + 26 * n, 193)
        yield kit.DieAt(x, y, kit.Die(face, rolled=thrown), 27 if thrown else 21)
