"""Two dice and two rolls: a tree that is small enough to fill in by hand."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles.outfoxed import success_chance

_ONE, _BOTH = (success_chance(dice=dice, rolls=1) for dice in (1, 2))


def _second_roll(
    first: Fraction, chance: Fraction, *traps: tuple[Fraction, str]
) -> list[kit.Branch]:
    return [
        kit.Branch(
            "succeed", kit.Blank(chance, traps), end=kit.Blank(first * chance), tone="exact"
        ),
        kit.Branch("fail"),
    ]


_KEPT = (_BOTH, "That rolls both dice again. One paw is already set aside.")

SMALL_TREE = kit.FillIn(
    "outfoxed-small-tree",
    "Two dice, two rolls",
    kit.tree(
        "The first roll brings two paws, one or none. Only the other dice are rolled again.",
        [
            kit.Branch("2 paws", _BOTH, end=_BOTH, tone="exact"),
            kit.Branch("1 paw", _ONE, _second_roll(_ONE, _ONE, _KEPT)),
            kit.Branch("none", _BOTH, _second_roll(_BOTH, _BOTH)),
        ],
        heads=["First roll", "Second roll", "Chance"],
    ),
    "How many dice are still rolling on each branch?",
    f"One loose die gets its paw with chance {_ONE}, and two loose dice with chance {_BOTH}.",
)
