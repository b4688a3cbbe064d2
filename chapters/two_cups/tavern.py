"""A tavern table: two leather cups, their prizes, and averages chalked along the edge."""

from collections.abc import Iterator
from fractions import Fraction

from dicebook import parts as kit
from dicebook.parts import props

from .rules import BIG, SMALL, TARGET, Cup, Throw

HEIGHT = 260
_SCALE = 232
# Where each cup stands, how big it is, and the size of its dice.
_STANDS = {SMALL: (128, 0.9, 29), BIG: (262, 1.35, 23)}
_PRIZES = {SMALL: 182, BIG: 350}


def _along(average: Fraction | int) -> float:
    return round(30 + 68 * float(average - 1))


_BARREL = [
    kit.Patch(props.oval(0, 0, 25), "wood", "soot", 3),
    kit.Patch("M-12-20v40M0-23v46M12-20v40", edge="walnut", width=1),
    kit.Patch("M0 6v10m-5-10h10", edge="brass", width=3.5),
]
_BOTTLE = "v-13l4-4v-7h4v7l4 4v13z"
_LANTERN = [
    *(kit.Patch(props.oval(0, 36, glow), "gold", opacity=0.12) for glow in (38, 24)),
    kit.Patch(props.rect(-8, 25, 16, 22, 2), "gold", "soot", 2),
    kit.Patch("M0 0v18M-10 25l10-8l10 8z", "soot", "soot"),
]
ROOM = kit.Group(
    [
        kit.Patch(props.rect(0, 0, props.WIDTH, 112), "wall"),
        kit.Patch("M0 4h400M84 0v112M318 0v112M84 48l44-44M318 48l-44-44", edge="walnut", width=10),
        kit.Patch(props.stamped(_BOTTLE, [(12, 36), (48, 36), (350, 36)]), "leaf"),
        kit.Patch(props.stamped(_BOTTLE, [(30, 36), (332, 36), (376, 36)]), "brass"),
        kit.Patch("M0 38h80M322 38h78", edge="walnut", width=4),
        kit.Group(_BARREL, 190, 88),
        kit.Group(_LANTERN, 190, 4),
    ]
)
TABLE = kit.Group(
    [
        props.boards(108, HEIGHT),
        *(props.words(x, 204, f"pays {cup.prize}", size=13) for cup, x in _PRIZES.items()),
        kit.Patch(props.rect(8, _SCALE - 18, 384, 42, 5), "slate", "walnut", 3),
        kit.Patch(props.rect(_along(TARGET), _SCALE - 8, _along(6) - _along(TARGET), 12), "gold"),
        kit.Patch(
            props.stamped("v-6v12v-6h68", [(_along(n), _SCALE - 2) for n in range(1, 6)])
            + f"M{_along(6)} {_SCALE - 8}v12",
            edge="chalk",
        ),
        *(props.words(_along(n), _SCALE + 14, str(n), size=13) for n in range(1, 7)),
    ]
)


def cup_over(cup: Cup, throw: Throw) -> Iterator[kit.Shape]:
    """A cup that stands on its dice, or has been lifted off a `throw`."""
    x, scale, size = _STANDS[cup]
    columns = min(4, cup.dice)
    for n, face in enumerate(throw):
        row, column = divmod(n, columns)
        spot = (x + (size + 5) * (column - (columns - 1) / 2), 160 + 27 * (row - len(throw) // 12))
        yield kit.DieAt(*spot, kit.Die(face, rolled=True), size, start=(x, 150))
    pose = (x + 6, 112, 1, 12) if throw else (x, 186, 1, 0)
    leather = props.cup(0, 0, "wine" if cup == BIG else "teal", str(cup.dice), scale=scale, key="")
    # The cup's own shadow would rise with it.
    yield kit.Group([kit.Group(leather.shapes[1:], scale=scale)], *pose, early=True, key=cup.name)


def prize(cup: Cup, *, won: bool) -> kit.Group:
    """The coins that a cup pays, which cross the table to a winner."""
    beside = (_PRIZES[cup], 189, 0 if won else cup.prize)
    return props.coin_stacks((40, 150, cup.prize if won else 0), beside, key=cup.name)


def marker(average: Fraction) -> kit.Group:
    arrow = kit.Patch("M0 0l-8-15h16z", "red", "chalk")
    return kit.Group([arrow], _along(average), _SCALE - 3, key="marker")


def scores(small: int, big: int) -> kit.Group:
    board = props.sign(0, 0, f"Small won {small}, big won {big}", size=16)
    return kit.Group([board], 200, 16, motion="pop", fleeting=True, key="scores")
