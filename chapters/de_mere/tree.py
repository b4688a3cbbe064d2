"""Two rolls, as a tree to fill in."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles.de_mere import win_chance

_ROLLS = {"six": win_chance(1), "no six": 1 - win_chance(1)}
_ADDED = "That adds along the path. Both rolls must happen, so multiply."


def _second_roll(first: Fraction) -> list[kit.Branch]:
    return [
        kit.Branch(
            roll, kit.Blank(chance), end=kit.Blank(first * chance, [(first + chance, _ADDED)])
        )
        for roll, chance in _ROLLS.items()
    ]


TREE = kit.FillIn(
    "de-mere-tree",
    "You roll a die twice. Complete the tree diagram, and find the chance of each path.",
    kit.tree(
        "Each path is one way for two rolls to go.",
        [kit.Branch(roll, chance, _second_roll(chance)) for roll, chance in _ROLLS.items()],
        heads=["First roll", "Second roll", "Chance"],
    ),
    hint="The first roll does not change the second. Multiply the chances along each path.",
    solution=f"The three paths with a six cannot overlap, so they add up to {win_chance(2)}.",
)
