"""The exercises. Every answer, and every trap, comes from the solver."""

from itertools import product

from dicebook.puzzles.efron_dice import means

from .odds import beats
from .rules import DICE

_GIANT = (0, 0, 0, 0, 2, 58)
GIANT_MEAN, _ = means(faces=[_GIANT, DICE["Elm"]])
RIVALS = {name: beats("Yew", name) for name in DICE if name != "Yew"}
BETTER_OF_TWO = {name: [max(two) for two in product(die, repeat=2)] for name, die in DICE.items()}
