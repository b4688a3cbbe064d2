"""A conjuror's stage. The die goes from the bag to a hat, and each roll is called on a card."""

from collections.abc import Iterator, Sequence

from dicebook import parts as kit
from dicebook.parts import props

from .rules import FAIR

HEIGHT = 256
_BAG, _DIE = (52, 172), (200, 152)
_UNKNOWN = kit.Die("?", rolled=True, faces=["?"] * 6)

_STARS = "".join(
    props.star(*at, 4) for at in props.scatter(26, 6, 6, 388, 124) if at[0] > 300 or at[1] > 84
)
_HAT = [
    kit.Patch("M-29-4L-33-62Q0-72 33-62L29-4z", "soot", "steel", 1),
    kit.Patch("M-30-20q30 8 60 0l-1 14h-58z", "red"),
    kit.Patch("M-46-4q0-5 17-5q29 8 58 0q17 0 17 5q-46 20-92 0z", "soot", "steel", 1),
    kit.Patch("M-23-55l2 28", edge="shine", width=3, opacity=0.25),
]
_WAND = [
    kit.Patch("M0 0l-14-30", edge="soot", width=4),
    kit.Patch("M-12-26l-3-6", edge="chalk", width=4),
]
BACKDROP = kit.Group(
    [
        props.curtain(150, "violet"),
        kit.Patch(props.rect(0, 0, props.WIDTH, 150), "shade", opacity=0.35),
        kit.Patch(_STARS, "gold", opacity=0.7),
        kit.Patch("M180 0h40l62 150h-164z", "chalk", opacity=0.13),
    ]
)
TABLE = kit.Group(
    [
        props.boards(140, HEIGHT, "night"),
        kit.Patch(props.oval(200, 166, 88, 22), "chalk", opacity=0.16),
        props.bag(*_BAG, "wine", str(FAIR + 1)),
        props.words(52, 244, "You"),
        props.words(200, 244, "Stakes"),
        props.words(348, 244, "Friend"),
    ]
)


def conjuror(mood: props.Mood) -> kit.Group:
    friend = props.person(0, 0, mood, 1, clothes="soot")
    tie = kit.Patch("M0-17l-8-5v10zM0-17l8-5v10z", "red")
    wand = kit.Group(_WAND, *((-28, -40) if mood == "glad" else (-22, 0)))
    return kit.Group([wand, friend, tie], 344, 141, 1.35, motion="pop", key="friend")


def hat(*, lifted: bool) -> kit.Group:
    x, y, scale, turn = (252, 124, 0.8, 24) if lifted else (200, 174, 1, 0)
    return kit.Group(_HAT, x, y, scale, turn, early=not lifted, seconds=0.3, key="hat")


def hidden_die(*, fresh: bool) -> kit.DieAt:
    return kit.DieAt(*_DIE, _UNKNOWN, 34, start=(_BAG[0], _BAG[1] - 74) if fresh else _DIE)


def unmasked(faces: Sequence[int], last: int) -> Iterator[kit.Shape]:
    """The die itself, and its six faces laid out."""
    tone: kit.Tone = "you" if len(set(faces)) == 1 else "plain"
    yield kit.DieAt(*_DIE, kit.Die(last, tone, faces=faces), 42)
    yield from row_of_faces(faces, 24, "Its faces")


def row_of_faces(faces: Sequence[int], y: float, name: str) -> Iterator[kit.Shape]:
    tone: kit.Tone = "you" if len(set(faces)) == 1 else "plain"
    dice = [
        kit.DieAt(125 + 30 * n, 0, kit.Die(f, tone, faces=faces), 23) for n, f in enumerate(faces)
    ]
    yield kit.Group([props.words(66, 0, name), *dice], 0, y, fleeting=True, key=name)


def lineup(tricks: Sequence[bool]) -> Iterator[kit.Group]:
    """A run of suspects, turned over. A fair die has a one under its six."""
    dice = [
        kit.DieAt(27 * (n % 10), 29 * (n // 10), kit.Die(6, "you") if trick else kit.Die(1), 22)
        for n, trick in enumerate(tricks)
    ]
    caption = props.words(122, -26, "Turned over, they show")
    yield kit.Group([caption, *dice], 30, 42, fleeting=True, key="lineup")


def calls(rolls: Sequence[int]) -> Iterator[kit.Group]:
    for n, face in enumerate(rolls):
        card = props.card(0, 0, str(face), turn=n % 2 * 6 - 3)
        x = 200 + 46 * (n - (len(rolls) - 1) / 2)
        yield kit.Group([card], x, 52, motion="flip", key=f"call{n}")


def money(yours: int, staked: int, theirs: int) -> kit.Group:
    return props.coin_stacks((52, 220, yours), (190, 224, staked), (348, 220, theirs), tall=5)
