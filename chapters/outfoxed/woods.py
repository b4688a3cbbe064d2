"""A clearing in the woods: a fox and a sleuth on the trail, and a stump to roll on."""

from functools import cache

from dicebook.parts import Die, DieAt, Group, Patch, Shape, props

from . import rules
from .faces import PAW_PRINT

HEIGHT = 256
_TRAIL_Y = 124
_STONES = [36 + 30 * n for n in range(7)]
_FOX_X, _DEN_X = 288, 356

_STUMP = Group(
    [
        Patch("M-112 0v22q-2 14-10 24q20 2 34-4q88 22 176 0q14 6 34 4q-8-10-10-24v-22z", "walnut"),
        Patch("M-92 26v12M-52 38v9M52 38v9M94 24v14", edge="shade", opacity=0.35),
        Patch(props.oval(0, 0, 112, 42), "pine", "wood", 4),
        Patch(
            "".join(props.oval(n, 0, 22 * n + 8, 8.4 * n + 2) for n in range(5)),
            edge="wood",
            width=1,
            opacity=0.4,
        ),
    ],
    128,
    194,
)
_TOADSTOOL = [
    Patch(props.rect(-2, -8, 4, 8, 1), "chalk"),
    Patch("M-9-7a9 8 0 0 1 18 0z", "red"),
    Patch("M-4-10h0M1-12h0M5-9h0", edge="chalk", width=2),
]
CLEARING = Group(
    [
        props.sky(84),
        props.turf(84, HEIGHT),
        *(props.tree(x, 90, 0.62, fir=True) for x in (62, 132, 158, 246, 318)),
        *(props.tree(x, 98, size, fir=x > 50) for x, size in ((12, 1.25), (98, 0.9), (386, 1.3))),
        Patch("M322 122q4-44 44-44t50 44z", "leaf"),
        Patch("M346 122q0-30 21-30t21 30z", "soot"),
        Patch(f"M-10 {_TRAIL_Y}q100-4 200 0t220 0", edge="sand", width=20),
        Patch("".join(props.oval(x, _TRAIL_Y, 12.5, 6) for x in _STONES), "stone"),
        *(
            Group([Patch(PAW_PRINT, "walnut")], x, _TRAIL_Y + x % 2 * 4 - 3, 0.7, 90)
            for x in (240, 255)
        ),
        _STUMP,
        Group(_TOADSTOOL, 10, 156),
        Patch(props.rect(256, 199, 138, 50, 7), "walnut"),
        Patch(props.rect(256, 194, 138, 38, 7), "wood"),
        props.words(325, 240, "Set aside", size=13),
    ]
)


def _fox(mood: props.Mood) -> list[Patch | Group]:
    return [
        props.shadow(0, 0, 24),
        Patch("M-14-20C-26-8-52-18-48-50C-34-48-22-38-12-28z", "orange"),
        Patch("M-48-50q-2 10 2 18l3-6l5 1l0-6l4-1q-6-4-14-6z", "chalk"),
        Patch("M-13-12l-3 11M-6-12l1 11M9-12l-1 11M15-13l3 12", edge="walnut", width=4),
        Patch(props.oval(0, -20, 21, 11.5), "orange"),
        Patch("M10-28h11q1 12-6 16q-6-6-5-16z", "chalk"),
        Patch("M3-44l-1-18l13 10M31-44l1-18l-13 10", "walnut", "orange", 3),
        Patch("M-3-36q3-17 20-17t20 17q-8 10-20 12q-12-2-20-12z", "orange"),
        Patch("M-3-36q13-3 20 5q7-8 20-5q-8 10-20 12q-12-2-20-12z", "chalk"),
        props.face(17, -38.5, mood, 1.1),
        Patch(props.oval(17, -35, 2, 1.4), "soot"),
    ]


def _sleuth(mood: props.Mood) -> list[Patch | Group]:
    return [
        Patch("M-7-12v10h-3M7-12v10h3", edge="soot", width=5),
        props.person(0, -11, mood, 2, clothes="blue", scale=0.85),
        Patch("M-14-54a14 14 0 0 1 28 0z", "wood"),
        Patch("M-19-53q19-5 38 0M0-68v-2", edge="walnut", width=3),
        Patch("M17-20l9-10", edge="walnut", width=3.5),
        Patch(props.oval(31, -36, 7.5), "sky", "brass", 2.5),
    ]


@cache
def chase(succeeded: bool | None, paws: int) -> tuple[Group, Group]:
    """A turn that `succeeded` moves the sleuth a stone for each paw. Any other lets the fox run."""
    if succeeded is None:
        return (
            Group(_sleuth("calm"), _STONES[0], _TRAIL_Y, early=True, key="sleuth"),
            Group(_fox("sly"), _FOX_X, _TRAIL_Y + 2, early=True, key="fox"),
        )
    steps = paws if succeeded else 0
    return (
        Group(
            _sleuth("glad" if succeeded else "sad"),
            _STONES[steps],
            _TRAIL_Y,
            motion="hop",
            seconds=0.16 * steps,
            via=[(x, _TRAIL_Y) for x in _STONES[1:steps]],
            key="sleuth",
        ),
        Group(
            _fox("shocked" if succeeded else "glad"),
            _FOX_X if succeeded else _DEN_X,
            _TRAIL_Y + 2,
            motion="hop",
            key="fox",
        ),
    )


@cache
def rolls_left(left: int) -> Group:
    """A board with a lamp for each roll."""
    lamps = [
        Patch(props.oval(16 + 17 * n, 0, 6), "gold" if n < left else "soot")
        for n in range(rules.ROLLS)
    ]
    board: list[Shape] = [
        Patch(props.rect(-69, -13, 138, 26, 6), "walnut"),
        props.words(-30, 0, "Rolls left", size=13),
    ]
    return Group([*board, *lamps], 325, 160, early=True, key="rolls")


def on_stump(place: int, die: Die) -> DieAt:
    return DieAt(64 + 64 * place, 180 + 10 * (place % 2), die, 58, key=f"die {place}")


def set_aside(place: int, die: Die) -> DieAt:
    return DieAt(281 + 44 * place, 203, die, 44, key=f"die {place}")
