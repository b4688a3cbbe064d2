"""Pepys's study by candlelight: two men in wigs, a letter, and three boxes of dice."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.parts import props

from .rules import BETS, Bet, Throw

HEIGHT = 256
_ROWS, _PITCH, _TOP, _LEFTS = 3, 27, 128, (10, 86, 216)
_BOOKS: tuple[kit.Paint, ...] = ("red", "teal", "brass", "violet", "wine")

_CURLS = "".join(
    props.oval(side * x, y, 6)
    for side in (-1, 1)
    for x, y in ((16, -47), (19, -38), (18, -29), (16, -20))
)
_CROWN = props.oval(-7, -58, 9, 6) + props.oval(7, -58, 9, 6)
_CANDLE = [
    *(kit.Patch(props.oval(0, -50, glow), "gold", opacity=0.09) for glow in (46, 30, 16)),
    kit.Patch(props.rect(-4, -40, 8, 36, 2), "chalk"),
    kit.Patch("M0-58q8 11 0 16q-8-5 0-16z", "gold"),
    kit.Patch(props.oval(0, -2, 15, 4) + props.rect(-6, -9, 12, 7, 2), "brass"),
]
_QUILL = [
    kit.Patch("M0-10C2-34 14-50 28-56C27-38 16-24 0-10z", "chalk"),
    kit.Patch("M0-8L22-48", edge="stone", width=1),
    kit.Patch(props.rect(-9, -12, 18, 13, 4), "soot"),
]
ROOM = kit.Group(
    [
        props.wall(100, "night"),
        *(
            kit.Patch(
                props.stamped("h8v-22h-8z", [(x, 34) for x in range(128 + 9 * n, 272, 45)]), paint
            )
            for n, paint in enumerate(_BOOKS)
        ),
        kit.Patch(props.rect(120, 34, 160, 5, 2), "wood"),
        props.boards(98, HEIGHT, "walnut"),
    ]
)
DESK = kit.Group([kit.Group(_CANDLE, 138, 104), kit.Group(_QUILL, 250, 103)])


def gentleman(x: int, mood: props.Mood, look: int, wig: kit.Paint) -> kit.Group:
    man = props.person(0, 0, mood, look, clothes="wine" if look else "teal")
    return kit.Group([man, kit.Patch(_CURLS + _CROWN, wig)], x, 98, 1.25, motion="pop", key=wig)


def box(bet: Bet, throw: Throw, *, thrown: bool) -> Iterator[kit.Shape]:
    columns, left = bet.dice // _ROWS, _LEFTS[BETS.index(bet)]
    width, middle = _PITCH * columns + 12, centre(bet)
    yield kit.Group(
        [
            kit.Patch(props.rect(left - 3, _TOP - 3, width + 6, 99, 7), "pine"),
            kit.Patch(props.rect(left + 1, _TOP + 1, width - 2, 91, 4), "wine"),
            props.words(middle, _TOP - 13, f"needs {bet.sixes}"),
        ]
    )
    for place, face in enumerate(throw):
        row, column = divmod(place, columns)
        die = kit.Die(face, "you" if face == 6 and thrown else "plain", rolled=thrown)
        yield kit.DieAt(left + 19 + _PITCH * column, _TOP + 20 + 27 * row, die, 22)


def verdict(bet: Bet, text: str, *, backed: bool) -> kit.Group:
    """A label tied to a box. The reader's is gold."""
    label = props.sign(0, 0, text, "gold" if backed else "chalk", size=13)
    return kit.Group([label], centre(bet), 238, motion="pop", fleeting=True, key=bet.name)


def centre(bet: Bet) -> float:
    return _LEFTS[BETS.index(bet)] + _PITCH * (bet.dice // _ROWS) / 2 + 6
