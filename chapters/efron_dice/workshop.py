"""The carver's workshop: four wooden dice on a shelf, and a table to duel on."""

from collections.abc import Collection, Sequence
from functools import cache

from dicebook.parts import Die, DieAt, Group, Material, Patch, Shape, Spot, Tone, props

from . import rules

HEIGHT = 252
BEADS = 20
_WOODS: dict[str, Material] = {"Ash": "ash", "Elm": "elm", "Oak": "oak", "Yew": "yew"}
_SHELF = {name: (113 + 58 * n, 58) for n, name in enumerate(rules.NAMES)}
_MINE, _THEIRS = (128, 186), (272, 186)

_SAW = Group(
    [
        Patch("M-5 0h15l-3 44h-5" + "l-2.7-2l2-2.4" * 10 + "z", "steel"),
        Patch("M-3 2v-10q6-7 12 0v10z", edge="wood", width=4),
    ],
    22,
    26,
    0.72,
    -8,
)
_MALLET = Group(
    [Patch(props.rect(-2.5, -20, 5, 34, 2), "pine"), Patch(props.rect(-13, 8, 26, 15, 3), "wood")],
    378,
    32,
    0.85,
    10,
)
ROOM = Group(
    [
        props.wall(132),
        _SAW,
        _MALLET,
        Patch(props.rect(82, 31, 240, 82, 6), "shade", opacity=0.15),
        Patch(props.rect(80, 28, 240, 80, 4), "slate", "wood", 5),
        Patch(props.rect(80, 72, 240, 14), "walnut"),
        Patch(props.rect(76, 84, 248, 27, 3), "wood"),
        Patch("M76 13H324", edge="steel", width=1.2),
        Patch(props.oval(76, 13, 2.5) + props.oval(324, 13, 2.5), "steel"),
        props.table(126, HEIGHT, "night"),
    ]
)
INVITATION = Group([props.words(200, 188, "Take any die from the shelf", size=17)], fleeting=True)


def carved(name: str, face: int, *, rolled: bool = False, winner: bool = False) -> Die:
    """One of the four dice, in its own wood."""
    tone: Tone = "you" if winner else "plain"
    return Die(face, tone, rolled=rolled, material=_WOODS[name], faces=rules.DICE[name])


@cache
def _plate(name: str, offered: bool) -> Group:
    x, _ = _SHELF[name]
    plate = props.sign(x, 97, name, "gold" if offered else "pine", size=13, width=48)
    return Group([plate, Spot(x, 71, 55, 80, f"Roll {name}", name if offered else "")])


def shelf(taken: Collection[str] = (), *, offered: bool = True) -> list[Shape]:
    """The dice that are not `taken`. If they are `offered`, pressing one plays its name."""
    dice = [
        DieAt(*spot, carved(name, max(rules.DICE[name])), 44, key=f"shelf {name}")
        for name, spot in _SHELF.items()
        if name not in taken
    ]
    return [*dice, *(_plate(name, offered) for name in rules.NAMES)]


def players(won: bool | None) -> list[Shape]:
    """You and the book, once you have `won` or lost."""
    moods: dict[bool | None, tuple[props.Mood, props.Mood]] = {
        None: ("calm", "sly"),
        True: ("glad", "shocked"),
        False: ("sad", "glad"),
    }
    mine, theirs = moods[won]
    return [props.person(40, 127, mine, 1, scale=1.1, key="you"), props.book(361, 127, theirs)]


def duel_on_table(duel: rules.Duel) -> list[Shape]:
    """Both dice, thrown from the players' hands."""
    won = rules.won(duel)
    mine = carved(duel.mine, duel.my_face, rolled=True, winner=won)
    theirs = carved(duel.theirs, duel.their_face, rolled=True, winner=not won)
    names = [
        props.words(_MINE[0], 233, f"You: {duel.mine}", size=13),
        props.words(_THEIRS[0], 233, f"Book: {duel.theirs}", size=13),
    ]
    return [
        Group(names, early=True, key="names"),
        Group([props.words(0, 0, ">" if won else "<", "gold", 40)], 200, 184, fleeting=True),
        DieAt(*_MINE, mine, 68, (10, 160)),
        DieAt(*_THEIRS, theirs, 68, (390, 160)),
    ]


def beads(results: Sequence[bool]) -> Group:
    """The latest games, on a wire: a gold ball for each that you won, and a square for the book."""
    spots = [(86 + 12 * n, won) for n, won in enumerate(results[-BEADS:])]
    return Group(
        [
            Patch(props.stamped("h0", [(x, 13) for x, won in spots if won]), "", "gold", 11),
            Patch(
                props.stamped("h8v8h-8z", [(x - 4, 9) for x, won in spots if not won]),
                "teal",
                "teal",
                2,
            ),
        ]
    )
