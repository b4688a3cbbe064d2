"""Repaint the dice, or roll several each, and watch the arrows."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.puzzles import efron_dice as efron

from . import circle
from .odds import CIRCLE
from .rules import DICE

MOST_DICE = 20
_HIGHEST_FACE = 30
_EACH = kit.Slider("dice", "Dice per player", 1, 1, MOST_DICE)


def arrows(named: Mapping[str, Sequence[int]], dice: int) -> kit.View:
    faces = circle.seated(named)
    table = efron.win_table(faces=faces, dice=dice)
    safest = efron.safest_picks(faces=faces, dice=dice)
    richest = efron.highest_mean_picks(faces=faces)
    stats = [
        kit.Stat("Highest mean", _names(richest), "", "wrong"),
        kit.Stat("Safest first pick", _names(safest.picks), "", "exact"),
        kit.Stat.chance("Against the best reply, it wins", safest.chance, places=1),
    ]
    shapes = [*circle.ring(faces, table), *circle.across(table)]
    summary = f"Each arrow points at the loser. {_advice(safest)}"
    return [kit.Stats(stats), kit.Diagram(summary, circle.WIDTH, circle.HEIGHT, shapes)]


def _names(seats: Sequence[int]) -> str:
    return "A tie" if len(seats) == len(CIRCLE) else listed(sorted(CIRCLE[s] for s in seats), "or")


def _advice(safest: efron.Picks) -> str:
    if safest.chance < Fraction(1, 2):
        return "Every die loses to some other die, so pick second."
    if safest.chance > Fraction(1, 2):
        return f"{_names(safest.picks)} beats all the others, so pick first."
    return "With the best picks the match is even, whoever goes first."


def repaint(yew: int, ash: int, dice: int) -> kit.View:
    high = max(DICE["Yew"])
    painted = {
        "Yew": [yew if face == high else face for face in DICE["Yew"]],
        "Ash": [ash] * len(DICE["Ash"]),
    }
    return arrows({**DICE, **painted}, dice)


def design(dice: int, **faces: Sequence[int]) -> kit.View:
    return arrows({name: faces[name.lower()] for name in DICE}, dice)


REPAINT = kit.Explorable(
    "efron-dice-repaint",
    "Break the circle",
    [
        kit.Slider("yew", "Yew’s two big faces", max(DICE["Yew"]), 2, _HIGHEST_FACE),
        kit.Slider("ash", "Ash’s faces", DICE["Ash"][0], 0, 7),
        _EACH,
    ],
    repaint,
    f"Raise Yew’s big faces to {_HIGHEST_FACE}. Which arrows notice? Put them back, and give each "
    "player two dice, then three, then many. When should you offer to pick first?",
)

DESIGN = kit.Explorable(
    "efron-dice-design",
    "Carve your own set",
    [
        *(
            kit.Numbers(name.lower(), name, die, 0, _HIGHEST_FACE, 6, 6)
            for name, die in DICE.items()
        ),
        _EACH,
    ],
    design,
    "Can you keep the circle, and give all four dice the same mean?",
)
