"""A breakfast table, where a frozen die is stuck fast in honey."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.parts import props

HEIGHT = 236
_Y = 164

_CELL = "l13 7.5v15l-13 7.5l-13-7.5v-15z"
ROOM = kit.Group(
    [
        props.wall(96),
        kit.Patch(
            props.stamped(
                _CELL, [(x + y // 22 % 2 * 13, y) for x in range(156, 256, 26) for y in (0, 22, 44)]
            ),
            edge="brass",
            opacity=0.5,
        ),
        kit.Patch(props.rect(0, 92, 400, HEIGHT - 92), "teal"),
        kit.Patch(
            props.stamped(f"h20v{HEIGHT - 92}h-20z", [(x, 92) for x in range(10, 400, 40)])
            + props.stamped("v20h400v-20z", [(0, y) for y in range(100, HEIGHT, 40)]),
            "shine",
            opacity=0.12,
        ),
        kit.Group(
            [
                props.shadow(0, 0, 40),
                kit.Patch("M-26-62h52q16 14 14 36t-16 26h-48q-14-4-16-26t14-36z", "orange"),
                kit.Patch(
                    "M-29-68h58v9q-3 16-8 4q-4 22-10 2q-8 8-16 0q-5 18-10 0q-9 8-14-6z", "gold"
                ),
                kit.Patch(props.rect(-27, -36, 54, 22, 4), "chalk"),
                props.words(0, -25, "honey", "soot", 13),
            ],
            56,
            104,
        ),
    ]
)
_BEE = [
    kit.Patch(props.oval(-3, -13, 6, 9) + props.oval(6, -12, 5, 8), "chalk", "steel", 0.8),
    kit.Patch(props.oval(0, 0, 16, 11), "gold"),
    kit.Patch("M-1-10v20M8-8v16M16 0h4", edge="soot", width=3.5),
    kit.Patch(props.oval(-10, -2, 1.8), "soot"),
]
_PUDDLE = [
    kit.Patch(
        "M-39 14q-4-20 20-22t44 0t14 22t-16 17q-2 12-7 1q-18 3-34-1t-21-17z", "orange", "brass"
    ),
    kit.Patch("M-30 18q2 6 10 7", edge="shine", width=2, opacity=0.8),
]


def bear(mood: props.Mood) -> kit.Group:
    """It leans on the table, and hopes for a high score."""
    ears = props.oval(-21, -62, 10) + props.oval(21, -62, 10)
    shapes: list[kit.Shape] = [
        kit.Patch("M-36 0q0-24 36-24t36 24z" + ears, "brown"),
        kit.Patch(props.oval(-21, -62, 5) + props.oval(21, -62, 5), "tan"),
        kit.Patch(props.oval(0, -40, 28, 26), "wood"),
        kit.Patch(props.oval(0, -30, 14, 12), "peach"),
        props.face(0, -42, mood, 1.7),
        kit.Patch(props.oval(0, -38, 4, 2.8), "soot"),
        kit.Patch(props.oval(-30, 1, 12, 7) + props.oval(30, 1, 12, 7), "wood"),
    ]
    return kit.Group(shapes, 350, 92, motion="pop", key="bear")


def bee(stuck: list[int]) -> kit.Group:
    """It hovers over the last die to be stuck."""
    return kit.Group(
        _BEE, _x(stuck[-1]) - 38 if stuck else 128, 124 if stuck else 36, motion="hop", key="bee"
    )


def placed(place: int, die: kit.Die, *, stuck: bool) -> Iterator[kit.Shape]:
    if stuck:
        yield kit.Group(_PUDDLE, _x(place), _Y, motion="pop", key=f"honey-{place}")
    yield kit.DieAt(_x(place), _Y, die, 52)


def _x(place: int) -> int:
    return 62 + 92 * place
