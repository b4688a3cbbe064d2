"""A stall on a pier, whose counter is laid with the coins that the rolls use up."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.parts import props

from .rules import Run

HEIGHT = 252
_COLUMNS, _ROWS, _PITCH = 14, 4, 27

_SEASIDE = kit.Group(
    [
        props.sky(62, hills=False),
        kit.Patch(props.rect(0, 58, 400, 50), "blue"),
        kit.Patch(
            props.stamped("q5-4 10 0t10 0", props.scatter(16, 0, 64, 390, 34)),
            edge="chalk",
            width=1,
            opacity=0.6,
        ),
        kit.Patch(
            "M0 84h400" + props.stamped("v22", [(x, 84) for x in range(10, 400, 20)]),
            edge="chalk",
            width=2,
        ),
        props.bunting(0),
    ]
)
_COUNTER = props.boards(104, HEIGHT, "teal")


def scene(won: bool | None) -> list[kit.Shape]:
    you: props.Mood = "calm" if won is None else "glad" if won else "sad"
    her: props.Mood = "sly" if won is None else "cross" if won else "glad"
    return [
        _SEASIDE,
        props.person(48, 108, you, 2, clothes="gold", scale=1.2, key="you"),
        props.person(352, 108, her, 3, clothes="red", scale=1.2, key="her"),
        _COUNTER,
    ]


def tape(rolls: Run, prize: int) -> Iterator[kit.Shape]:
    """Every roll, over the prize's coins; or the last rows, and a count of the rest."""
    fits = len(rolls) <= _COLUMNS * _ROWS
    seen = rolls if fits else rolls[-_COLUMNS * (_ROWS - 1) :]
    places = [
        (24 + _PITCH * (n % _COLUMNS), 150 + _PITCH * (n // _COLUMNS))
        for n in range(_COLUMNS * _ROWS)
    ]
    coins = "".join(props.oval(*at, 8) for at in places[len(rolls) : prize])
    shapes: list[kit.Shape] = [kit.Patch(coins, "gold", "brass")] if coins else []
    if not fits:
        shapes.append(props.words(200, 150, f"{len(rolls) - len(seen)} rolls, and then…"))
    for n, (face, at) in enumerate(zip(seen, places[0 if fits else _COLUMNS :], strict=False)):
        late = n + len(rolls) - len(seen) >= prize
        die = kit.Die(face, "you" if n >= len(seen) - 2 else "wrong" if late else "plain")
        shapes.append(kit.DieAt(*at, die, 21))
    yield kit.Group(shapes, key="tape")
