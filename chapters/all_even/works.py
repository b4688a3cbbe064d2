"""The sorting room: a run lands on the belt, and its parcel goes to the bin or to the shelf."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from dicebook import parts as kit
from dicebook.parts import props

from . import rules

HEIGHT = 256
_BELT, _BIN, _MOUTH = 120, (64, 212), (200, 140)

_BRICKS = [(x + 20 * (y // 16 % 2), y) for y in range(0, 232, 16) for x in range(-20, 400, 40)]
_ROLLERS = [(x, _BELT + 9) for x in range(20, 390, 24)]
ROOM = kit.Group(
    [
        kit.Patch(props.rect(0, 0, props.WIDTH, HEIGHT), "wall"),
        kit.Patch(props.stamped("v16h40", _BRICKS), edge="brown", width=1, opacity=0.2),
        kit.Patch(props.rect(0, 238, props.WIDTH, 18), "stone"),
        kit.Patch("M0 16h112M288 16h70q16 0 16-16", edge="steel", width=9),
        kit.Patch("M40 9v14M88 9v14M322 9v14", edge="slate", width=4),
        props.sign(200, 18, "EVEN ROLLS ONLY", "gold", width=170),
        kit.Patch("M200 142L84 168M200 142L286 160", edge="steel", width=11),
        kit.Patch("M200 139L84 165M200 139L286 157", edge="shine", width=2, opacity=0.4),
        kit.Patch(props.rect(8, _BELT, 384, 18, 9), "soot", "slate", 2),
        kit.Patch(props.stamped("h0", _ROLLERS), edge="steel", width=12),
        kit.Patch(props.stamped("h0", _ROLLERS), edge="soot", width=3),
        kit.Patch(props.rect(252, 200, 142, 5) + props.rect(252, 233, 142, 5), "wood"),
        kit.Patch("M254 176v64M392 176v64", edge="walnut", width=4),
        props.sign(354, 158, "Kept", "leaf", size=13),
        kit.Patch(props.oval(_BIN[0], 186, 38, 7), "soot", "steel", 2),
    ]
)
BIN = kit.Group(
    [
        kit.Patch("M-38-26q38 13 76 0l-7 58q-31 8-62 0z", "steel"),
        kit.Patch(props.stamped("v42", [(x, -14) for x in (-24, -8, 8, 24)]), edge="slate"),
        props.sign(0, 6, "Bin", "slate", size=13),
    ],
    *_BIN,
)


def on_the_belt(run: rules.Run, *, thrown: bool) -> Iterator[kit.Shape]:
    """The dice, smaller and in more rows for a long run, and then a cross on each odd one."""
    rows = ceil(sqrt(len(run) / 10))
    columns = ceil(len(run) / rows)
    pitch = min(48, 372 / columns, 84 / rows)
    spots = [
        (
            200 + pitch * (n % columns - (columns - 1) / 2),
            _BELT - pitch * (rows - n // columns - 0.5),
        )
        for n in range(len(run))
    ]
    tone: kit.Tone = "you" if thrown and rules.score(run) else "plain"
    for face, (x, y) in zip(run, spots, strict=True):
        yield kit.DieAt(round(x), round(y), kit.Die(face, tone, rolled=thrown), round(pitch * 0.8))
    odd = [
        (x + pitch / 3, y - pitch / 2.6)
        for f, (x, y) in zip(run, spots, strict=True)
        if rules.spoils(f)
    ]
    if odd:
        marks = [
            kit.Patch(props.stamped("h0", odd), edge="red", width=16),
            kit.Patch(props.stamped("m-3-3l6 6m0-6l-6 6", odd), edge="chalk", width=2),
        ]
        yield kit.Group(marks, fleeting=True, key="crosses")


def _parcel(text: str, paint: kit.Paint) -> list[kit.Shape]:
    box = kit.Patch(props.rect(-11, -12, 22, 24, 3), paint, "walnut", 1)
    return [box, props.words(0, 0, text, "soot", 15)]


def shelved(lengths: Sequence[int]) -> Iterator[kit.Group]:
    """A parcel for each kept run, marked with its length."""
    across = max(5, ceil(len(lengths) / 2))
    for n, length in enumerate(lengths):
        x, y = 271 + 104 * (n % across) / (across - 1), 188 + 33 * (n // across)
        parcel, route = _parcel(str(length), "gold"), [_MOUTH, (280, 150, 12)]
        yield kit.Group(
            parcel, x, y, wait=n / 20, seconds=0.7, via=route, fleeting=True, key=f"kept{n}"
        )


def binned(lengths: Sequence[int]) -> Iterator[kit.Group]:
    """The top of the heap of spoiled runs."""
    for n, (length, dx) in enumerate(zip(lengths, (0, -21, 21), strict=False)):
        parcel, route = _parcel(str(length), "stone"), [(*_MOUTH, 0), (92, 152, -14)]
        pose = (_BIN[0] + dx, 180, 1, dx - 12)
        yield kit.Group(
            parcel, *pose, wait=n / 8, seconds=0.7, via=route, fleeting=True, key=f"binned{n}"
        )
