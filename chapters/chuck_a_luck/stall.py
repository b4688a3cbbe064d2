"""The fairground stall: a wire cage of dice, a cloth to bet on, and two piles of coins."""

from collections.abc import Sequence
from functools import cache

from dicebook.parts import Die, DieAt, Group, Patch, Shape, Spot, props

from . import rules

HEIGHT = 262
COINS = 50  # As many as are ever drawn.
_CAGE_X, _CAGE_FLOOR, _BETS_Y = 200, 152, 226

_TENT = Group(
    [props.curtain(150), props.boards(146, 192), props.table(186, HEIGHT), props.awning()]
)
_STAND = Group(
    [
        Patch(props.rect(-96, 22, 196, 8, 4), "shade", opacity=0.25),
        Patch("M-84 22V-50M84 22V-50M-84-50H84", edge="brass", width=5),
        Patch("M84-50h12v16h9", edge="brass", width=3.5),
        Patch(props.oval(-84, -50, 6) + props.oval(84, -50, 6) + props.oval(107, -34, 4.5), "gold"),
        Patch(props.rect(-96, 17, 192, 9, 4), "walnut"),
        Patch(
            "M-70 0C-72-44-34-40-22-52C-32-66-52-64-50-100H50C52-64 32-66 22-52C34-40 72-44 70 0z",
            "shade",
            opacity=0.3,
        ),
        Patch(props.oval(0, 3, 71, 13), "brass"),
        Patch(props.oval(0, -1, 70, 13), "felt"),
    ],
    _CAGE_X,
    _CAGE_FLOOR,
)


def _wire(across: float) -> str:
    """One of the cage's bars, which stands `across` from -1 to 1."""
    bulge = (1 - across**2) ** 0.5
    foot, waist, top = (round(reach * across) for reach in (70, 22, 50))
    return (
        f"M{foot} {12 * bulge - 1:.0f}C{foot} -44 {1.5 * waist:.0f} -40 {waist} -52"
        f"C{1.5 * waist:.0f} -66 {top} -64 {top} {7 * bulge - 100:.0f}"
    )


_BARS = Group(
    [
        Patch(
            "".join(map(_wire, (-0.86, -0.31, 0.31, 0.86))), edge="gold", width=0.9, opacity=0.75
        ),
        Patch(_wire(-1) + _wire(1) + "M-70-1a70 13 0 0 0 140 0", edge="gold", width=2),
        Patch(props.rect(-24, -55, 48, 6, 3) + props.oval(0, -99, 52, 8), "brass"),
        Patch(props.oval(0, -102, 52, 7), "gold"),
    ],
    _CAGE_X,
    _CAGE_FLOOR,
)


def _square(face: int) -> float:
    return 200 + 61 * (face - 3.5)


@cache
def cloth(backed: int) -> Group:
    """A square for each face. Any but the one that is `backed` can be pressed."""
    shapes: list[Shape] = [_TENT]
    for face in rules.FACES:
        box = props.rect(-27, -24, 54, 46, 5)
        mine = face == backed
        square: list[Shape] = [
            Patch(box, "chalk" if mine else "", "chalk", 1.2, 1 if mine else 0.6),
            props.words(0, -1, str(face), "soot" if mine else "chalk", 26),
        ]
        shapes.append(Group(square, _square(face), _BETS_Y))
        if not mine:
            shapes.append(Spot(_square(face), _BETS_Y - 1, 54, 46, f"Back the {face}", str(face)))
    return Group(shapes)


def cage(dice: Sequence[Die]) -> list[Shape]:
    spots = [(_CAGE_X + 42 * (n - 1), _CAGE_FLOOR - 14 + 5 * (n % 2)) for n in range(len(dice))]
    inside = [DieAt(*spot, die, 43, start=spot) for spot, die in zip(spots, dice, strict=True)]
    return [_STAND, *inside, _BARS]


def money(purse: int, backed: int) -> list[Shape]:
    """Your coins and the stall's. One of yours is always down on the face that is `backed`."""
    mine = min(max(purse, 1), COINS)
    stake = (_square(backed) + 15, _BETS_Y + 17, 1)
    coins = props.coin_stacks((46, 168, mine - 1), stake, (354, 168, COINS - mine))
    if purse > 0:
        return [coins]
    return [coins, props.sign(48, 165, f"IOU {1 - purse}", size=13, key="debt")]
