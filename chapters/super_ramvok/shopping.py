"""A warm-up: what more turns cost, and how high a face they might show."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import percent, plural

from .faces import brief
from .game import MOST_TURNS
from .rules import COST, FULL_DIE, SIDES


def shopping(turns: int) -> kit.View:
    at_most = [Fraction(face, SIDES) ** turns for face in range(SIDES + 1)]
    highest = [(face, at_most[face] - at_most[face - 1]) for face in FULL_DIE]
    stats = [
        kit.Stat("You pay", brief(COST * turns), "whatever happens", "you"),
        kit.Stat("A six turns up", percent(highest[-1][1], 0), f"in {plural(turns, 'roll')}"),
    ]
    chart = kit.Chart(
        "The highest face, if you rolled every turn. In the game you must choose before you "
        "have seen them all.",
        kit.Axis("Highest face", (0.4, SIDES + 0.6), [(face, str(face)) for face in FULL_DIE]),
        kit.Axis("Chance", (0, 1), percent=True),
        [kit.Bars(highest, "plain")],
        height=170,
    )
    return [kit.Stats(stats), chart]


SHOPPING = kit.Explorable(
    "super-ramvok-shopping",
    "What do more turns buy?",
    [kit.Slider("turns", "Turns", 2, 1, MOST_TURNS)],
    shopping,
    "How many turns make a six more likely than not? How many make it nearly certain?",
)
