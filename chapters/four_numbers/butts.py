"""An archery ground: a flag on each target that is picked, an arrow in each that is made."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.parts import props

HEIGHT = 250

GROUND = kit.Group(
    [
        props.sky(62),
        props.turf(56, HEIGHT),
        props.tree(18, 66, 0.8),
        props.tree(384, 64, 0.7, fir=True),
    ]
)
RUG = kit.Group(
    [
        kit.Patch(props.rect(92, 184, 268, 60, 8), "wine"),
        kit.Patch(props.rect(97, 189, 258, 50, 5), edge="gold", width=1, opacity=0.7),
    ]
)
_ARROW = [
    kit.Patch("M0 0l-9 20", edge="soot", width=2.8),
    kit.Patch("M-6 13l-8 3l-3 8l7-2l4 7l3-8z", "chalk", "soot", 1),
]


def archer(mood: props.Mood) -> kit.Group:
    bow = kit.Patch("M24-58q26 28 0 56z", edge="walnut", width=2.2)
    return kit.Group(
        [props.person(0, 0, mood, 2, clothes="red"), bow], 40, HEIGHT, motion="pop", key="archer"
    )


def target(number: int, *, held: bool, made: bool) -> Iterator[kit.Shape]:
    """Even numbers stand in the back row, and odd ones in front."""
    x, y = 45 + 31 * (number - 2), 132 if number % 2 else 74
    face: list[kit.Shape] = [
        kit.Patch("M-13 32l8-20M13 32l-8-20", edge="walnut", width=3),
        kit.Patch(props.oval(0, 0, 23), "red" if held else "steel"),
        kit.Patch(props.oval(0, 0, 18), edge="chalk", width=2.5),
        kit.Patch(props.oval(0, 0, 13), "gold" if held else "chalk"),
        props.words(0, 0, str(number), "soot", 16),
    ]
    if held:
        face.append(kit.Patch("M0-23v-15l12 4.5l-12 4.5", "gold", "walnut", 1.2))
    yield kit.Group(face, x, y, motion="pop", key=f"target-{number}")
    if made:
        yield kit.Group(
            _ARROW,
            x - 8,
            y + 10,
            via=[(60, 210)],
            seconds=0.3,
            fleeting=True,
            key=f"arrow-{number}",
        )
    note = "✓ hit" if held and made else "yours" if held else "made" if made else ""
    yield kit.Spot(x, y, 50, 50, str(number), str(number), note)
