"""The party: benches for the guests, and a cake with the whole year round its rim."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from math import cos, sin, tau

from dicebook.parts import Group, Paint, Patch, Shape, props

from .rules import DAYS

HEIGHT = 262
ARRIVAL = 0.05  # Seconds between guests who come in together.
_BENCHES, _SEATS, _PITCH = (142, 114, 86, 58), 14, 27
_CAKE_X, _CAKE_Y = 200, 196
_HANDFUL = 4  # Candles are lit a few at a time, which keeps a big party light to send.


def dated(day: int) -> str:
    when = date.fromordinal(day)
    return f"{when.day} {when:%B}"


def _rim(day: float, across: float = 104, down: float = 37) -> tuple[float, float]:
    """The year runs clockwise from the back of the cake."""
    turn = tau * day / DAYS
    return round(_CAKE_X + across * sin(turn), 1), round(_CAKE_Y - down * cos(turn), 1)


def _balloons(x: float, paints: Sequence[Paint]) -> list[Shape]:
    tops = [(x - 9, 34), (x + 9, 28)]
    return [
        Patch("".join(f"M{a} {b}Q{a} 60 {x} 72" for a, b in tops), edge="stone", width=0.8),
        *(Patch(props.oval(*top, 9, 11), paint) for top, paint in zip(tops, paints, strict=True)),
    ]


_CHAIRS = [
    (200 + _PITCH * (seat - (_SEATS - 1) / 2) - 9, y) for y in _BENCHES for seat in range(_SEATS)
]
HALL = Group(
    [
        props.wall(146),
        props.boards(146, HEIGHT),
        props.bunting(2),
        *_balloons(20, ("red", "gold")),
        *_balloons(380, ("teal", "pink")),
        Patch(props.stamped("v-11q0-5 5-5h8q5 0 5 5v11z", _CHAIRS), "wine", opacity=0.35),
        Patch("".join(props.rect(6, y, 388, 5, 2) for y in _BENCHES), "wood"),
    ]
)
_FIRSTS = [date(1, month, 1).toordinal() for month in range(1, 13)]
CAKE = Group(
    [
        Patch(props.oval(_CAKE_X, _CAKE_Y + 18, 122, 46), "steel"),
        Patch(props.oval(_CAKE_X, _CAKE_Y + 16, 121, 45), "chalk"),
        Patch(f"M88 {_CAKE_Y}v17a112 41 0 0 0 224 0v-17z", "walnut"),
        Patch(f"M88 {_CAKE_Y + 10}a112 41 0 0 0 224 0", edge="chalk", width=2),
        Patch(props.oval(_CAKE_X, _CAKE_Y, 112, 41), "pink"),
        Patch(props.oval(_CAKE_X, _CAKE_Y, 104, 37), edge="chalk", width=5, opacity=0.6),
        Patch(
            "".join(props.line(_rim(day, 50, 13), _rim(day, 112, 41)) for day in _FIRSTS),
            edge="wine",
            width=0.6,
            opacity=0.35,
        ),
        *(props.words(*_rim(day + 15, 80, 26), dated(day)[2], "soot", 13) for day in _FIRSTS),
    ]
)


def _candles(feet: Sequence[tuple[float, float]], paint: Paint) -> list[Shape]:
    return [
        Patch(props.stamped("v-8", feet), edge=paint, width=2.4),
        Patch(props.stamped("m0-16q4 6 0 7q-4-1 0-7z", feet), "gold", "orange", 0.6),
    ]


def candles(days: Sequence[int], before: int, party: int) -> list[Shape]:
    """One for each guest, at their birthday. So many were there `before` the last press."""
    return [
        Group(
            _candles([_rim(day) for day in days[first : first + _HANDFUL]], "blue"),
            wait=ARRIVAL * max(0, first - before),
            key=f"candles {party}.{first}",
        )
        for first in range(0, len(days), _HANDFUL)
    ]


def newest_candle(day: int, wait: float, key: str, *, shared: bool) -> Group:
    shapes = _candles([(-2, 0), (2, 0)] if shared else [(0, 0)], "red")
    if shared:
        shapes.insert(0, Patch(props.star(0, -9, 16, 8, 0.6), "chalk", "gold"))
    return Group(shapes, *_rim(day), 1.5, motion="pop", wait=wait, key=key)


def seat(guest: int) -> tuple[float, float]:
    """The benches fill from the front and the middle. When they are full, people squeeze up."""
    squeezed, place = divmod(guest, _SEATS * len(_BENCHES))
    bench, nth = divmod(place, _SEATS)
    across = (nth // 2 + 0.5) * (1 if nth % 2 else -1)
    return 200 + _PITCH * across + 13 * squeezed / (squeezed + 0.2), _BENCHES[bench]


@cache
def small_cake(place: int, guests: int) -> Group:
    """One party of a run, iced with the number of people that it took."""
    # The rows are staggered like bricks, so that no candle hides the number above it.
    row, half_steps = divmod(2 * place, 13)
    shapes = [
        *_candles([(-3, -22), (3, -22)], "red"),
        Patch(props.rect(-17, -21, 34, 21, 4), "pink"),
        Patch(props.rect(-18, -23, 36, 5, 2.5), "chalk"),
        props.words(0, -9, str(guests), "soot", 15),
    ]
    x, y = 44 + 26 * half_steps, _BENCHES[2 - row]
    return Group(shapes, x, y, motion="pop", wait=ARRIVAL * place, key=f"cake {place} {guests}")
